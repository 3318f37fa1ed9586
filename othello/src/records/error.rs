use alloc::string::String;
use core::fmt;

use super::{Format, MAX_NESTING, MAX_RECORD_BYTES, MAX_TAGS, ParseProblemError};
use crate::{
    board::Color,
    rules::{ParsePositionError, TranscriptErrorKind},
};

/// Where and why a record, or a whole input, could not be read.
///
/// Displays as `record 3, line 7, move 12: a1 would flip nothing`, after the file's path where
/// several are read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadError {
    pub(super) record: Option<u64>,
    pub(super) line: Option<u64>,
    pub(super) offset: Option<u64>,
    pub(super) move_number: Option<usize>,
    pub(super) kind: ReadErrorKind,
    /// The file, where several are read.
    pub(super) file: Option<String>,
}

impl ReadError {
    /// Which record is at fault, counted from 1 with the bad ones. `None` for a fault outside them.
    pub const fn record(&self) -> Option<u64> {
        self.record
    }

    /// The line of the fault, counted from 1, in a text format.
    pub const fn line(&self) -> Option<u64> {
        self.line
    }

    /// The byte of the fault, counted from 0, in a binary format.
    pub const fn offset(&self) -> Option<u64> {
        self.offset
    }

    /// Which of the record's written moves is at fault, counted from 1.
    pub const fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// The path of the file at fault, for display, where several are read.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// What is wrong.
    pub const fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(kind: ReadErrorKind) -> ReadError {
        ReadError { record: None, line: None, offset: None, move_number: None, kind, file: None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(f, "{file}: "))?;
        let move_number = self.move_number.map(|number| number as u64);
        let places = [("record", self.record), ("line", self.line), ("offset", self.offset), ("move", move_number)];
        let mut places = places.into_iter().filter_map(|(name, number)| Some((name, number?))).peekable();
        while let Some((name, number)) = places.next() {
            write!(f, "{name} {number}{}", if places.peek().is_some() { ", " } else { ": " })?;
        }
        self.kind.fmt(f)
    }
}

impl core::error::Error for ReadError {}

/// What is wrong with an input.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// A move cannot be read or played.
    #[error(transparent)]
    Move(#[from] TranscriptErrorKind),
    /// A move is marked with this colour, and it is the other side's turn.
    #[error("the move is marked as {0}'s, but it is {other}'s turn", other = .0.opponent())]
    WrongTurn(Color),
    /// A starting position cannot be read.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// The scores after a position cannot be read.
    #[error(transparent)]
    Problem(#[from] ParseProblemError),
    /// The input breaks the rules of its format, or has a form that is not read, as the text explains.
    #[error("{0}")]
    Malformed(String),
    /// The record is of another game or board size, which the text names.
    #[error("{0} is not supported: only standard Othello on 8x8 is")]
    Unsupported(String),
    /// A table has no column of moves, or several, as the text explains. Nothing more is read.
    #[error("{0}")]
    Column(String),
    /// A record has more than [`MAX_RECORD_BYTES`].
    #[error("the record is longer than the limit of {MAX_RECORD_BYTES} bytes")]
    TooLarge,
    /// Variations nest deeper than [`MAX_NESTING`].
    #[error("the variations nest deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    /// A record has more than [`MAX_TAGS`].
    #[error("the record has more than the limit of {MAX_TAGS} tags")]
    TooManyTags,
    /// The input is in none of the formats, as the text explains. Nothing more is read.
    #[error("not a file of Othello games or positions: {0}")]
    UnknownFormat(String),
    /// Reading failed, with this message from the system. Nothing more is read.
    #[error("{0}")]
    Io(String),
}

impl ReadErrorKind {
    pub(super) fn anti_othello() -> ReadErrorKind {
        ReadErrorKind::Unsupported("anti-Othello, where the fewest discs win,".into())
    }
}

/// Why a record was not written.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format has no place for a starting position.
    #[error("{0} holds only games from the standard start")]
    StartPosition(Format),
    /// The format is not text.
    #[error("{0} is a binary format")]
    Binary(Format),
    /// The format is read, and never written.
    #[error("{0} is only read: write another format")]
    ReadOnly(Format),
    /// A reader would refuse the record, such as one past a limit.
    #[error("it could not be read back: {0}")]
    Unreadable(ReadErrorKind),
}
