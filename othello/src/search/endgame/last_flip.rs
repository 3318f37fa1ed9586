//! How many discs the very last move flips. With one square empty, a line's eight bits tell.

use crate::board::{Square, masks::FILE_A};

/// The discs flipped on `square` by the side that holds `mover`. The bit of `square` does not matter.
#[inline(always)]
pub(super) fn last_flip_count(mover: u64, square: Square) -> i32 {
    let (column, row) = (usize::from(square.column()), usize::from(square.row()));
    let along_row = usize::from((mover >> (8 * row)) as u8);
    let along_column = (((mover >> column) & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
    // A diagonal has one square in each column, so this product stacks it into one byte.
    let [rising, falling] =
        DIAGONALS[square.slot()].map(|diagonal| ((mover & diagonal).wrapping_mul(FILE_A) >> 56) as usize);
    let by_column = &FLIPPED[column];
    (by_column[along_row] + by_column[rising] + by_column[falling] + FLIPPED[row][along_column]).into()
}

/// The discs flipped on a full line, by the place of the move and the mover's discs.
static FLIPPED: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (place, line) = (index as u32 / 256, index as u32 % 256);
        let (above, below) = (line >> (place + 1), line & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place - 1 - below.ilog2() };
        table[place as usize][line as usize] = (up + down) as u8;
        index += 1;
    }
    table
};

static DIAGONALS: [[u64; 2]; 64] = {
    let mut table = [[0; 2]; 64];
    let mut index = 0;
    while index < 64 {
        let from = Square::ALL[index];
        table[index] = [from.ray(1, 1) | from.ray(-1, -1), from.ray(1, -1) | from.ray(-1, 1)];
        index += 1;
    }
    table
};
