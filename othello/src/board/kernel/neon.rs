//! The NEON kernel. For one board, the second lane holds it turned half round, so that both lanes
//! work towards higher squares.

use core::arch::aarch64::*;

use super::{
    Cpu, enter_with_features,
    lanes::{self, Lanes, lane_operators, take_lowest},
    rays::rays,
};
use crate::board::{Discs, Square, Symmetry, masks::SIDE_FILES};

/// This module is compiled only where NEON is part of the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Neon;

#[derive(Clone, Copy)]
pub(crate) struct Two(uint64x2_t);

lane_operators! { impl [] for Two:
    BitAnd<Two> bitand |a, b| vandq_u64(a.0, b.0);
    BitOr<Two> bitor |a, b| vorrq_u64(a.0, b.0);
    BitXor<Two> bitxor |a, b| veorq_u64(a.0, b.0);
    Add<Two> add |a, b| vaddq_u64(a.0, b.0);
    Sub<Two> sub |a, b| vsubq_u64(a.0, b.0);
    Shl<usize> shl |a, bits| vshlq_u64(a.0, vdupq_n_s64(bits as i64));
    Shr<usize> shr |a, bits| vshlq_u64(a.0, vdupq_n_s64(-(bits as i64)));
    ! |a| veorq_u64(a.0, vdupq_n_u64(u64::MAX))
}

impl Two {
    #[inline(always)]
    fn new(first: u64, second: u64) -> Two {
        // SAFETY: the target has NEON.
        Two(unsafe { vcombine_u64(vcreate_u64(first), vcreate_u64(second)) })
    }

    #[inline(always)]
    fn both_ways(bits: u64) -> Two {
        Two::new(bits, bits.reverse_bits())
    }

    /// The union of the lanes, with the second turned back.
    #[inline(always)]
    fn join(self) -> u64 {
        // SAFETY: the target has NEON.
        unsafe { vgetq_lane_u64::<0>(self.0) | vgetq_lane_u64::<1>(self.0).reverse_bits() }
    }
}

impl Lanes for Two {
    const WIDTH: usize = 2;

    #[inline(always)]
    fn keep_where(self, condition: Two) -> Two {
        // SAFETY: the target has NEON.
        self & Two(unsafe { vtstq_u64(condition.0, condition.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Two {
        // SAFETY: the target has NEON.
        Two(unsafe { vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u64(self.0))))) })
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: the target has NEON, and the slice has room for both lanes.
        unsafe { vst1q_u64(out[..2].as_mut_ptr(), self.0) }
    }
}

impl Cpu for Neon {
    type Lanes = Two;

    enter_with_features!();

    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        let (mover, opponent) = (Two::both_ways(discs.mover), Two::both_ways(discs.opponent));
        let inner = opponent & self.splat(!SIDE_FILES);
        let mut ends = self.splat(0);
        for (opponent, step) in [(inner, 1), (inner, 7), (opponent, 8), (inner, 9)] {
            let (up, _) = lanes::runs(mover, opponent, step);
            ends = ends | (up << step);
        }
        ends.join() & discs.empty()
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        let (mover, opponent) = (Two::both_ways(discs.mover), Two::both_ways(discs.opponent));
        let (ahead, turned) = (rays(square), rays(square.transform(Symmetry::Rotate180)));
        let mut flips = self.splat(0);
        for direction in 0..4 {
            let ray = Two::new(ahead.up[direction], turned.up[direction]);
            flips = flips | lanes::closed_run_up(self, mover, opponent, ray);
        }
        flips.join()
    }

    #[inline(always)]
    fn splat(self, bits: u64) -> Two {
        Two::new(bits, bits)
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Two {
        // SAFETY: the target has NEON, and the slice holds both lanes.
        Two(unsafe { vld1q_u64(lanes[..2].as_ptr()) })
    }

    #[inline(always)]
    fn take_moves(self, discs: Discs, squares: &mut u64) -> (Two, Two) {
        let taken = Two::new(take_lowest(squares), take_lowest(squares));
        (taken, self.flips_of_each(self.splat(discs.mover), self.splat(discs.opponent), taken))
    }
}
