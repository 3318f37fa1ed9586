//! The AVX-512 kernel: eight boards to a register.

use core::arch::x86_64::*;

use super::{
    Cpu,
    avx2::{Avx2, Four},
    enter_with_features,
    lanes::{Lanes, closed_run_up, lane_operators},
    rays::rays,
    sliding::{self, Sliding},
    x86_proof,
};
use crate::board::{Discs, Square};

x86_proof!(Avx512: "avx2", "bmi1", "bmi2", "lzcnt", "popcnt", "avx512f", "avx512bw", "avx512cd", "avx512dq",
    "avx512vl", "avx512vbmi", "avx512vbmi2", "avx512vnni", "avx512vpopcntdq");

#[derive(Clone, Copy)]
pub(crate) struct Eight(__m512i);

lane_operators! { Eight:
    BitAnd<Eight> bitand |a, b| _mm512_and_si512(a.0, b.0);
    BitOr<Eight> bitor |a, b| _mm512_or_si512(a.0, b.0);
    BitXor<Eight> bitxor |a, b| _mm512_xor_si512(a.0, b.0);
    Add<Eight> add |a, b| _mm512_add_epi64(a.0, b.0);
    Sub<Eight> sub |a, b| _mm512_sub_epi64(a.0, b.0);
    Shl<usize> shl |a, bits| _mm512_sll_epi64(a.0, _mm_cvtsi32_si128(bits as i32));
    Shr<usize> shr |a, bits| _mm512_srl_epi64(a.0, _mm_cvtsi32_si128(bits as i32));
    Shl<Eight> shl |a, bits| _mm512_sllv_epi64(a.0, bits.0);
    Shr<Eight> shr |a, bits| _mm512_srlv_epi64(a.0, bits.0);
    ! |a| _mm512_xor_si512(a.0, _mm512_set1_epi64(-1))
}

impl Lanes for Eight {
    const WIDTH: usize = 8;

    #[inline(always)]
    fn keep_where(self, condition: Eight) -> Eight {
        // SAFETY: an `Eight` proves AVX-512.
        Eight(unsafe { _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(condition.0, condition.0), self.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Eight {
        // SAFETY: an `Eight` proves AVX-512 with VPOPCNTDQ.
        Eight(unsafe { _mm512_popcnt_epi64(self.0) })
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

impl Sliding for Eight {
    #[inline(always)]
    fn closed_run_down(mover: Eight, opponent: Eight, ray: Eight, _step: usize) -> Eight {
        // SAFETY: an `Eight` proves AVX-512 with CD.
        unsafe {
            let distance = Eight(_mm512_lzcnt_epi64((ray & !opponent).0));
            let (nearest, shadow) =
                (Eight(_mm512_set1_epi64(i64::MIN)) >> distance, Eight(_mm512_set1_epi64(-1)) >> distance);
            (ray & !shadow).keep_where(nearest & mover)
        }
    }
}

impl Avx512 {
    #[inline(always)]
    fn avx2(self) -> Avx2 {
        // SAFETY: the features behind `self` include all those of `Avx2`.
        unsafe { Avx2::assume() }
    }
}

impl Cpu for Avx512 {
    type Lanes = Eight;

    enter_with_features!(
        "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,avx512vnni,avx512vpopcntdq"
    );

    #[inline(always)]
    fn moves(self, discs: Discs) -> u64 {
        self.avx2().moves(discs)
    }

    #[cfg(feature = "alloc")]
    #[inline(always)]
    fn moves_of_both(self, discs: Discs) -> (u64, u64) {
        let (mover, opponent) = (self.splat(discs.mover).0, self.splat(discs.opponent).0);
        // SAFETY: `self` proves AVX-512.
        unsafe {
            let movers = Eight(_mm512_mask_blend_epi64(0xf0, mover, opponent));
            let opponents = Eight(_mm512_mask_blend_epi64(0xf0, opponent, mover));
            let ends = super::lanes::moves_by_direction(self, movers, opponents).0;
            let (own, other) = (Four(_mm512_castsi512_si256(ends)), Four(_mm512_extracti64x4_epi64::<1>(ends)));
            (own.union() & discs.empty(), other.union() & discs.empty())
        }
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

    #[inline(always)]
    fn splat(self, bits: u64) -> Eight {
        // SAFETY: `self` proves AVX-512.
        Eight(unsafe { _mm512_set1_epi64(bits as i64) })
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> Eight {
        // SAFETY: `self` proves AVX-512, and the slice is one register long.
        Eight(unsafe { _mm512_loadu_si512(lanes[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn flips_of_each(self, mover: Eight, opponent: Eight, squares: Eight) -> Eight {
        sliding::flips(self, mover, opponent, (squares - self.splat(1)).count_ones())
    }

    #[inline(always)]
    fn take_moves(self, discs: Discs, squares: &mut u64) -> (Eight, Eight) {
        // SAFETY: `self` proves BMI2 and AVX-512 with VBMI2; `Square` is one byte, so `ALL` fills a register.
        let indexes = unsafe {
            let all = _mm512_loadu_si512(Square::ALL.as_ptr().cast());
            let packed = _mm512_mask_compress_epi8(_mm512_set1_epi8(64), *squares, all);
            *squares = _pdep_u64(!0xff, *squares);
            Eight(_mm512_cvtepu8_epi64(_mm512_castsi512_si128(packed)))
        };
        (self.splat(1) << indexes, sliding::flips(self, self.splat(discs.mover), self.splat(discs.opponent), indexes))
    }
}
