//! Games as a run of square names, such as `f5d6c3`.

use core::{
    fmt,
    str::{Chars, FromStr},
};

use super::{Game, IllegalMove, Move, Position, moves::PASS_SPELLINGS};
use crate::board::Square;

/// Displays a game's moves in lower case, without spaces or passes.
#[derive(Clone, Copy, Debug)]
pub struct Transcript<'a>(&'a [Move]);

impl fmt::Display for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().filter_map(|mv| mv.square()).try_for_each(|square| write!(f, "{square}"))
    }
}

/// Where and why a transcript was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("move {move_number}: {kind}")]
pub struct TranscriptError {
    move_number: usize,
    offset: usize,
    kind: TranscriptErrorKind,
}

impl TranscriptError {
    /// Which of the written moves is at fault, counted from 1.
    pub const fn move_number(self) -> usize {
        self.move_number
    }

    /// The byte of the text where that move starts.
    pub const fn offset(self) -> usize {
        self.offset
    }

    /// What is wrong with it.
    pub const fn kind(self) -> TranscriptErrorKind {
        self.kind
    }
}

/// What is wrong with a move in a transcript.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptErrorKind {
    /// No move starts with the text at this character.
    #[error("expected a square from a1 to h8, or pass, at {0:?}")]
    NotAMove(char),
    /// The move breaks the rules.
    #[error(transparent)]
    Illegal(IllegalMove),
    /// The first move fits only a mirrored start or White moving first, and the two cannot be told apart.
    #[error("{0} is not an opening move: the board is mirrored, the rows count from the bottom, or White moves first")]
    AmbiguousStart(Square),
}

impl Game {
    /// Replays a transcript from `start`. For the standard start, use [`str::parse`].
    ///
    /// Passes may be written or left out. Letter case, white space, commas, semicolons, single
    /// hyphens, move numbers and full-width characters make no difference.
    ///
    /// # Errors
    /// At the first move that cannot be read or played.
    pub fn from_transcript(start: Position, text: &str) -> Result<Game, TranscriptError> {
        let mut game = Game::from_position(start);
        let mut reader = Reader(text.chars());
        let mut move_number = 0;
        while let Some(first) = reader.skip_to_move() {
            move_number += 1;
            let offset = text.len() - reader.0.as_str().len();
            let played = match reader.take_move() {
                Some(mv) => game.play_after_any_pass(mv).map_err(|illegal| explain(&game, illegal)),
                None => Err(TranscriptErrorKind::NotAMove(first)),
            };
            played.map_err(|kind| TranscriptError { move_number, offset, kind })?;
        }
        Ok(game)
    }

    /// The moves so far, for display.
    pub fn transcript(&self) -> Transcript<'_> {
        Transcript(self.moves())
    }
}

/// Replays a transcript from the standard start; see [`Game::from_transcript`].
impl FromStr for Game {
    type Err = TranscriptError;

    fn from_str(text: &str) -> Result<Game, TranscriptError> {
        Game::from_transcript(Position::START, text)
    }
}

fn explain(game: &Game, illegal: IllegalMove) -> TranscriptErrorKind {
    match illegal {
        IllegalMove::FlipsNothing(square)
            if game.position() == Position::START && Position::START.passed().is_legal(square) =>
        {
            TranscriptErrorKind::AmbiguousStart(square)
        }
        _ => TranscriptErrorKind::Illegal(illegal),
    }
}

/// The rest of a transcript, as plain lower-case characters.
#[derive(Clone)]
struct Reader<'a>(Chars<'a>);

impl Iterator for Reader<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        const FULL_WIDTH_SHIFT: u32 = 0xfee0;
        let plain = match self.0.next()? {
            wide @ '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(wide) - FULL_WIDTH_SHIFT) as u8),
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            '\u{feff}' | '\u{200b}' | '\u{3001}' => ' ',
            other => other,
        };
        Some(plain.to_ascii_lowercase())
    }
}

impl Reader<'_> {
    /// Passes over separators and move numbers, and returns the next character as it is written.
    fn skip_to_move(&mut self) -> Option<char> {
        loop {
            let mut ahead = self.clone();
            let c = ahead.next()?;
            let is_separator = c.is_whitespace() || c.is_ascii_digit() || ",;.:)-".contains(c);
            if !is_separator || (c == '-' && self.clone().take_pass()) {
                return self.0.clone().next();
            }
            *self = ahead;
        }
    }

    fn take_move(&mut self) -> Option<Move> {
        let mut ahead = self.clone();
        match Square::from_chars(ahead.next()?, ahead.next()?) {
            // `a10` is no square, but in `1.f52.d6` the next move number follows at once.
            Some(square) if ahead.digits_ahead_are_a_move_number() => {
                *self = ahead;
                Some(Move::Place(square))
            }
            _ => self.take_pass().then_some(Move::Pass),
        }
    }

    fn digits_ahead_are_a_move_number(&self) -> bool {
        let mut ahead = self.clone();
        !ahead.next().is_some_and(|c| c.is_ascii_digit()) || ahead.find(|c| !c.is_ascii_digit()) == Some('.')
    }

    fn take_pass(&mut self) -> bool {
        PASS_SPELLINGS.iter().any(|spelling| {
            let mut ahead = self.clone();
            let found = spelling.chars().all(|c| ahead.next() == Some(c));
            if found {
                *self = ahead;
            }
            found
        })
    }
}
