//! Why text is not a position.

use core::fmt;

use crate::board::Square;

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
