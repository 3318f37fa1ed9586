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
    /// Passes may be written or left out. Letter case, white space, punctuation between the moves,
    /// move numbers and full-width characters make no difference.
    ///
    /// ```
    /// use othello::{Game, Position};
    ///
    /// let game = Game::from_transcript(Position::START, "1. F5 D6 2. C3")?;
    /// assert_eq!(game.transcript().to_string(), "f5d6c3");
    /// assert_eq!(Game::from_transcript(Position::START, "f5a1").unwrap_err().move_number(), 2);
    /// # Ok::<(), othello::TranscriptError>(())
    /// ```
    ///
    /// # Errors
    /// At the first move that cannot be read or played.
    pub fn from_transcript(start: Position, text: &str) -> Result<Game, TranscriptError> {
        let mut game = Game::from_position(start);
        for (move_number, (offset, written)) in (1..).zip(written_moves(text)) {
            let played = written.and_then(|mv| game.play_written(mv));
            played.map_err(|kind| TranscriptError { move_number, offset, kind })?;
        }
        Ok(game)
    }

    /// Plays a move of a record. Some programs end a game with passes, which change nothing.
    pub(crate) fn play_written(&mut self, mv: Move) -> Result<(), TranscriptErrorKind> {
        match self.play_after_any_pass(mv) {
            Ok(_) => Ok(()),
            Err(IllegalMove::GameOver) if mv.is_pass() => Ok(()),
            Err(illegal) => Err(explain(self, illegal)),
        }
    }

    /// The moves so far, for display. To include a set-up start, display the game itself.
    pub fn transcript(&self) -> Transcript<'_> {
        Transcript(self.moves())
    }
}

/// Writes the transcript, with a set-up start before it and a last pass after it, so that
/// [`str::parse`] gives the same game again.
///
/// ```
/// use othello::{Game, Position, Square};
///
/// let game = Game::from_transcript(Position::START.play(Square::F5)?, "d6c3")?;
/// assert!(game.to_string().ends_with("- O d6c3"));
/// assert_eq!(game.to_string().parse(), Ok(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.start() != Position::START {
            write!(f, "{}{}", self.start(), if matches!(self.moves(), [] | [Move::Pass]) { "" } else { " " })?;
        }
        write!(f, "{}{}", self.transcript(), if self.moves().last() == Some(&Move::Pass) { " pass" } else { "" })
    }
}

/// Replays a transcript from the position text before it, or else from the standard start; see
/// [`Game::from_transcript`].
impl FromStr for Game {
    type Err = TranscriptError;

    fn from_str(text: &str) -> Result<Game, TranscriptError> {
        let (start, moves) = Position::read_prefix(text).unwrap_or((Position::START, text));
        let before = text.len() - moves.len();
        Game::from_transcript(start, moves).map_err(|error| TranscriptError { offset: before + error.offset, ..error })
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

/// Each move of `text` with the byte where it starts, up to and including the first unreadable one.
pub(crate) fn written_moves(text: &str) -> impl Iterator<Item = (usize, Result<Move, TranscriptErrorKind>)> {
    let mut reader = Reader(text.chars());
    core::iter::from_fn(move || {
        let first = reader.skip_to_move()?;
        let offset = text.len() - reader.0.as_str().len();
        let mv = reader.take_move();
        if mv.is_none() {
            reader = Reader("".chars());
        }
        Some((offset, mv.ok_or(TranscriptErrorKind::NotAMove(first))))
    })
}

/// The ASCII character that an input method or a word processor has turned into `c`.
pub(crate) fn plain(c: char) -> char {
    const FULL_WIDTH_SHIFT: u32 = 0xfee0;
    match c {
        ..='\u{7f}' => c,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - FULL_WIDTH_SHIFT) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}' => '-',
        '\u{2018}' | '\u{2019}' => '\'',
        '\u{201c}'..='\u{201e}' => '"',
        '\u{2026}' | '\u{3002}' => '.',
        '\u{3001}' => ',',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// The rest of a transcript, as plain lower-case characters.
#[derive(Clone)]
struct Reader<'a>(Chars<'a>);

impl Iterator for Reader<'_> {
    type Item = char;

    fn next(&mut self) -> Option<char> {
        self.0.next().map(|c| plain(c).to_ascii_lowercase())
    }
}

impl Reader<'_> {
    /// Passes over separators and move numbers, and returns the next character as it is written.
    fn skip_to_move(&mut self) -> Option<char> {
        loop {
            let mut ahead = self.clone();
            let c = ahead.next()?;
            let is_separator = c.is_whitespace() || c.is_ascii_digit() || ",;.:-/|()[]'\"".contains(c);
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
        !ahead.next().is_some_and(|c| c.is_ascii_digit())
            || matches!(ahead.find(|c| !c.is_ascii_digit()), Some('.' | ')'))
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
