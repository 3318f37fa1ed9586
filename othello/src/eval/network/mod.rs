//! The trained evaluation: pattern embeddings that feed a small network.
//!
//! The board and its mirror image are each seen from their four sides. Each view adds up one row of weights
//! for each pattern, and clips the sum. The views are pooled, and a head for the stage of the game turns
//! them into a score and its volatility. All of it is integer arithmetic, so every kernel and every symmetry agree
//! to the last bit.

mod inner_blocks;
pub mod layout;
mod move_patterns;
#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod neon;
pub(crate) mod patterns;
mod portable;
#[cfg(feature = "std")]
pub(crate) mod siblings;
#[cfg(any(
    target_arch = "x86_64",
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
    all(target_arch = "wasm32", target_feature = "simd128"),
))]
mod vector;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::estimate::{Estimate, USUAL_VOLATILITY};
use crate::board::{Discs, kernel::Cpu};
use layout::{HEAD_ROWS, IMAGES, OUTPUT_SHIFT, PACKED_SHAPES, PACKED_STARTS, ROWS, Row, SHAPES, VOLATILITY_ONE};
use move_patterns::{MoveNumbers, MoveSets};
use patterns::PatternRows;

/// The rows of weights that the board, or its mirror image, selects.
#[derive(Clone, Copy, Default)]
pub(crate) struct Image {
    discs: PatternRows,
    /// The number of each further shape, a turn to a quarter of the word.
    packed: [u64; PACKED_SHAPES],
}

impl Image {
    /// `moves` are the mover's and the opponent's.
    #[inline(always)]
    pub(crate) fn both<C: EvalCpu>(cpu: C, discs: Discs, moves: (u64, u64)) -> [Image; IMAGES] {
        let mirrored = Discs { mover: discs.mover.swap_bytes(), opponent: discs.opponent.swap_bytes() };
        let (blocks, moves) = (inner_blocks::block_numbers(discs), cpu.move_numbers(MoveSets::new(cpu, discs, moves)));
        let packed = |image: usize| [blocks[image], moves[image][0], moves[image][1], moves[image][2]];
        [
            Image { discs: cpu.pattern_rows(discs), packed: packed(0) },
            Image { discs: cpu.pattern_rows(mirrored), packed: packed(1) },
        ]
    }

    /// The rows of each view, for its first shapes and for the packed ones.
    #[inline(always)]
    pub(crate) fn views(&self) -> impl Iterator<Item = (&[u16; SHAPES], [usize; PACKED_SHAPES])> {
        self.discs.0.as_chunks().0.iter().enumerate().map(|(turn, discs)| {
            let mut rows = PACKED_STARTS;
            for (row, numbers) in rows.iter_mut().zip(&self.packed) {
                *row += usize::from((numbers >> (16 * turn)) as u16);
            }
            (discs, rows)
        })
    }
}

/// The parts of the evaluation that each instruction set does in its own way. The defaults are the
/// portable versions.
pub(crate) trait EvalCpu: Cpu {
    #[inline(always)]
    fn pattern_rows(self, discs: Discs) -> PatternRows {
        patterns::rows_by_table(self, discs)
    }

    #[inline(always)]
    fn move_numbers(self, sets: MoveSets) -> MoveNumbers {
        move_patterns::numbers_by_shifts(sets)
    }

    /// The pooled views of an image. `context` holds the rows that every view adds.
    #[inline(always)]
    fn pool(self, weights: &[Row; ROWS], context: [usize; 3], image: &Image) -> Row {
        portable::pool(weights, context, image)
    }

