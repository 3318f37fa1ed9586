//! The kernel for every processor.

use core::num::Wrapping;

use super::{
    Cpu, enter_with_features,
    lanes::{self, Lanes},
    rays::rays,
};
use crate::board::{Discs, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Portable;

impl Cpu for Portable {
    type Lanes = Wrapping<u64>;

    enter_with_features!();

    #[inline]
    fn moves(self, discs: Discs) -> u64 {
        lanes::moves(self, Wrapping(discs.mover), Wrapping(discs.opponent)).0
    }

    #[inline]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        let rays = rays(square);
        let mut flips = 0;
        for ray in rays.up {
            flips |= lanes::closed_run_up(self, Wrapping(discs.mover), Wrapping(discs.opponent), Wrapping(ray)).0;
        }
        for ray in rays.down {
            // The extra bit stands in for a missing blocker; it closes a run only if it is on the ray.
            let nearest = 1u64 << ((ray & !discs.opponent) | 1).ilog2();
            let closer = nearest & discs.mover & ray;
            flips |= ray & (closer << 1).wrapping_neg();
        }
        flips
    }

    #[inline(always)]
    fn splat(self, bits: u64) -> Wrapping<u64> {
        Wrapping(bits)
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Wrapping<u64> {
        Wrapping(lanes[0])
    }

    #[inline(always)]
    fn take_moves(self, discs: Discs, squares: &mut u64) -> (Wrapping<u64>, Wrapping<u64>) {
        let square = Wrapping(lanes::take_lowest(squares));
        (square, Wrapping(self.flips(discs, Square::lowest(square.0))).keep_where(square))
    }
}

/// One side of [`Cpu::loud_ends_of_both`].
#[cfg(feature = "alloc")]
#[inline(always)]
pub(super) fn loud_ends(discs: Discs, calm: u64) -> u64 {
    let (inner, mut loud) = (discs.opponent & !crate::board::masks::SIDE_FILES, 0);
    for (opponent, step) in [(inner, 1), (inner, 7), (discs.opponent, 8), (inner, 9)] {
        let ends = |opponent: u64| lanes::run_ends(Wrapping(discs.mover), Wrapping(opponent), step).0;
        loud |= ends(opponent) & !ends(opponent & calm);
    }
    loud
}

impl Lanes for Wrapping<u64> {
    const WIDTH: usize = 1;

    #[inline(always)]
    fn keep_where(self, condition: Self) -> Self {
        if condition.0 == 0 { Wrapping(0) } else { self }
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Wrapping(self.0.count_ones().into())
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        out[0] = self.0;
    }
}
