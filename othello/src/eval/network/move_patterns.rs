//! The patterns of legal moves. Lines of discs show only in part who can play where.
//!
//! Each view reads the six squares from its corner along each of its first two rows. A pattern's number
//! has the mover's legal squares in its low bits, and the opponent's above them.

use super::patterns::{IMAGES, PATTERN_ROWS};
use crate::board::Symmetry;

/// Patterns of moves in one view.
pub const MOVE_SHAPES: usize = 2;
const SQUARES: usize = 6;
const SHAPE_ROWS: usize = 1 << (2 * SQUARES);
/// Rows of weights for those shapes. They follow the rows for the patterns of discs.
pub const MOVE_ROWS: usize = MOVE_SHAPES * SHAPE_ROWS;

/// A one in each quarter of a word.
const EACH_TURN: u64 = 0x0001_0001_0001_0001;

/// The row of weights for each shape, in each turn of one image. All are among the [`MOVE_ROWS`].
#[derive(Clone, Copy, Default)]
pub(crate) struct MoveRows([u64; MOVE_SHAPES]);

impl MoveRows {
    #[inline(always)]
    pub(crate) fn of_turn(&self, turn: usize) -> [u16; MOVE_SHAPES] {
        let [first, second] = self.0;
        [(first >> (16 * turn)) as u16, (second >> (16 * turn)) as u16]
    }
}

#[inline(always)]
pub(crate) fn move_rows(moves: u64, opponent_moves: u64) -> [MoveRows; IMAGES] {
    let (own, other) = (first_two_rows(moves), first_two_rows(opponent_moves));
    let mut images = [MoveRows::default(); IMAGES];
    for (image, rows) in images.iter_mut().enumerate() {
        for (shape, row) in rows.0.iter_mut().enumerate() {
            let read = |rows: u64| (rows >> (8 * shape)) & (EACH_TURN * ((1 << SQUARES) - 1));
            let first = EACH_TURN * (PATTERN_ROWS + shape * SHAPE_ROWS) as u64;
            *row = first + (read(own[image]) | read(other[image]) << SQUARES);
        }
    }
    images
}

/// For each image, the first two rows of `squares` in each turn, a turn to a quarter of the word.
#[inline(always)]
fn first_two_rows(squares: u64) -> [u64; IMAGES] {
    let transposed = Symmetry::FlipDiagonal.apply(squares);
    let (top, bottom) = (squares & 0xffff, squares.swap_bytes() & 0xffff);
    let (left, right) = (transposed & 0xffff, transposed.swap_bytes() & 0xffff);
    // Every view reads one of the four sides, forwards or backwards.
    let forwards = top | right << 16 | bottom << 32 | left << 48;
    let backwards = Symmetry::FlipHorizontal.apply(forwards);
    let choose = |mask: u64, these: u64, others: u64| these & mask | others & !mask;
    let mirrored = choose(0xffff_ffff_0000_0000, forwards, backwards);
    [choose(0xffff_ffff, forwards, backwards), choose(0xffff_0000_ffff_0000, mirrored, mirrored.rotate_left(32))]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{eval::network::patterns::TURNS, testing::seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_view_reads_the_moves_on_the_side_where_it_reads_the_discs(squares: u64) {
            for (rows, image) in first_two_rows(squares).into_iter().zip([squares, squares.swap_bytes()]) {
                for (place, turn) in TURNS.into_iter().enumerate() {
                    assert_eq!((rows >> (16 * place)) as u16, turn.inverse().apply(image) as u16);
                }
            }
        }
    }
}