    /// The output of the network and its unit of volatility, before scaling.
    #[inline(always)]
    fn output(self, pooled: &Row, head: &[Row; HEAD_ROWS]) -> (i32, i32) {
        portable::output(pooled, head)
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
impl EvalCpu for crate::board::kernel::portable::Portable {}

/// A set of trained weights.
#[derive(Clone, Copy)]
pub(crate) struct Network(&'static [Row; ROWS]);

impl Network {
    /// The weights in the crate, if it was built with them.
    pub(crate) fn embedded() -> Option<Network> {
        #[cfg(feature = "weights")]
        {
            static WEIGHTS: layout::WeightsFile = layout::WeightsFile(*include_bytes!("../../../weights/network.bin"));
            Network::from_file(&WEIGHTS)
        }
        #[cfg(not(feature = "weights"))]
        None
    }

    #[cfg(any(feature = "weights", feature = "unstable-training"))]
    pub(crate) fn from_file(file: &'static layout::WeightsFile) -> Option<Network> {
        file.0.as_chunks().0.try_into().ok().map(Network)
    }

    /// Its score is the expected final margin. `moves` are the mover's and the opponent's.
    #[inline(always)]
    pub(crate) fn evaluate<C: EvalCpu>(self, cpu: C, discs: Discs, moves: (u64, u64)) -> Estimate {
        let empties = discs.empty_count();
        let pooled = self.pool(cpu, layout::context_rows(empties, moves), &Image::both(cpu, discs, moves));
        self.conclude(cpu, &pooled, empties)
    }

    /// The mean of both images' pooled views, rounded up.
    #[inline(always)]
    fn pool<C: EvalCpu>(self, cpu: C, context: [usize; 3], [board, mirrored]: &[Image; IMAGES]) -> Row {
        let mut pooled = cpu.pool(self.0, context, board);
        for (mean, other) in pooled.iter_mut().zip(cpu.pool(self.0, context, mirrored)) {
            *mean = (u16::from(*mean) + u16::from(other)).div_ceil(2) as u8;
        }
        pooled
    }

    #[inline(always)]
    fn conclude<C: EvalCpu>(self, cpu: C, pooled: &Row, empties: u32) -> Estimate {
        let head = &self.0[layout::HEADS_START..].as_chunks().0[layout::head_of(empties)];
        let (score, volatility) = cpu.output(pooled, head);
        Estimate::new(score >> OUTPUT_SHIFT, volatility >> (VOLATILITY_ONE / USUAL_VOLATILITY).ilog2())
    }

    /// The mean and standard deviation of a deep search's score less a shallow one's, in parts of a
    /// [`DISC`](super::DISC).
    #[inline(always)]
    pub(crate) fn difference(self, empties: u32, shallow: u32, deep: u32) -> (i32, i32) {
        const STEP: i32 = super::DISC / layout::PROBCUT_STEPS_PER_DISC;
        let (row, column) = layout::probcut_cell(empties, shallow, deep);
        let (mean, spread) = (self.0[layout::MEANS_START + row][column], self.0[layout::SPREADS_START + row][column]);
        (i32::from(mean.cast_signed()) * STEP, i32::from(spread) * STEP)
    }
}

#[cfg(all(test, feature = "weights"))]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        board::{
            Symmetry,
            kernel::{Backend, portable::Portable, with_cpu},
        },
        testing::{any_discs, seeded},
    };

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_kernel_evaluates_alike(discs in any_discs()) {
            let network = Network::embedded().unwrap();
            let moves = Portable.moves_of_both(discs);
            let expected = network.evaluate(Portable, discs, moves);
            let numbers = Portable.move_numbers(MoveSets::new(Portable, discs, moves));
            for backend in Backend::supported() {
                with_cpu!(backend, |cpu| {
                    assert_eq!(cpu.pattern_rows(discs).0, Portable.pattern_rows(discs).0);
                    assert_eq!(cpu.move_numbers(MoveSets::new(cpu, discs, moves)), numbers);
                    assert_eq!(network.evaluate(cpu, discs, moves), expected);
                });
            }
        }

        #[test]
        fn every_symmetry_evaluates_alike(discs in any_discs()) {
            let evaluate = |symmetry: Symmetry| {
                let discs = Discs { mover: symmetry.apply(discs.mover), opponent: symmetry.apply(discs.opponent) };
                Network::embedded().unwrap().evaluate(Portable, discs, Portable.moves_of_both(discs))
            };
            assert_eq!(Symmetry::ALL.map(evaluate), [evaluate(Symmetry::Identity); 8]);
        }
    }
}
