use core::{fmt, ops::Deref};

use crate::rules::Move;

/// At most 64 discs are placed, and at most one pass comes before each.
const MAX_PLIES: usize = 128;

/// A line of play, held in place so that a verdict can be `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line {
    moves: [Move; MAX_PLIES],
    length: u8,
}

impl Line {
    pub(super) fn new(first: Move, rest: &[Move]) -> Line {
        [first].iter().chain(rest).copied().collect()
    }
}

impl FromIterator<Move> for Line {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Line {
        let mut line = Line { moves: [Move::Pass; MAX_PLIES], length: 0 };
        for (slot, mv) in line.moves.iter_mut().zip(moves) {
            *slot = mv;
            line.length += 1;
        }
        line
    }
}

impl Deref for Line {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.moves[..self.length.into()]
    }
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.deref().fmt(f)
    }
}
