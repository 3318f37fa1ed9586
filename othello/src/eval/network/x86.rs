//! The network's kernels for AVX2 and AVX-512.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::{
    EvalCpu,
    layout::{ACTIVATION_MAX, Row, WIDTH},
    move_patterns::{self, MOVE_SHAPES, MoveNumbers, MoveSets, SHAPE_SQUARES, SQUARES},
    patterns::{FIRST_ROWS, IMAGES, PATTERNS, PatternRows, TURNS, digit_square, seen_in},
    vector::{Register, forward_in, register},
};
use crate::board::{
    Discs,
    kernel::{avx2::Avx2, avx512::Avx512},
};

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

#[derive(Clone, Copy)]
struct Zmm<const VNNI: bool>(__m512i);

register! { const VNNI; Zmm<VNNI>, 1;
    load(row: &Row, _part: usize) -> Self { Self(_mm512_loadu_si512(row.as_ptr().cast())) }
    store(self, row: &mut Row, _part: usize) { _mm512_storeu_si512(row.as_mut_ptr().cast(), self.0) }
    splat(word: i32) -> Self { Self(_mm512_set1_epi32(word)) }
    saturating_add_bytes(self, other: Self) -> Self { Self(_mm512_adds_epi8(self.0, other.0)) }
    pool(self, sums: Self) -> Self {
        let rectified = _mm512_max_epi8(sums.0, _mm512_setzero_si512());
        Self(_mm512_add_epi8(self.0, _mm512_min_epi8(rectified, _mm512_set1_epi8(ACTIVATION_MAX))))
    }
    add_products(self, inputs: Self, weights: Self) -> Self {
        if VNNI {
            return Self(_mm512_dpbusd_epi32(self.0, inputs.0, weights.0));
        }
        self.add_words(Self(_mm512_madd_epi16(_mm512_maddubs_epi16(inputs.0, weights.0), _mm512_set1_epi16(1))))
    }
    add_words(self, other: Self) -> Self { Self(_mm512_add_epi32(self.0, other.0)) }
    weigh(self, floors: Self, weights: Self) -> i32 {
        _mm512_reduce_add_epi32(_mm512_mullo_epi32(_mm512_max_epi32(self.0, floors.0), weights.0))
    }
}

impl EvalCpu for Avx2 {
    forward_in!(__m256i);
}

/// Two bytes of the board for every pattern: where to read them, and what each is worth.
#[derive(Clone, Copy)]
struct Picks {
    squares: Row,
    worth: Row,
}

