//! The network's kernel for WebAssembly with SIMD. A module cannot test for that, so it is part of the portable kernel.
#![allow(unsafe_code, unused_unsafe)]

use core::arch::wasm32::*;

use super::{
    EvalCpu,
    layout::{ACTIVATION_MAX, Row},
    vector::{Register, forward_in, register},
};
use crate::board::kernel::portable::Portable;

register! { v128, 4;
    load(row: &Row, part: usize) -> Self { v128_load(row[16 * part..][..16].as_ptr().cast()) }
    store(self, row: &mut Row, part: usize) { v128_store(row[16 * part..][..16].as_mut_ptr().cast(), self) }
    splat(word: i32) -> Self { i32x4_splat(word) }
    saturating_add_bytes(self, other: Self) -> Self { i8x16_add_sat(self, other) }
    pool(self, sums: Self) -> Self {
        i8x16_add(self, i8x16_min(i8x16_max(sums, i8x16_splat(0)), i8x16_splat(ACTIVATION_MAX)))
    }
    add_products(self, inputs: Self, weights: Self) -> Self {
        let even = i32x4_dot_i16x8(v128_and(inputs, i16x8_splat(0xff)), i16x8_shr(i16x8_shl(weights, 8), 8));
        let odd = i32x4_dot_i16x8(u16x8_shr(inputs, 8), i16x8_shr(weights, 8));
        i32x4_add(self, i32x4_add(even, odd))
    }
    add_words(self, other: Self) -> Self { i32x4_add(self, other) }
    weigh(self, floors: Self, weights: Self) -> i32 {
        let terms = i32x4_mul(i32x4_max(self, floors), weights);
        let two = i32x4_add(terms, i32x4_shuffle::<2, 3, 2, 3>(terms, terms));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}

impl EvalCpu for Portable {
    forward_in!(v128);
}
