//! The network's kernels for AVX2 and AVX-512.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::{
    EvalCpu,
    layout::{
        ACTIVATION_MAX, GROUP, HEAD_BIAS_ROW, HEAD_OUTPUT_ROW, HEAD_ROWS, PATTERNS, ROWS, Row, SHAPES, UNITS, WIDTH,
    },
    patterns::{FIRST_ROWS, digit_square},
};
use crate::board::{
    Discs,
    kernel::{avx2::Avx2, avx512::Avx512},
};

/// A register that holds all or half of a row.
///
/// # Safety
/// Every function needs the instruction set of the register.
trait Register: Copy {
    const PER_ROW: usize;

    unsafe fn load(row: &Row, part: usize) -> Self;
    unsafe fn store(self, row: &mut Row, part: usize);
    unsafe fn splat(word: i32) -> Self;
    unsafe fn saturating_add_bytes(self, other: Self) -> Self;
    /// Adds `sums`, clipped to the range of an activation, to `self`.
    unsafe fn pool(self, sums: Self) -> Self;
    /// Adds to each word the products of its four unsigned `inputs` and signed `weights`.
    unsafe fn add_products(self, inputs: Self, weights: Self) -> Self;
    unsafe fn add_words(self, other: Self) -> Self;
    /// The sum of the words, each raised to its floor and multiplied by its weight.
    unsafe fn weigh(self, floors: Self, weights: Self) -> i32;
}

/// The least value of each unit, as little-endian words: none for the first, and zero for the rest.
const FLOORS: Row = {
    let mut floors = [0; WIDTH];
    floors[3] = 0x80;
    floors
};

/// # Safety
/// Needs the instruction set of `R`.
#[inline(always)]
unsafe fn forward<R: Register>(
    weights: &[Row; ROWS],
    context: [usize; 3],
    patterns: &[u16; PATTERNS],
    head: &[Row; HEAD_ROWS],
) -> i32 {
    // SAFETY: the caller vouches for the instruction set, and the unchecked rows are held below `ROWS`.
    unsafe {
        let zero = R::splat(0);
        let (mut shared, mut pools) = ([zero; 2], [zero; 2]);
        for row in context {
            add_row(&mut shared, &weights[row]);
        }
        // One vector minimum stands in for 32 bounds checks. Passing it through memory keeps the
        // compiler from picking each number out of the register, which costs more than a load.
        let mut in_bounds = *patterns;
        for row in &mut in_bounds {
            *row = (*row).min(ROWS as u16 - 1);
        }
        for view in core::hint::black_box(&in_bounds).as_chunks::<SHAPES>().0 {
            let mut sums = shared;
            for &row in view {
                add_row(&mut sums, weights.get_unchecked(usize::from(row)));
            }
            for part in 0..R::PER_ROW {
                pools[part] = pools[part].pool(sums[part]);
            }
        }
        let mut pooled = [0; WIDTH];
        for (part, pool) in pools[..R::PER_ROW].iter().enumerate() {
            pool.store(&mut pooled, part);
        }
        // Broadcasts from memory cost less than the shuffles that the compiler would put in their place.
        let groups = core::hint::black_box(&pooled).as_chunks::<GROUP>().0;

        let mut output = 0i32;
        for part in 0..R::PER_ROW {
            // Four sums run side by side, because each product takes several cycles.
            let mut units = [R::load(&head[HEAD_BIAS_ROW], part), zero, zero, zero];
            for group in 0..WIDTH / GROUP {
                let inputs = R::splat(i32::from_le_bytes(groups[group]));
                units[group % 4] = units[group % 4].add_products(inputs, R::load(&head[group], part));
            }
            let units = units[0].add_words(units[1]).add_words(units[2].add_words(units[3]));
            output = output.wrapping_add(units.weigh(R::load(&FLOORS, part), R::load(&head[HEAD_OUTPUT_ROW], part)));
        }
        output
    }
}

/// # Safety
/// Needs the instruction set of `R`.
#[inline(always)]
unsafe fn add_row<R: Register>(sums: &mut [R; 2], row: &Row) {
    for (part, sum) in sums[..R::PER_ROW].iter_mut().enumerate() {
        // SAFETY: the caller vouches for the instruction set.
        *sum = unsafe { sum.saturating_add_bytes(R::load(row, part)) };
    }
}

const _: () = assert!(UNITS * GROUP == WIDTH);

macro_rules! register {
    ($register:ty, $per_row:literal; $($name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)+) => {
        impl Register for $register {
            const PER_ROW: usize = $per_row;

            $(#[inline(always)]
            unsafe fn $name($($parameters)*) $(-> $result)? {
                // SAFETY: the caller vouches for the instruction set, and memory is reached through checked slices.
                unsafe { $body }
            })+
        }
    };
}

