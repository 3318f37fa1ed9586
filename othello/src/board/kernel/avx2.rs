//! The AVX2 kernel: four directions, or four boards, to a register.

use core::{
    arch::x86_64::*,
    ops::{Add, Shr},
};

use super::{
    Cpu, enter_with_features, has_x86_features,
    lanes::{Lanes, STEPS, closed_run_up, lane_operators, moves_by_direction},
    rays::rays,
    sliding::{self, Sliding},
};
use crate::board::{Discs, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Avx2(());

#[derive(Clone, Copy)]
pub(crate) struct Four(pub(super) __m256i);

lane_operators! { impl [] for Four:
    BitAnd<Four> bitand |a, b| _mm256_and_si256(a.0, b.0);
    BitOr<Four> bitor |a, b| _mm256_or_si256(a.0, b.0);
    BitXor<Four> bitxor |a, b| _mm256_xor_si256(a.0, b.0);
    Add<Four> add |a, b| _mm256_add_epi64(a.0, b.0);
    Sub<Four> sub |a, b| _mm256_sub_epi64(a.0, b.0);
    Shl<usize> shl |a, bits| _mm256_sll_epi64(a.0, _mm_cvtsi32_si128(bits as i32));
    Shr<usize> shr |a, bits| _mm256_srl_epi64(a.0, _mm_cvtsi32_si128(bits as i32));
    Shl<Four> shl |a, bits| _mm256_sllv_epi64(a.0, bits.0);
    Shr<Four> shr |a, bits| _mm256_srlv_epi64(a.0, bits.0);
    ! |a| _mm256_xor_si256(a.0, _mm256_set1_epi64x(-1))
}

impl Four {
    /// The union of the lanes.
    #[inline(always)]
    pub(super) fn union(self) -> u64 {
        // SAFETY: a `Four` proves AVX2.
        unsafe {
            let halves = _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
        }
    }

    /// All ones in the lanes where `self` is greater, as a signed number.
    #[inline(always)]
    fn exceeds(self, other: Four) -> Four {
        // SAFETY: a `Four` proves AVX2.
        Four(unsafe { _mm256_cmpgt_epi64(self.0, other.0) })
    }
}

impl Lanes for Four {
    const WIDTH: usize = 4;

    #[inline(always)]
    fn keep_where(self, condition: Four) -> Four {
        // SAFETY: a `Four` proves AVX2.
        Four(unsafe { _mm256_andnot_si256(_mm256_cmpeq_epi64(condition.0, _mm256_setzero_si256()), self.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Four {
        // SAFETY: a `Four` proves AVX2.
        unsafe {
            let nibble_counts =
                _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibble = Four(_mm256_set1_epi8(0xf));
            let low = _mm256_shuffle_epi8(nibble_counts, (self & nibble).0);
            let high = _mm256_shuffle_epi8(nibble_counts, ((self >> 4) & nibble).0);
            Four(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        }
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn least_word(self) -> u16 {
        // SAFETY: a `Four` proves AVX2.
        unsafe {
            let words = _mm256_or_si256(self.0, _mm256_set1_epi64x(!0xffff));
            let halves = _mm_min_epu16(_mm256_castsi256_si128(words), _mm256_extracti128_si256::<1>(words));
            _mm_cvtsi128_si32(_mm_minpos_epu16(halves)) as u16
        }
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: a `Four` proves AVX2, and the slice has room for it.
        unsafe { _mm256_storeu_si256(out[..4].as_mut_ptr().cast(), self.0) }
    }
}

impl Sliding for Four {
    #[inline(always)]
    fn closed_run_down(mover: Four, opponent: Four, ray: Four, step: usize) -> Four {
        closed_run_down(mover, opponent, ray, step)
    }
}

/// [`Sliding::closed_run_down`], with one step for all lanes or one for each.
#[inline(always)]
fn closed_run_down<S: Copy + Add<Output = S>>(mover: Four, opponent: Four, ray: Four, step: S) -> Four
where
    Four: Shr<S, Output = Four>,
{
    let (blockers, double) = (ray & !opponent, step + step);
    let mut shadow = blockers | (blockers >> step);
    shadow = shadow | (shadow >> double);
    shadow = shadow | (shadow >> (double + double));
    // The nearest blocker is the highest bit, so it is the mover's when theirs make the larger number.
    ray & !shadow & (ray & mover).exceeds(blockers & !mover)
}

impl Avx2 {
    pub(crate) fn detect() -> Option<Avx2> {
        has_x86_features!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt").then_some(Avx2(()))
    }

    /// # Safety
    /// The processor must have the features that [`Avx2::detect`] looks for.
    pub(super) const unsafe fn assume() -> Avx2 {
        Avx2(())
    }
}

impl Cpu for Avx2 {
    type Lanes = Four;

    enter_with_features!("avx2,bmi1,bmi2,lzcnt,popcnt");

    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        moves_by_direction(self, self.splat(discs.mover), self.splat(discs.opponent)).union() & discs.empty()
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn loud_ends_of_both(self, discs: Discs, calm: u64) -> (u64, u64) {
        use super::lanes::loud_ends_by_direction as loud_ends;
        let (mover, opponent) = (self.splat(discs.mover), self.splat(discs.opponent));
        (loud_ends(self, mover, opponent, calm).union(), loud_ends(self, opponent, mover, calm).union())
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        let (mover, opponent) = (self.splat(discs.mover), self.splat(discs.opponent));
        let rays = rays(square);

        let up = closed_run_up(self, mover, opponent, self.load(&rays.up));
        (up | closed_run_down(mover, opponent, self.load(&rays.down), self.load(&STEPS))).union()
    }

    #[cfg(feature = "std")]
    #[inline(always)]
    fn nth_bit(self, mask: u64, rank: u64) -> u8 {
        // SAFETY: `self` proves BMI2.
        unsafe { _pdep_u64(1 << (rank % 64), mask) }.trailing_zeros() as u8
    }

    #[inline(always)]
    fn splat(self, bits: u64) -> Four {
        // SAFETY: `self` proves AVX2.
        Four(unsafe { _mm256_set1_epi64x(bits as i64) })
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Four {
        // SAFETY: `self` proves AVX2, and the slice is one register long.
        Four(unsafe { _mm256_loadu_si256(lanes[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn flips_of_each(self, mover: Four, opponent: Four, squares: Four) -> Four {
        sliding::flips(self, mover, opponent, (squares - self.splat(1)).count_ones())
    }

    #[inline(always)]
    fn take_moves(self, discs: Discs, squares: &mut u64) -> (Four, Four) {
        let mut packed = 0;
        for lane in 0..Four::WIDTH {
            packed |= squares.trailing_zeros() << (8 * lane);
            *squares &= squares.wrapping_sub(1);
        }
        // SAFETY: `self` proves AVX2.
        let indexes = Four(unsafe { _mm256_cvtepu8_epi64(_mm_cvtsi32_si128(packed as i32)) });
        (self.splat(1) << indexes, sliding::flips(self, self.splat(discs.mover), self.splat(discs.opponent), indexes))
    }
}
