//! The weights file: rows of 64 bytes, in the sections below. The trainer writes what this describes.

pub use super::patterns::{IMAGES, SHAPES};
use super::{
    inner_blocks::BLOCK_ROWS,
    move_patterns::{MOVE_SHAPE_ROWS, MOVE_SHAPES},
    patterns::PATTERN_ROWS,
};

/// A view is one image, seen from one side.
#[cfg(feature = "unstable-training")]
pub const VIEWS: usize = IMAGES * super::patterns::TURNS.len();
/// Values in a row of the first layer, each a signed byte.
pub const WIDTH: usize = 64;
/// One cache line of the file.
pub type Row = [u8; WIDTH];
/// A view's sums are clipped to `0..=ACTIVATION_MAX`, so that the four of an image pool into a byte.
pub const ACTIVATION_MAX: i8 = 63;

/// The shapes beyond [`SHAPES`], whose numbers are packed four to a word: the inner block, then those of moves.
pub const PACKED_SHAPES: usize = 1 + MOVE_SHAPES;
const MOVES_START: usize = PATTERN_ROWS + BLOCK_ROWS;
/// The first row of each.
pub(super) const PACKED_STARTS: [usize; PACKED_SHAPES] =
    [PATTERN_ROWS, MOVES_START, MOVES_START + MOVE_SHAPE_ROWS, MOVES_START + 2 * MOVE_SHAPE_ROWS];

const STAGES: usize = 65;
const MOBILITIES: usize = 24;
/// The first row that follows the patterns.
pub const CONTEXT_START: usize = MOVES_START + MOVE_SHAPES * MOVE_SHAPE_ROWS;
/// The first layer: the patterns of discs and of moves, then a row for each count of empties and each side's mobility.
pub const EMBEDDING_ROWS: usize = CONTEXT_START + STAGES + 2 * MOBILITIES;

/// Units in a head. The first is linear and the others are rectified.
pub const UNITS: usize = 16;
/// This unit has no part in the score. It gives the volatility: the score's likely error, over the head's usual one.
pub const VOLATILITY_UNIT: usize = 1;
/// What it gives for the usual error.
pub const VOLATILITY_ONE: i32 = 4096;
/// Inputs that lie side by side in a head's weights.
pub const GROUP: usize = 4;
/// A head has a row of `[unit][GROUP]` signed bytes for each group of inputs, then these two rows
/// of little-endian `i32`.
pub const HEAD_BIAS_ROW: usize = WIDTH / GROUP;
/// The weight of each unit in the output.
pub const HEAD_OUTPUT_ROW: usize = HEAD_BIAS_ROW + 1;
/// Rows in a head.
pub const HEAD_ROWS: usize = HEAD_OUTPUT_ROW + 1;
/// The output is shifted right by this much to give a score.
pub const OUTPUT_SHIFT: u32 = 16;
/// How many heads there are.
pub const HEADS: usize = head_of(63) + 1;
/// The first row of the first head.
pub const HEADS_START: usize = EMBEDDING_ROWS;

/// ProbCut's shallow searches are less deep than this.
pub const SHALLOW_DEPTHS: usize = 16;
/// A byte of ProbCut's tables counts in these parts of a disc.
pub const PROBCUT_STEPS_PER_DISC: i32 = 16;
/// The first row of the standard deviations between a deep and a shallow search.
pub const SPREADS_START: usize = HEADS_START + HEADS * HEAD_ROWS;
/// The first row of the means of the deep score less the shallow one, as signed bytes.
pub const MEANS_START: usize = SPREADS_START + STAGES * SHALLOW_DEPTHS;

/// Rows in the file.
pub const ROWS: usize = MEANS_START + STAGES * SHALLOW_DEPTHS;

/// The file, aligned so that a row is one cache line.
#[cfg(any(feature = "weights", feature = "unstable-training"))]
#[repr(align(64))]
pub struct WeightsFile(pub [u8; ROWS * WIDTH]);

const _: () = assert!(ROWS * WIDTH <= 7_000_000 && PATTERN_ROWS <= 1 << u16::BITS && super::patterns::LAST_ROW < ROWS);

/// The rows for the stage of the game and for each side's count of moves.
#[inline(always)]
pub fn context_rows(empties: u32, (moves, opponent_moves): (u64, u64)) -> [usize; 3] {
    [
        CONTEXT_START + empties as usize,
        CONTEXT_START + STAGES + (moves.count_ones() as usize).min(MOBILITIES - 1),
        CONTEXT_START + STAGES + MOBILITIES + (opponent_moves.count_ones() as usize).min(MOBILITIES - 1),
    ]
}

/// The head for a stage. Odd and even stages have their own, since the last move matters.
#[inline(always)]
pub const fn head_of(empties: u32) -> usize {
    (empties / 6 * 2 + empties % 2) as usize
}

/// The row and column of each of ProbCut's tables for a shallow and a deep search.
#[inline(always)]
pub fn probcut_cell(empties: u32, shallow: u32, deep: u32) -> (usize, usize) {
    (empties as usize * SHALLOW_DEPTHS + shallow as usize, (deep as usize).min(WIDTH - 1))
}
