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

/// The squares that touch one of `squares`.
#[inline(always)]
pub(crate) const fn neighbours(squares: u64) -> u64 {
    let beside = (squares & !FILE_H) << 1 | (squares & !FILE_A) >> 1;
    let row = beside | squares;
    beside | row << 8 | row >> 8
}
