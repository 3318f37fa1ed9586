//! Positions as text.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::Position;
use crate::board::{Color, Discs, Square};

/// Why text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// A square has a character that is no disc and no empty square.
    #[error("{found:?} on {square} is not X, O or -")]
    BadSquare {
        /// Where it stands.
        square: Square,
        /// The character.
        found: char,
    },
    /// The text ends too early. This is how many symbols it has.
    #[error("expected 64 squares and the side to move (X or O), but the text has only {0} symbols")]
    TooShort(usize),
    /// What follows the 64 squares is not just the side to move.
    #[error("expected only the side to move (X or O) after 64 squares")]
    BadTurn,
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

/// Reads position text. White space is ignored and either case is taken; black may also be `*` or
/// `B`, white `W`, an empty square `.` or `_`, and the side to move `black` or `white`.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Position, ParsePositionError> {
        let mut black_view = Discs::default();
        let mut chars = text.chars();
        for square in Square::ALL {
            let found = chars.find(|c| !c.is_whitespace()).ok_or(ParsePositionError::TooShort(square.slot()))?;
            match Color::from_symbol(found) {
                Some(Color::Black) => black_view.mover |= square.bit(),
                Some(Color::White) => black_view.opponent |= square.bit(),
                None if matches!(found, '-' | '.' | '_') => {}
                None => return Err(ParsePositionError::BadSquare { square, found }),
            }
        }
        let turn = match chars.as_str().trim() {
            "" => return Err(ParsePositionError::TooShort(64)),
            turn => turn.parse().map_err(|_| ParsePositionError::BadTurn)?,
        };
        Ok(Position::from_black_view(black_view, turn))
    }
}
