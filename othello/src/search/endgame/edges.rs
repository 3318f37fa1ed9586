//! The discs on the edges that no play can flip, which takes in wedges that the general rules miss.

use crate::board::masks::FILE_A;

/// A row of eight squares as a number in base three with digits 0 and 1.
static TERNARY: [u16; 256] = {
    let (mut table, mut row) = ([0; 256], 1);
    while row < 256 {
        table[row] = 3 * table[row / 2] + row as u16 % 2;
        row += 1;
    }
    table
};

#[inline(always)]
const fn index(own: u8, other: u8) -> usize {
    (TERNARY[own as usize] + 2 * TERNARY[other as usize]) as usize
}

/// The discs of `other` that a disc of `own` on `square` flips along the edge.
const fn flips(own: u8, other: u8, square: u8) -> u8 {
    let (mut up, mut down) = (square << 1, square >> 1);
    while up & other != 0 {
        up <<= 1;
    }
    while down & other != 0 {
        down >>= 1;
    }
    let above = if up & own != 0 { up - 2 * square } else { 0 };
    above | if down & own != 0 { square - 2 * down } else { 0 }
}

/// The safe discs of `own` for each edge. Either side may take any empty square, by a flip off the edge.
static SAFE: [u8; 6561] = {
    let (mut table, mut empty) = ([0; 6561], 0u16);
    while empty < 256 {
        let taken = !(empty as u8);
        let mut own = taken;
        loop {
            let (other, mut safe, mut squares) = (taken ^ own, own, empty as u8);
            while squares != 0 && safe != 0 {
                let square = squares & squares.wrapping_neg();
                let (won, lost) = (flips(own, other, square), flips(other, own, square));
                safe &= table[index(own | won | square, other ^ won)] & table[index(own ^ lost, other | lost | square)];
                squares ^= square;
            }
            table[index(own, other)] = safe;
            if own == 0 {
                break;
            }
            own = (own - 1) & taken;
        }
        empty += 1;
    }
    table
};

#[inline(always)]
pub(super) fn safe_on_edges(own: u64, other: u64) -> u64 {
    let safe = |own: u64, other: u64| u64::from(SAFE[index(own as u8, other as u8)]);
    // These turn the a-file into a row, and back.
    let gather = |discs: u64| (discs & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let spread = |row: u64| ((row & 0x7f).wrapping_mul(0x0002_0408_1020_4081) | row << 49) & FILE_A;
    safe(own, other)
        | safe(own >> 56, other >> 56) << 56
        | spread(safe(gather(own), gather(other)))
        | spread(safe(gather(own >> 7), gather(other >> 7))) << 7
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Bitboard, Symmetry};

    /// Each edge of the board is given `row`, where `o` and `O` are own discs, and `O` must be found safe.
    fn check(row: &str) {
        for symmetry in Symmetry::ALL {
            let mask = |letters: &str| {
                let bits = row.chars().rev().fold(0, |bits, letter| bits << 1 | u64::from(letters.contains(letter)));
                Bitboard::new(bits).transform(symmetry).bits()
            };
            assert_eq!(safe_on_edges(mask("oO"), mask("x")), mask("O"), "{row}");
        }
    }

    #[test]
    fn wedges_are_safe_unless_play_along_the_edge_can_reach_them() {
        for row in ["OOO-o---", "xOOx-xxx", "xxxxxOx-", "-xxOxxxx", "xox-----", "--xox---", "-oooooo-", "xOxOxOxO"] {
            check(row);
        }
    }
}
