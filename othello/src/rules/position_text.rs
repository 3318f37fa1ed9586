//! Positions as text.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{
    ParsePositionError, Position,
    diagram::read_diagram,
    spelling::{after_to_move, color_named, plain, square_symbol, stated_turn},
};
use crate::board::{Color, Discs, Square};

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
        let line = chars.as_str().trim_start_matches(is_gap).lines().next().unwrap_or_default();
        // In `Black has played. White to move.` the first colour is not the side to move.
        let starts_sentence = word.len() > 1 && {
            let next = first_word(&line[word.len()..]).0;
            next.len() > 1 && next.chars().all(char::is_alphabetic) && next != "pass"
        };
        let (turn, rest) = match (color_named(word).or_else(|| stated_turn(word)), after_to_move(rest)) {
            (Some(turn), Some(after)) => (turn, after),
            (Some(turn), None) if !starts_sentence => (turn, rest),
            _ => {
                let turn = stated_turn(line).filter(|_| !line.contains(char::is_numeric));
                (turn.ok_or(ParsePositionError::BadTurn)?, &rest[line.len() - word.len()..])
            }
        };
        Ok((Position::from_black_view(black_view, turn), rest))
    }
}

fn is_gap(c: char) -> bool {
    matches!(plain(c), ';' | ',') || plain(c).is_whitespace()
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    text.split_at(text.find(|c| is_gap(c) || "]\"".contains(plain(c))).unwrap_or(text.len()))
}