register! { __m256i, 2;
    load(row: &Row, part: usize) -> Self { _mm256_loadu_si256(row[32 * part..][..32].as_ptr().cast()) }
    store(self, row: &mut Row, part: usize) { _mm256_storeu_si256(row[32 * part..][..32].as_mut_ptr().cast(), self) }
    splat(word: i32) -> Self { _mm256_set1_epi32(word) }
    saturating_add_bytes(self, other: Self) -> Self { _mm256_adds_epi8(self, other) }
    pool(self, sums: Self) -> Self {
        let rectified = _mm256_max_epi8(sums, _mm256_setzero_si256());
        _mm256_add_epi8(self, _mm256_min_epi8(rectified, _mm256_set1_epi8(ACTIVATION_MAX)))
    }
    add_products(self, inputs: Self, weights: Self) -> Self {
        // The trainer keeps a head's weights within 64 of zero, so these pairs never saturate.
        _mm256_add_epi32(self, _mm256_madd_epi16(_mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1)))
    }
    add_words(self, other: Self) -> Self { _mm256_add_epi32(self, other) }
    weigh(self, floors: Self, weights: Self) -> i32 {
        let terms = _mm256_mullo_epi32(_mm256_max_epi32(self, floors), weights);
        let four = _mm_add_epi32(_mm256_castsi256_si128(terms), _mm256_extracti128_si256::<1>(terms));
        let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
        _mm_cvtsi128_si32(two).wrapping_add(_mm_extract_epi32::<1>(two))
    }
}

register! { __m512i, 1;
    load(row: &Row, _part: usize) -> Self { _mm512_loadu_si512(row.as_ptr().cast()) }
    store(self, row: &mut Row, _part: usize) { _mm512_storeu_si512(row.as_mut_ptr().cast(), self) }
    splat(word: i32) -> Self { _mm512_set1_epi32(word) }
    saturating_add_bytes(self, other: Self) -> Self { _mm512_adds_epi8(self, other) }
    pool(self, sums: Self) -> Self {
        let rectified = _mm512_max_epi8(sums, _mm512_setzero_si512());
        _mm512_add_epi8(self, _mm512_min_epi8(rectified, _mm512_set1_epi8(ACTIVATION_MAX)))
    }
    add_products(self, inputs: Self, weights: Self) -> Self { _mm512_dpbusd_epi32(self, inputs, weights) }
    add_words(self, other: Self) -> Self { _mm512_add_epi32(self, other) }
    weigh(self, floors: Self, weights: Self) -> i32 {
        _mm512_reduce_add_epi32(_mm512_mullo_epi32(_mm512_max_epi32(self, floors), weights))
    }
}

impl EvalCpu for Avx2 {
    #[inline(always)]
    fn forward(
        self,
        weights: &[Row; ROWS],
        context: [usize; 3],
        patterns: &[u16; PATTERNS],
        head: &[Row; HEAD_ROWS],
    ) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe { forward::<__m256i>(weights, context, patterns, head) }
    }
}

/// Two digits of every pattern: the squares to read, and what each is worth beside the other.
#[derive(Clone, Copy)]
struct DigitPair {
    squares: Row,
    worth: Row,
}

/// Least significant first. Five pairs cover patterns of up to ten squares.
const DIGIT_PAIRS: [DigitPair; 5] = {
    let mut pairs = [DigitPair { squares: [0; WIDTH], worth: [0; WIDTH] }; 5];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let mut digit = 0;
        while let Some(square) = digit_square(pattern, digit) {
            let pair = &mut pairs[digit / 2];
            pair.squares[2 * pattern + digit % 2] = square.index();
            pair.worth[2 * pattern + digit % 2] = if digit % 2 == 0 { 1 } else { 3 };
            digit += 1;
        }
        pattern += 1;
    }
    pairs
};

impl EvalCpu for Avx512 {
    #[inline(always)]
    fn pattern_rows(self, discs: Discs) -> [u16; PATTERNS] {
        let mut rows = FIRST_ROWS;
        // SAFETY: `self` proves AVX-512 with BW and VBMI, and `rows` is one register long.
        unsafe {
            let digits = _mm512_mask_set1_epi8(_mm512_maskz_set1_epi8(discs.mover, 1), discs.opponent, 2);
            let mut sum = _mm512_loadu_si512(rows.as_ptr().cast());
            for (place, pair) in DIGIT_PAIRS.iter().enumerate() {
                let picked = _mm512_permutexvar_epi8(Register::load(&pair.squares, 0), digits);
                let value = _mm512_maddubs_epi16(picked, Register::load(&pair.worth, 0));
                sum = _mm512_add_epi16(sum, _mm512_mullo_epi16(value, _mm512_set1_epi16(9i16.pow(place as u32))));
            }
            _mm512_storeu_si512(rows.as_mut_ptr().cast(), sum);
        }
        rows
    }

    #[inline(always)]
    fn forward(
        self,
        weights: &[Row; ROWS],
        context: [usize; 3],
        patterns: &[u16; PATTERNS],
        head: &[Row; HEAD_ROWS],
    ) -> i32 {
        // SAFETY: `self` proves AVX-512 with BW and VNNI.
        unsafe { forward::<__m512i>(weights, context, patterns, head) }
    }
}
