//! Safe discs: those that no sequence of moves can flip.
//!
//! A disc is safe when it cannot be flipped along any of the four lines through it. A line is held if the disc
//! is on the rim at its end, if its neighbour there is a safe disc of its own colour, or if no empty square reaches it
//! without crossing a safe disc. Each reason still holds after a move, so the set never shrinks during a game.

use super::{
    Discs,
    masks::{BORDER, END_RANKS, FILE_A, FILE_H, SIDE_FILES},
};

/// One of the four lines through a square.
#[derive(Clone, Copy)]
struct Axis {
    step: u32,
    /// The squares whose next square along the line, one `step` higher, is off the board.
    high_end: u64,
    low_end: u64,
}

const RANK_1: u64 = 0xff;
const RANK_8: u64 = RANK_1 << 56;
const ROW: Axis = Axis { step: 1, high_end: FILE_H, low_end: FILE_A };
const COLUMN: Axis = Axis { step: 8, high_end: RANK_8, low_end: RANK_1 };
const DIAGONAL: Axis = Axis { step: 9, high_end: FILE_H | RANK_8, low_end: FILE_A | RANK_1 };
const ANTI_DIAGONAL: Axis = Axis { step: 7, high_end: FILE_A | RANK_8, low_end: FILE_H | RANK_1 };

impl Axis {
    /// The squares that an empty square reaches along this line without crossing `barriers`.
    #[inline(always)]
    fn exposed(self, empty: u64, barriers: u64) -> u64 {
        let (mut up, mut open_up) = (empty, !(barriers | self.low_end));
        let (mut down, mut open_down) = (empty, !(barriers | self.high_end));
        for distance in [self.step, 2 * self.step, 4 * self.step] {
            up |= open_up & up << distance;
            open_up &= open_up << distance;
            down |= open_down & down >> distance;
            open_down &= open_down >> distance;
        }
        up | down
    }
}

/// The discs among `own` that are held, on each line, by the rim, by a safe neighbour of their
/// colour, or by lying out of every empty square's reach. `barriers` are discs of either colour
/// that are known to be safe.
#[inline(always)]
pub(crate) fn held_discs(own: u64, empty: u64, barriers: u64) -> u64 {
    let row = SIDE_FILES | !ROW.exposed(empty, barriers);
    let column = END_RANKS | !COLUMN.exposed(empty, barriers);
    let diagonal = BORDER | !DIAGONAL.exposed(empty, barriers);
    let anti_diagonal = BORDER | !ANTI_DIAGONAL.exposed(empty, barriers);
    let mut held = own & (barriers | row & column & diagonal & anti_diagonal);
    // Knowing their bits, the compiler would vectorise the loop, and each turn would be far slower.
    let [row, column, diagonal, anti_diagonal] = core::hint::black_box([row, column, diagonal, anti_diagonal]);
    loop {
        // A shift that wraps round the board lands on the rim, which is held on that line anyway.
        // The rotations, too, are there to keep the loop scalar.
        let grown = held
            | own
                & (row | held << 1 | held >> 1)
                & (column | held.rotate_left(8) | held.rotate_right(8))
                & (diagonal | held.rotate_left(9) | held >> 9)
                & (anti_diagonal | held << 7 | held >> 7);
        if grown == held {
            return held;
        }
        held = grown;
    }
}

/// The safe discs of both colours. No flip passes over a safe disc, so each find may shelter more.
pub(crate) fn safe_discs(discs: Discs) -> u64 {
    let mut safe = 0;
    loop {
        let grown = held_discs(discs.mover, discs.empty(), safe) | held_discs(discs.opponent, discs.empty(), safe);
        if grown == safe {
            return safe;
        }
        safe = grown;
    }
}
