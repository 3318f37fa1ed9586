//! Named regions of the board.

pub(crate) const FILE_A: u64 = 0x0101_0101_0101_0101;
pub(crate) const FILE_H: u64 = FILE_A << 7;
pub(crate) const SIDE_FILES: u64 = FILE_A | FILE_H;
pub(crate) const END_RANKS: u64 = 0xff00_0000_0000_00ff;
pub(crate) const BORDER: u64 = SIDE_FILES | END_RANKS;
pub(crate) const CORNERS: u64 = SIDE_FILES & END_RANKS;
/// The squares diagonally next to a corner.
pub(crate) const X_SQUARES: u64 = 0x0042_0000_0000_4200;
/// The edge squares next to a corner.
pub(crate) const C_SQUARES: u64 = 0x4281_0000_0000_8142;

/// The squares outside `squares` that touch two or more of them, and some of those inside.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) const fn touching_two(squares: u64) -> u64 {
    const fn one_and_two_of(a: u64, b: u64, c: u64) -> (u64, u64) {
        (a | b | c, a & b | c & (a | b))
    }
    let (one, two) = one_and_two_of((squares & !FILE_H) << 1, squares, (squares & !FILE_A) >> 1);
    two | two << 8 | two >> 8 | one_and_two_of(one << 8, one, one >> 8).1
}

/// The squares that touch one of `squares`.
#[inline(always)]
pub(crate) const fn neighbours(squares: u64) -> u64 {
    let beside = (squares & !FILE_H) << 1 | (squares & !FILE_A) >> 1;
    let row = beside | squares;
    beside | row << 8 | row >> 8
}
