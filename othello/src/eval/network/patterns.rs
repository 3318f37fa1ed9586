//! The patterns of discs, and the row of weights that a board selects in each.
//!
//! A pattern's squares are the digits of a number in base 3: empty is 0, the mover 1 and the
//! opponent 2. All views of a shape share their rows.

use crate::board::{
    Discs, Square, Symmetry,
    kernel::{Cpu, lanes::Lanes},
};

const SHAPE_SQUARES: [&[Square]; SHAPES] = {
    use Square as S;
    [
        &[S::A1, S::B1, S::C1, S::A2, S::B2, S::C2, S::A3, S::B3, S::C3],
        &[S::A1, S::B1, S::C1, S::D1, S::E1, S::F1, S::G1, S::H1],
        &[S::A2, S::B2, S::C2, S::D2, S::E2, S::F2, S::G2, S::H2],
        &[S::A3, S::B3, S::C3, S::D3, S::E3, S::F3, S::G3, S::H3],
        &[S::C1, S::D1, S::E1, S::F1, S::C2, S::D2, S::E2, S::F2],
        &[S::A1, S::B2, S::C3, S::D4, S::E5, S::F6, S::G7, S::H8],
        &[S::B1, S::C2, S::D3, S::E4, S::F5, S::G6, S::H7],
        &[S::C1, S::D2, S::E3, S::F4, S::G5, S::H6],
    ]
};
/// The sides that an image is seen from.
pub(super) const TURNS: [Symmetry; 4] =
    [Symmetry::Identity, Symmetry::Rotate90, Symmetry::Rotate180, Symmetry::Rotate270];

/// Patterns in one view.
pub const SHAPES: usize = 8;
/// The board and its mirror image.
pub const IMAGES: usize = 2;
/// Patterns in one image, view by view.
pub(super) const PATTERNS: usize = TURNS.len() * SHAPES;
/// Rows of weights for all the shapes.
pub const PATTERN_ROWS: usize = rows_before(SHAPES);

/// The row of weights for each pattern, view by view. None is above [`LAST_ROW`].
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct PatternRows(pub(super) [u16; PATTERNS]);

/// The highest row that any two masks select, even if they overlap and every digit is 3.
pub(super) const LAST_ROW: usize = {
    let (mut last, mut shape) = (0, 0);
    while shape < SHAPES {
        let highest = rows_before(shape) + 3 * (rows_before(shape + 1) - rows_before(shape)) / 2;
        last = if highest > last { highest } else { last };
        shape += 1;
    }
    last
};

const fn rows_before(shape: usize) -> usize {
    match shape.checked_sub(1) {
        Some(previous) => rows_before(previous) + 3usize.pow(SHAPE_SQUARES[previous].len() as u32),
        None => 0,
    }
}

/// The square that gives a pattern's digit, counted from the least significant.
pub(super) const fn digit_square(pattern: usize, digit: usize) -> Option<Square> {
    let squares = SHAPE_SQUARES[pattern % SHAPES];
    if digit < squares.len() { Some(seen_in(pattern / SHAPES, squares[digit])) } else { None }
}

/// The square of the board that a view sees at `square`. The views of the mirror image come second.
pub(super) const fn seen_in(view: usize, square: Square) -> Square {
    let turned = square.transform(TURNS[view % TURNS.len()]);
    if view < TURNS.len() { turned } else { turned.transform(Symmetry::FlipVertical) }
}

/// The rows of an empty board.
pub(super) const FIRST_ROWS: [u16; PATTERNS] = {
    let mut rows = [0; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        rows[pattern] = rows_before(pattern % SHAPES) as u16;
        pattern += 1;
    }
    rows
};

/// A 16-bit number for each pattern, four to a word. No row number is large enough to carry over.
type Packed = [u64; PATTERNS / 4];

#[repr(align(64))]
struct Contributions([[Packed; 256]; 8]);

/// What the mover's discs on one row of the board add to each pattern's number.
static CONTRIBUTIONS: Contributions = {
    let mut table = [[[0; PATTERNS / 4]; 256]; 8];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let mut digit = 0;
        while let Some(square) = digit_square(pattern, digit) {
            let bit = 1 << square.column();
            let mut discs = bit;
            while discs < 256 {
                table[square.row() as usize][discs][pattern / 4] += 3u64.pow(digit as u32) << (16 * (pattern % 4));
                discs = (discs + 1) | bit;
            }
            digit += 1;
        }
        pattern += 1;
    }
    Contributions(table)
};

#[inline(always)]
pub(super) fn rows_by_table<C: Cpu>(cpu: C, discs: Discs) -> PatternRows {
    let mut packed: Packed = Default::default();
    // The lanes are spelled out because the compiler would vectorise across the board's rows, a word at a time.
    for start in (0..packed.len()).step_by(C::Lanes::WIDTH) {
        let (mut movers, mut opponents) = (cpu.splat(0), cpu.splat(0));
        for (board_row, table) in CONTRIBUTIONS.0.iter().enumerate() {
            movers = movers + cpu.load(&table[usize::from(discs.mover.to_le_bytes()[board_row])][start..]);
            opponents = opponents + cpu.load(&table[usize::from(discs.opponent.to_le_bytes()[board_row])][start..]);
        }
        (movers + opponents + opponents).store(&mut packed[start..]);
    }
    let bytes = packed.map(u64::to_le_bytes);
    // `array::from_fn` is neither inlined nor vectorised here on ARM.
    let mut rows = FIRST_ROWS;
    for (row, number) in rows.iter_mut().zip(core::hint::black_box(&bytes).as_flattened().as_chunks().0) {
        *row += u16::from_le_bytes(*number);
    }
    PatternRows(rows)
}
