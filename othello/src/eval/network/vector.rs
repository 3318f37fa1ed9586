//! The network in vector registers of any width.
#![allow(unsafe_code)]

use super::{
    Image,
    layout::{GROUP, HEAD_BIAS_ROW, HEAD_OUTPUT_ROW, HEAD_ROWS, ROWS, Row, UNITS, VOLATILITY_UNIT, WIDTH},
};

const MOST_PER_ROW: usize = 4;

/// A register that holds a row, or a half or quarter of one.
///
/// # Safety
/// Every function needs the instruction set of the register.
pub(super) trait Register: Copy {
    const PER_ROW: usize;

    unsafe fn load(row: &Row, part: usize) -> Self;
    unsafe fn store(self, row: &mut Row, part: usize);
    unsafe fn splat(word: i32) -> Self;
    unsafe fn saturating_add_bytes(self, other: Self) -> Self;
    /// Adds `sums`, clipped to the range of an activation, to `self`.
    unsafe fn pool(self, sums: Self) -> Self;
    /// Adds to each word the products of its four unsigned `inputs` and signed `weights`.
    /// The trainer keeps a head's weights within 64 of zero, so a pair of products fits in 16 bits.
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
pub(super) unsafe fn pool<R: Register>(weights: &[Row; ROWS], context: [usize; 3], image: &Image) -> Row {
    // SAFETY: the caller vouches for the instruction set, and the rows of an `Image` are below `ROWS`.
    unsafe {
        let zero = R::splat(0);
        let (mut shared, mut pools) = ([zero; MOST_PER_ROW], [zero; MOST_PER_ROW]);
        for row in context {
            add_row(&mut shared, &weights[row]);
        }
        // Passing the numbers through memory keeps the compiler from picking each out of the register, which costs more.
        for (discs, packed) in core::hint::black_box(image).views() {
            let mut sums = shared;
            for &row in discs {
                add_row(&mut sums, weights.get_unchecked(usize::from(row)));
            }
            for row in packed {
                add_row(&mut sums, weights.get_unchecked(row));
            }
            for part in 0..R::PER_ROW {
                pools[part] = pools[part].pool(sums[part]);
            }
        }
        let mut pooled = [0; WIDTH];
        for (part, pool) in pools[..R::PER_ROW].iter().enumerate() {
            pool.store(&mut pooled, part);
        }
        pooled
    }
}

/// # Safety
/// Needs the instruction set of `R`.
#[inline(always)]
pub(super) unsafe fn output<R: Register>(pooled: &Row, head: &[Row; HEAD_ROWS]) -> (i32, i32) {
    // Broadcasts from memory cost less than the shuffles that the compiler would put in their place.
    let groups = core::hint::black_box(pooled).as_chunks::<GROUP>().0;
    // SAFETY: the caller vouches for the instruction set.
    unsafe {
        let (zero, mut output, mut all_units) = (R::splat(0), 0i32, [0; WIDTH]);
        for part in 0..R::PER_ROW {
            // Four sums run side by side, because each product takes several cycles. The inner
            // loop is short enough to be unrolled everywhere, which keeps them in registers.
            let mut units = [R::load(&head[HEAD_BIAS_ROW], part), zero, zero, zero];
            for first in (0..WIDTH / GROUP).step_by(units.len()) {
                for (group, sums) in (first..).zip(&mut units) {
                    let inputs = R::splat(i32::from_le_bytes(groups[group]));
                    *sums = sums.add_products(inputs, R::load(&head[group], part));
                }
            }
            let units = units[0].add_words(units[1]).add_words(units[2].add_words(units[3]));
            output = output.wrapping_add(units.weigh(R::load(&FLOORS, part), R::load(&head[HEAD_OUTPUT_ROW], part)));
            units.store(&mut all_units, part);
        }
        (output, i32::from_le_bytes(all_units.as_chunks().0[VOLATILITY_UNIT]))
    }
}

/// # Safety
/// Needs the instruction set of `R`.
#[inline(always)]
unsafe fn add_row<R: Register>(sums: &mut [R; MOST_PER_ROW], row: &Row) {
    for (part, sum) in sums[..R::PER_ROW].iter_mut().enumerate() {
        // SAFETY: the caller vouches for the instruction set.
        *sum = unsafe { sum.saturating_add_bytes(R::load(row, part)) };
    }
}

const _: () = assert!(UNITS * GROUP == WIDTH);

macro_rules! register {
    ($(const $flag:ident;)? $register:ty, $per_row:literal; $($name:ident($($parameters:tt)*) $(-> $result:ty)? $body:block)+) => {
        impl$(<const $flag: bool>)? Register for $register {
            const PER_ROW: usize = $per_row;

            $(#[inline(always)]
            unsafe fn $name($($parameters)*) $(-> $result)? {
                // SAFETY: the caller vouches for the instruction set, and memory is reached through checked slices.
                unsafe { $body }
            })+
        }
    };
}
pub(super) use register;

/// `EvalCpu::pool` and `EvalCpu::output` for a kernel whose instruction set has `$register`.
macro_rules! forward_in {
    ($register:ty) => {
        #[inline(always)]
        fn pool(self, weights: &[Row; super::ROWS], context: [usize; 3], image: &super::Image) -> Row {
            // SAFETY: `self` proves the register's instruction set.
            unsafe { super::vector::pool::<$register>(weights, context, image) }
        }

        #[inline(always)]
        fn output(self, pooled: &Row, head: &[Row; super::HEAD_ROWS]) -> (i32, i32) {
            // SAFETY: `self` proves the register's instruction set.
            unsafe { super::vector::output::<$register>(pooled, head) }
        }
    };
}
pub(super) use forward_in;
