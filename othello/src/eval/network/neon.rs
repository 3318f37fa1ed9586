//! The network's kernel for NEON.
#![allow(unsafe_code)]

use core::arch::aarch64::*;

use super::{
    EvalCpu,
    layout::{ACTIVATION_MAX, Row},
    vector::{Register, forward_in, register},
};
use crate::board::kernel::neon::Neon;

register! { int8x16_t, 4;
    load(row: &Row, part: usize) -> Self { vld1q_s8(row[16 * part..][..16].as_ptr().cast()) }
    store(self, row: &mut Row, part: usize) { vst1q_s8(row[16 * part..][..16].as_mut_ptr().cast(), self) }
    splat(word: i32) -> Self { vreinterpretq_s8_s32(vdupq_n_s32(word)) }
    saturating_add_bytes(self, other: Self) -> Self { vqaddq_s8(self, other) }
    pool(self, sums: Self) -> Self {
        vaddq_s8(self, vminq_s8(vmaxq_s8(sums, vdupq_n_s8(0)), vdupq_n_s8(ACTIVATION_MAX)))
    }
    add_products(self, inputs: Self, weights: Self) -> Self {
        // Both halves hold the same inputs.
        let inputs = vreinterpretq_s16_u16(vmovl_u8(vreinterpret_u8_s8(vget_low_s8(inputs))));
        let low = vmulq_s16(inputs, vmovl_s8(vget_low_s8(weights)));
        let high = vmulq_s16(inputs, vmovl_high_s8(weights));
        vreinterpretq_s8_s32(vpadalq_s16(vreinterpretq_s32_s8(self), vpaddq_s16(low, high)))
    }
    add_words(self, other: Self) -> Self {
        vreinterpretq_s8_s32(vaddq_s32(vreinterpretq_s32_s8(self), vreinterpretq_s32_s8(other)))
    }
    weigh(self, floors: Self, weights: Self) -> i32 {
        let active = vmaxq_s32(vreinterpretq_s32_s8(self), vreinterpretq_s32_s8(floors));
        vaddvq_s32(vmulq_s32(active, vreinterpretq_s32_s8(weights)))
    }
}

impl EvalCpu for Neon {
    forward_in!(int8x16_t);
}
