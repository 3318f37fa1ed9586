//! Positions as text.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Position, diagram::read_diagram, transcript::plain};
use crate::board::{Color, Discs, Square};

const ZERO: &str = ": the digit 0 is black to some programs and white to others, so write X or O";
const NO_TURN: &str = "the side to move is missing: add X or O after the 64 squares";

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A square has a character that is no disc and no empty square.
    #[error("{found:?} on {square} is not X, O or -{}", if *found == '0' { ZERO } else { "" })]
    BadSquare {
        /// Where it stands.
        square: Square,
        /// The character.
        found: char,
    },
    /// The text ends too early. This is how many symbols it has.
    #[error(fmt = explain_length)]
    TooShort(usize),
    /// What follows the 64 squares is not just the side to move.
    #[error("expected only the side to move (X or O) after 64 squares")]
    BadTurn,
    /// A diagram has too few or too many rows or squares, or its rows are out of order.
    #[error("expected a diagram with 8 rows of 8 squares, each X, O or -, and the rows in order")]
    BadRows,
    /// A diagram draws both sides' discs alike, because it was copied without its colours.
    #[error("the board was copied without its colours: write X and O for the discs, or print it with NO_COLOR=1")]
    NoColors,
}

fn explain_length(symbols: &usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match symbols {
        64 => f.write_str(NO_TURN),
        _ => write!(f, "expected 64 squares and the side to move (X or O), but the text has only {symbols} symbols"),
    }
}

/// Writes 64 of `X`, `O` and `-` from a1 to h8, a space and the side to move.
/// With `{:#}` each row, and the side to move, has its own line.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::ALL {
            f.write_char(self.color_at(square).map_or('-', Color::symbol))?;
            if f.alternate() && square.column() == 7 {
                f.write_char('\n')?;
            }
        }
        if !f.alternate() {
            f.write_char(' ')?;
        }
        f.write_char(self.turn().symbol())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&format_args!("{self}")).finish()
    }
}

/// Reads position text. White space is ignored, and either case and full-width characters are taken.
/// Black may also be `*`, `@` or `B`, white `W`, an empty square `.` or `_`, and the side to move
/// `black`, `white` or `black to move`. GGS's `[8 … *]` and a diagram with coordinates are read too.
///
/// ```
/// use othello::Position;
///
/// let text = "[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
/// assert_eq!(text.parse(), Ok(Position::START));
/// ```
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let text = text.trim_matches(is_gap);
        let in_brackets = text.trim_start_matches("BO").strip_prefix("[8").and_then(|text| text.strip_suffix(']'));
        let squares = in_brackets.or(text.strip_prefix("8 ").filter(|_| !text.contains('\n'))).unwrap_or(text);
        match Position::read_prefix(squares) {
            Ok((position, rest)) if rest.chars().all(is_gap) => Ok(position),
            // A diagram may have a caption, but no second board.
            read => match read_diagram(text) {
                Some((length, position)) if text[length..].trim().lines().count() < 2 => position,
                _ => read.and(Err(ParsePositionError::BadTurn)),
            },
        }
    }
}

impl Position {
    /// Reads the position that `text` starts with, and returns the text after it.
    pub(crate) fn read_prefix(text: &str) -> Result<(Position, &str), ParsePositionError> {
        let mut black_view = Discs::default();
        let mut chars = text.chars();
        for square in Square::ALL {
            let found = chars.find(|&c| !plain(c).is_whitespace());
            let found = found.ok_or(ParsePositionError::TooShort(square.slot()))?;
            match square_symbol(found) {
                Some(Some(Color::Black)) => black_view.mover |= square.bit(),
                Some(Some(Color::White)) => black_view.opponent |= square.bit(),
                Some(None) => {}
                None => return Err(ParsePositionError::BadSquare { square, found }),
            }
        }
        let (word, rest) = first_word(chars.as_str());
        if word.is_empty() {
            return Err(ParsePositionError::TooShort(64));
        }
        let turn = color_named(word).ok_or(ParsePositionError::BadTurn)?;

        let (to, after_to) = first_word(rest);
        let (verb, after_verb) = first_word(after_to);
        let verb = verb.trim_end_matches('.');
        let has_phrase = spells(to, "to") && (spells(verb, "move") || spells(verb, "play"));
        Ok((Position::from_black_view(black_view, turn), if has_phrase { after_verb } else { rest }))
    }
}

/// What a symbol puts on its square: `Some(None)` for nothing, and `None` if it is not a symbol.
pub(crate) fn square_symbol(symbol: char) -> Option<Option<Color>> {
    match plain(symbol) {
        '-' | '.' | '_' => Some(None),
        '@' => Some(Some(Color::Black)),
        symbol => Color::from_symbol(symbol).map(Some),
    }
}

/// The side that a disc's symbol, `black` or `white` stands for.
pub(crate) fn color_named(word: &str) -> Option<Color> {
    let by_name = [("black", Color::Black), ("white", Color::White)].into_iter().find(|(name, _)| spells(word, name));
    word.parse().ok().and_then(square_symbol).flatten().or(by_name.map(|(_, color)| color))
}

fn is_gap(c: char) -> bool {
    matches!(plain(c), ';' | ',') || plain(c).is_whitespace()
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    text.split_at(text.find(|c| is_gap(c) || "]\"".contains(plain(c))).unwrap_or(text.len()))
}

pub(super) fn spells(word: &str, lower_case: &str) -> bool {
    word.chars().map(|c| plain(c).to_ascii_lowercase()).eq(lower_case.chars())
}
