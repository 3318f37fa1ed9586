//! Games as a run of square names, such as `f5d6c3`.

use core::{fmt, str::FromStr};

use arrayvec::ArrayString;

use super::{
    Game, IllegalMove, Move, Position,
    spelling::{PASSES, after_any, plain},
};
use crate::board::Square;

/// What is said of a word that stands where a move should.
pub(crate) const NOT_A_MOVE: &str = "is not a square from a1 to h8, or a pass";

/// Displays a game's moves in lower case, without spaces or passes.
#[derive(Clone, Copy, Debug)]
pub struct Transcript<'a>(&'a [Move]);

impl fmt::Display for Transcript<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().filter_map(|mv| mv.square()).try_for_each(|square| write!(f, "{square}"))
    }
}

/// Where and why a transcript was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TranscriptError {
    move_number: usize,
    offset: usize,
    kind: TranscriptErrorKind,
    /// The start of a word that is no move.
    word: ArrayString<20>,
}

impl fmt::Display for TranscriptError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            TranscriptErrorKind::NotAMove(_) => write!(f, "move {}: {:?} {NOT_A_MOVE}", self.move_number, self.word),
            kind => write!(f, "move {}: {kind}", self.move_number),
        }
    }
}

impl core::error::Error for TranscriptError {}

impl TranscriptError {
    /// Which move is at fault, as players count: from 1, without passes.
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
    /// Passes may be written or left out. Letter case, white space, punctuation and arrows between the moves,
    /// marks such as `!`, move numbers and full-width characters make no difference.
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
        for (offset, written) in written_moves(text) {
            let word = written.err().unwrap_or_default();
            let mv = written.map_err(|_| TranscriptErrorKind::NotAMove(word.chars().next().unwrap_or_default()));
            if let Err(kind) = mv.and_then(|mv| game.play_written(mv)) {
                let word = ArrayString::from(&word[..word.floor_char_boundary(20)]).unwrap_or_default();
                return Err(TranscriptError { move_number: game.next_move_number(), offset, kind, word });
            }
        }
        Ok(game)
    }

    /// The number of the next move as players count: from 1, without passes.
    pub(crate) fn next_move_number(&self) -> usize {
        1 + self.moves().iter().filter(|mv| !mv.is_pass()).count()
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

/// Each move of `text`, or the word that stands in its place, with the byte where it starts.
pub(crate) fn written_moves(text: &str) -> impl Iterator<Item = (usize, Result<Move, &str>)> {
    let (mut rest, mut follows_square) = (text, false);
    core::iter::from_fn(move || {
        if !(follows_square && has_stray_digits(rest)) {
            rest = skip_separators(rest);
        }
        let offset = Some(text.len() - rest.len()).filter(|_| !rest.is_empty())?;
        // `a10` is one bad word, but in `f5d63d3` the slip is the 3.
        let is_whole = |(_, after): &(Move, &str)| !has_stray_digits(after) || text[..offset].ends_with(is_in_word);
        let taken = take_square(rest).filter(is_whole).or_else(|| Some((Move::Pass, take_pass(rest)?)));
        let (written, after) = taken.map(|(mv, after)| (Ok(mv), after)).unwrap_or_else(|| {
            let ends_word = |&(at, c): &(usize, char)| !is_in_word(c) || take_square(&rest[at..]).is_some();
            let length = rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(at, _)| at);
            let (word, after) = rest.split_at(length);
            (Err(word), after)
        });
        (rest, follows_square) = (after, matches!(written, Ok(Move::Place(_))));
        Some((offset, written))
    })
}

fn is_in_word(c: char) -> bool {
    plain(c).is_alphanumeric()
}

fn is_digit(c: char) -> bool {
    plain(c).is_ascii_digit()
}

/// Passes over punctuation and move numbers.
fn skip_separators(text: &str) -> &str {
    let starts_move = |&(at, c): &(usize, char)| match plain(c) {
        '-' => take_pass(&text[at..]).is_some(),
        ',' | ';' | '.' | ':' | '/' | '|' | '(' | ')' | '[' | ']' | '\'' | '"' | '>' | '+' | '!' | '?' => false,
        c => !c.is_whitespace() && !c.is_ascii_digit(),
    };
    text.char_indices().find(starts_move).map_or("", |(at, _)| &text[at..])
}

fn take_square(text: &str) -> Option<(Move, &str)> {
    let mut chars = text.chars();
    let square = Square::from_chars(plain(chars.next()?), plain(chars.next()?))?;
    Some((square.into(), chars.as_str()))
}

/// `passe3` is a pass and e3, and `-->` is an arrow.
fn take_pass(text: &str) -> Option<&str> {
    after_any(text, PASSES).find(|after| {
        let ends_in_column = text[..text.len() - after.len()].ends_with(|c| "adeADE".contains(plain(c)));
        !after.starts_with(|c| plain(c) == '>' || ends_in_column && is_digit(c))
    })
}

/// Whether the text starts with digits that are no move number, as the 2 in `1.f52.d6` is.
fn has_stray_digits(text: &str) -> bool {
    text.starts_with(is_digit) && !text.trim_start_matches(is_digit).starts_with(|c| ".)".contains(plain(c)))
}
