use core::{fmt, iter::FusedIterator, str::FromStr};

use super::spelling::PASSES;
use crate::board::{Bitboard, Square, Squares, Symmetry};

/// A turn: a disc placed, or a pass.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Hands the turn over. Legal only when the mover is blocked and the game is not over.
    Pass,
}

impl Move {
    /// The move with this action number: 0 to 63 for a square and 64 for a pass.
    pub const fn from_index(index: u8) -> Option<Move> {
        match Square::new(index) {
            Some(square) => Some(Move::Place(square)),
            None if index == 64 => Some(Move::Pass),
            None => None,
        }
    }

    /// The action number: 0 to 63 for a square and 64 for a pass.
    pub const fn index(self) -> u8 {
        match self {
            Move::Place(square) => square.index(),
            Move::Pass => 64,
        }
    }

    /// The square, unless this is a pass.
    pub const fn square(self) -> Option<Square> {
        match self {
            Move::Place(square) => Some(square),
            Move::Pass => None,
        }
    }

    /// Whether this is a pass.
    pub const fn is_pass(self) -> bool {
        matches!(self, Move::Pass)
    }

    /// The same move on a board turned or mirrored by `symmetry`.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Move {
        match self {
            Move::Place(square) => Move::Place(square.transform(symmetry)),
            Move::Pass => Move::Pass,
        }
    }
}

impl From<Square> for Move {
    fn from(square: Square) -> Move {
        Move::Place(square)
    }
}

/// Writes `f5` or `pass`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Place(square) => square.fmt(f),
            Move::Pass => f.pad("pass"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text does not name a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a square from a1 to h8, or pass")]
#[non_exhaustive]
pub struct ParseMoveError;

/// Reads a square, or a pass such as `pass`, `pa`, `ps`, `--`, `@@@@` or `パス`, in either case.
impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        if PASSES.split(' ').any(|pass| text.eq_ignore_ascii_case(pass)) {
            return Ok(Move::Pass);
        }
        text.parse().map(Move::Place).map_err(|_| ParseMoveError)
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The square holds a disc already.
    #[error("{0} is occupied")]
    Occupied(Square),
    /// A disc there would close no run.
    #[error("{0} would flip nothing")]
    FlipsNothing(Square),
    /// The mover is blocked, so the only legal move is a pass.
    #[error("no square is legal, so the mover must pass")]
    MustPass,
    /// The mover has a legal square.
    #[error("the mover has a legal square and may not pass")]
    MayNotPass,
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
}

/// The legal moves of a position: its squares from a1 to h8, a lone pass, or none.
#[derive(Clone, Debug)]
pub struct Moves {
    squares: Squares,
    pass: bool,
}

impl Moves {
    pub(super) const fn new(squares: Bitboard, pass: bool) -> Moves {
        Moves { squares: squares.iter(), pass }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if core::mem::take(&mut self.pass) { Some(Move::Pass) } else { self.squares.next().map(Move::Place) }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.squares.len() + usize::from(self.pass);
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}
impl FusedIterator for Moves {}
