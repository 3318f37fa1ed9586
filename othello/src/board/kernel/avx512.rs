//! The AVX-512 kernel: eight boards to a register.

use core::arch::x86_64::*;

use super::{
    Cpu,
    avx2::{Avx2, Four},
    enter_with_features, has_x86_features,
    lanes::{Lanes, closed_run_up, lane_operators},
    rays::rays,
    sliding::{self, Sliding},
};
use crate::board::{Discs, Square};

/// `ICE_LAKE` adds VBMI, VBMI2, VNNI and VPOPCNTDQ, which the Xeons before that one lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Avx512<const ICE_LAKE: bool>(());

#[derive(Clone, Copy)]
pub(crate) struct Eight<const ICE_LAKE: bool>(__m512i);

lane_operators! { impl [const ICE_LAKE: bool] for Eight<ICE_LAKE>:
    BitAnd<Self> bitand |a, b| _mm512_and_si512(a.0, b.0);
    BitOr<Self> bitor |a, b| _mm512_or_si512(a.0, b.0);
    BitXor<Self> bitxor |a, b| _mm512_xor_si512(a.0, b.0);
    Add<Self> add |a, b| _mm512_add_epi64(a.0, b.0);
    Sub<Self> sub |a, b| _mm512_sub_epi64(a.0, b.0);
    Shl<usize> shl |a, bits| _mm512_sll_epi64(a.0, _mm_cvtsi32_si128(bits as i32));
    Shr<usize> shr |a, bits| _mm512_srl_epi64(a.0, _mm_cvtsi32_si128(bits as i32));
    Shl<Self> shl |a, bits| _mm512_sllv_epi64(a.0, bits.0);
    Shr<Self> shr |a, bits| _mm512_srlv_epi64(a.0, bits.0);
    ! |a| _mm512_xor_si512(a.0, _mm512_set1_epi64(-1))
}

#[cfg(feature = "alloc")]
impl<const ICE_LAKE: bool> Eight<ICE_LAKE> {
    #[inline(always)]
    fn union_of_each_half(self) -> (u64, u64) {
        // SAFETY: an `Eight` proves AVX-512.
        unsafe { (Four(_mm512_castsi512_si256(self.0)).union(), Four(_mm512_extracti64x4_epi64::<1>(self.0)).union()) }
    }
}