/// Two digits at a time, least significant first. Five pairs cover patterns of up to ten squares.
const DIGIT_PAIRS: [Picks; 5] = {
    let mut pairs = [Picks { squares: [0; WIDTH], worth: [0; WIDTH] }; 5];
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

/// One digit at a time, for a processor that picks only whole words. The other byte is worth nothing.
const DIGITS: [Picks; 9] = {
    let mut digits = [Picks { squares: [0; WIDTH], worth: [0; WIDTH] }; 9];
    let mut pattern = 0;
    while pattern < PATTERNS {
        let mut digit = 0;
        while let Some(square) = digit_square(pattern, digit) {
            digits[digit].squares[2 * pattern] = square.index() / 2;
            digits[digit].worth[2 * pattern + square.index() as usize % 2] = 3u8.pow((digit % LOW_DIGITS) as u32);
            digit += 1;
        }
        pattern += 1;
    }
    digits
};

/// The digits whose worth fits in a signed byte.
const LOW_DIGITS: usize = 5;

/// Two squares at a time for every pattern of moves, in the order of [`MoveNumbers`].
const MOVE_PAIRS: [Row; SQUARES / 2] = {
    let (mut pairs, mut place) = ([[0; WIDTH]; SQUARES / 2], 0);
    while place < IMAGES * MOVE_SHAPES * TURNS.len() * SQUARES {
        let (pattern, bit) = (place / SQUARES, place % SQUARES);
        let (word, turn) = (pattern / TURNS.len(), pattern % TURNS.len());
        let (image, shape) = (word / MOVE_SHAPES, word % MOVE_SHAPES);
        let set = if shape == MOVE_SHAPES - 1 { 64 } else { 0 };
        pairs[bit / 2][2 * pattern + bit % 2] =
            set + seen_in(image * TURNS.len() + turn, SHAPE_SQUARES[shape][bit]).index();
        place += 1;
    }
    pairs
};

impl<const ICE_LAKE: bool> EvalCpu for Avx512<ICE_LAKE> {
    #[inline(always)]
    fn pattern_rows(self, discs: Discs) -> PatternRows {
        let mut rows = PatternRows(FIRST_ROWS);
        // SAFETY: `self` proves AVX-512 with BW, and that of Ice Lake VBMI too; `rows` is one register long.
        unsafe {
            let digits = _mm512_mask_set1_epi8(_mm512_maskz_set1_epi8(discs.mover, 1), discs.opponent, 2);
            let mut sum = _mm512_loadu_si512(rows.0.as_ptr().cast());
            if ICE_LAKE {
                for (place, pair) in DIGIT_PAIRS.iter().enumerate() {
                    let picked = _mm512_permutexvar_epi8(Zmm::<true>::load(&pair.squares, 0).0, digits);
                    let value = _mm512_maddubs_epi16(picked, Zmm::<true>::load(&pair.worth, 0).0);
                    sum = _mm512_add_epi16(sum, _mm512_mullo_epi16(value, _mm512_set1_epi16(9i16.pow(place as u32))));
                }
            } else {
                let mut halves = [sum, _mm512_setzero_si512()];
                for (place, digit) in DIGITS.iter().enumerate() {
                    let picked = _mm512_permutexvar_epi16(Zmm::<false>::load(&digit.squares, 0).0, digits);
                    let value = _mm512_maddubs_epi16(picked, Zmm::<false>::load(&digit.worth, 0).0);
                    halves[place / LOW_DIGITS] = _mm512_add_epi16(halves[place / LOW_DIGITS], value);
                }
                let high = _mm512_mullo_epi16(halves[1], _mm512_set1_epi16(3i16.pow(LOW_DIGITS as u32)));
                sum = _mm512_add_epi16(halves[0], high);
            }
            _mm512_storeu_si512(rows.0.as_mut_ptr().cast(), sum);
        }
        rows
    }

    #[inline(always)]
    fn move_numbers(self, sets: MoveSets) -> MoveNumbers {
        if !ICE_LAKE {
            return move_patterns::numbers_by_shifts(sets);
        }
        let mut words = [0; WIDTH / size_of::<u64>()];
        // SAFETY: `self` proves AVX-512 with BW and VBMI; `words` is one register long.
        unsafe {
            let mut bytes = [_mm512_setzero_si512(); 2];
            for (bytes, (own, other)) in bytes.iter_mut().zip([sets.legal, sets.quiet]) {
                *bytes = _mm512_or_si512(_mm512_maskz_set1_epi8(own, 1), _mm512_maskz_set1_epi8(other, 1 << SQUARES));
            }
            let mut sum = _mm512_setzero_si512();
            for (place, pair) in MOVE_PAIRS.iter().enumerate() {
                let picked = _mm512_permutex2var_epi8(bytes[0], Zmm::<true>::load(pair, 0).0, bytes[1]);
                let worth = _mm512_set1_epi16(i16::from_le_bytes([1, 2]) << (2 * place));
                sum = _mm512_add_epi16(sum, _mm512_maddubs_epi16(picked, worth));
            }
            _mm512_storeu_si512(words.as_mut_ptr().cast(), sum);
        }
        let images = words.as_chunks().0;
        [images[0], images[1]]
    }

    forward_in!(Zmm<ICE_LAKE>);
}
