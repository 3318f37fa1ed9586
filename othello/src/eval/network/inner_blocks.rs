//! One more pattern of discs, the block from b2 to d4. The others of an image fill a register, so it is read apart.

use super::patterns::{IMAGES, TURNS, seen_in};
use crate::board::{Discs, Square};

const SQUARES: [Square; 9] = {
    use Square as S;
    [S::B2, S::C2, S::D2, S::B3, S::C3, S::D3, S::B4, S::C4, S::D4]
};
/// Rows of weights for the block.
pub const BLOCK_ROWS: usize = 3usize.pow(SQUARES.len() as u32);
/// The rows and columns within the border.
const INNER: usize = 6;

/// What the mover's discs on one inner row of the board add to each block's number.
static CONTRIBUTIONS: [[[u64; IMAGES]; 1 << INNER]; INNER] = {
    let mut table = [[[0; IMAGES]; 1 << INNER]; INNER];
    let mut place = 0;
    while place < IMAGES * TURNS.len() * SQUARES.len() {
        let (view, digit) = (place / SQUARES.len(), place % SQUARES.len());
        let (image, turn) = (view / TURNS.len(), view % TURNS.len());
        let square = seen_in(view, SQUARES[digit]);
        let bit = 1 << (square.column() - 1);
        let mut discs = bit;
        while discs < 1 << INNER {
            table[square.row() as usize - 1][discs][image] += 3u64.pow(digit as u32) << (16 * turn);
            discs = (discs + 1) | bit;
        }
        place += 1;
    }
    table
};

/// For each image, the block's number in each turn, a turn to a quarter of the word. Each is below [`BLOCK_ROWS`].
#[inline(always)]
pub(super) fn block_numbers(discs: Discs) -> [u64; IMAGES] {
    let mut numbers = [0; IMAGES];
    // Leaving out an overlap keeps every digit below 3.
    for (side, digit) in [(discs.mover, 1), (discs.opponent & !discs.mover, 2)] {
        for (row, table) in (1..).zip(&CONTRIBUTIONS) {
            for (number, part) in numbers.iter_mut().zip(table[(side >> (8 * row + 1)) as usize % table.len()]) {
                *number += digit * part;
            }
        }
    }
    numbers
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        board::Symmetry,
        testing::{any_discs, seeded},
    };

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_view_reads_its_own_block(discs in any_discs()) {
            for (numbers, image) in block_numbers(discs).into_iter().zip([discs, discs.transform(Symmetry::FlipVertical)]) {
                for (place, turn) in TURNS.into_iter().enumerate() {
                    let view = image.transform(turn.inverse());
                    let digit = |square: &Square| (view.mover >> square.index() & 1) + 2 * (view.opponent >> square.index() & 1);
                    assert_eq!(numbers >> (16 * place) & 0xffff, SQUARES.iter().rev().fold(0, |number, square| 3 * number + digit(square)));
                }
            }
        }
    }
}