impl<const ICE_LAKE: bool> Lanes for Eight<ICE_LAKE> {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn keep_where(self, condition: Self) -> Self {
        // SAFETY: an `Eight` proves AVX-512.
        Self(unsafe { _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(condition.0, condition.0), self.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // SAFETY: an `Eight` proves AVX-512 with BW, and that of Ice Lake VPOPCNTDQ too.
        unsafe {
            if ICE_LAKE {
                return Self(_mm512_popcnt_epi64(self.0));
            }
            let nibble_counts = _mm512_broadcast_i32x4(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let nibble = Self(_mm512_set1_epi8(0xf));
            let low = _mm512_shuffle_epi8(nibble_counts, (self & nibble).0);
            let high = _mm512_shuffle_epi8(nibble_counts, ((self >> 4) & nibble).0);
            Self(_mm512_sad_epu8(_mm512_add_epi8(low, high), _mm512_setzero_si512()))
        }
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn least_word(self) -> u16 {
        // SAFETY: an `Eight` proves AVX-512.
        unsafe { _mm_cvtsi128_si32(_mm_minpos_epu16(_mm512_cvtepi64_epi16(self.0))) as u16 }
    }

    #[inline(always)]
    fn store(self, out: &mut [u64]) {
        // SAFETY: an `Eight` proves AVX-512, and the slice has room for it.
        unsafe { _mm512_storeu_si512(out[..8].as_mut_ptr().cast(), self.0) }
    }
}

impl<const ICE_LAKE: bool> Sliding for Eight<ICE_LAKE> {
    #[inline(always)]
    fn closed_run_down(mover: Self, opponent: Self, ray: Self, _step: usize) -> Self {
        // SAFETY: an `Eight` proves AVX-512 with CD.
        unsafe {
            let distance = Self(_mm512_lzcnt_epi64((ray & !opponent).0));
            let (nearest, shadow) =
                (Self(_mm512_set1_epi64(i64::MIN)) >> distance, Self(_mm512_set1_epi64(-1)) >> distance);
            (ray & !shadow).keep_where(nearest & mover)
        }
    }
}

impl<const ICE_LAKE: bool> Avx512<ICE_LAKE> {
    pub(crate) fn detect() -> Option<Self> {
        let has_base = has_x86_features!("avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl");
        let has_extras = has_x86_features!("avx512vbmi", "avx512vbmi2", "avx512vnni", "avx512vpopcntdq");
        Avx2::detect().filter(|_| has_base && (has_extras || !ICE_LAKE)).map(|_| Self(()))
    }

    /// The indexes of the lowest eight `squares`, in the low bytes. Spare ones are 64.
    #[inline(always)]
    fn lowest_indexes(self, squares: u64) -> __m128i {
        // SAFETY: `self` proves BMI2, and that of Ice Lake VBMI2; `Square` is one byte, so `ALL` fills a register.
        unsafe {
            if ICE_LAKE {
                let all = _mm512_loadu_si512(Square::ALL.as_ptr().cast());
                return _mm512_castsi512_si128(_mm512_mask_compress_epi8(_mm512_set1_epi8(64), squares, all));
            }
            let (mut packed, mut left) = (0, squares);
            for lane in 0..8 {
                packed |= i64::from(left.trailing_zeros()) << (8 * lane);
                left &= left.wrapping_sub(1);
            }
            _mm_cvtsi64_si128(packed)
        }
    }

    /// The mover's discs in the first four lanes, and the opponent's in the others.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn both_sides(self, discs: Discs) -> Eight<ICE_LAKE> {
        // SAFETY: `self` proves AVX-512.
        Eight(unsafe { _mm512_mask_blend_epi64(0xf0, self.splat(discs.mover).0, self.splat(discs.opponent).0) })
    }

    #[inline(always)]
    fn avx2(self) -> Avx2 {
        // SAFETY: the features behind `self` include all those of `Avx2`.
        unsafe { Avx2::assume() }
    }
}

impl<const ICE_LAKE: bool> Cpu for Avx512<ICE_LAKE> {
    type Lanes = Eight<ICE_LAKE>;

    enter_with_features!(if ICE_LAKE {
        "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vnni,avx512vpopcntdq"
    } else {
        "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl"
    });

    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        self.avx2().moves(discs)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn moves_of_both(self, discs: Discs) -> (u64, u64) {
        let (movers, opponents) = (self.both_sides(discs), self.both_sides(discs.passed()));
        let (own, other) = super::lanes::moves_by_direction(self, movers, opponents).union_of_each_half();
        (own & discs.empty(), other & discs.empty())
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn loud_ends_of_both(self, discs: Discs, calm: u64) -> (u64, u64) {
        let (movers, opponents) = (self.both_sides(discs), self.both_sides(discs.passed()));
        super::lanes::loud_ends_by_direction(self, movers, opponents, calm).union_of_each_half()
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> u64 {
        let avx2 = self.avx2();
        let (mover, opponent) = (avx2.splat(discs.mover), avx2.splat(discs.opponent));
        let rays = rays(square);

        let up = closed_run_up(avx2, mover, opponent, avx2.load(&rays.up));

        let ray = avx2.load(&rays.down);
        let blockers = ray & !opponent;
        // SAFETY: `self` proves AVX-512 with CD and VL.
        unsafe {
            let shadow = avx2.splat(u64::MAX) >> Four(_mm256_lzcnt_epi64(blockers.0));
            // The nearest blocker is the highest bit, so it is the mover's when theirs make the larger number.
            let closed = _mm256_cmpgt_epu64_mask((ray & mover).0, (blockers & !mover).0);
            Four(_mm256_mask_or_epi64(up.0, closed, up.0, (ray & !shadow).0)).union()
        }
    }

    #[cfg(feature = "std")]
    #[inline(always)]
    fn nth_bit(self, mask: u64, rank: u64) -> u8 {
        self.avx2().nth_bit(mask, rank)
    }

    #[inline(always)]
    fn splat(self, bits: u64) -> Self::Lanes {
        // SAFETY: `self` proves AVX-512.
        Eight(unsafe { _mm512_set1_epi64(bits as i64) })
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Self::Lanes {
        // SAFETY: `self` proves AVX-512, and the slice is one register long.
        Eight(unsafe { _mm512_loadu_si512(lanes[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn flips_of_each(self, mover: Self::Lanes, opponent: Self::Lanes, squares: Self::Lanes) -> Self::Lanes {
        // SAFETY: `self` proves AVX-512 with CD.
        let above = Eight(unsafe { _mm512_lzcnt_epi64(squares.0) });
        sliding::flips(self, mover, opponent, above ^ self.splat(63))
    }

    #[inline(always)]
    fn take_moves(self, discs: Discs, squares: &mut u64) -> (Self::Lanes, Self::Lanes) {
        // SAFETY: `self` proves BMI2 and AVX-512.
        let indexes = unsafe {
            let indexes = Eight(_mm512_cvtepu8_epi64(self.lowest_indexes(*squares)));
            *squares = _pdep_u64(!0xff, *squares);
            indexes
        };
        (self.splat(1) << indexes, sliding::flips(self, self.splat(discs.mover), self.splat(discs.opponent), indexes))
    }
}
