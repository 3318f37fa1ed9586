//! The network in plain integer code; the reference for the vector versions.

use super::{
    Image,
    layout::{
        ACTIVATION_MAX, GROUP, HEAD_BIAS_ROW, HEAD_OUTPUT_ROW, HEAD_ROWS, ROWS, Row, UNITS, VOLATILITY_UNIT, WIDTH,
    },
};

#[inline(always)]
fn add_row(sums: &mut [i8; WIDTH], row: &Row) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum = sum.saturating_add(weight.cast_signed());
    }
}

#[inline(always)]
fn words(row: &Row) -> [i32; UNITS] {
    core::array::from_fn(|unit| i32::from_le_bytes(row.as_chunks().0[unit]))
}

pub(super) fn pool(weights: &[Row; ROWS], context: [usize; 3], image: &Image) -> Row {
    let mut shared = [0; WIDTH];
    for row in context {
        add_row(&mut shared, &weights[row]);
    }

    let mut pooled = [0u8; WIDTH];
    for (discs, packed) in image.views() {
        let mut sums = shared;
        for row in discs.iter().map(|&row| usize::from(row)).chain(packed) {
            add_row(&mut sums, &weights[row]);
        }
        for (pool, sum) in pooled.iter_mut().zip(sums) {
            *pool = pool.wrapping_add(sum.clamp(0, ACTIVATION_MAX).cast_unsigned());
        }
    }
    pooled
}

pub(super) fn output(pooled: &Row, head: &[Row; HEAD_ROWS]) -> (i32, i32) {
    // One sum for each place in a row keeps the inner loop free of shuffles.
    let mut products = [0i32; WIDTH];
    for (inputs, row) in pooled.as_chunks::<GROUP>().0.iter().zip(head) {
        let repeated = [*inputs; UNITS];
        for ((sum, &input), weight) in products.iter_mut().zip(repeated.as_flattened()).zip(row) {
            *sum = sum.wrapping_add(i16::from(input).wrapping_mul(weight.cast_signed().into()).into());
        }
    }

    let (mut units, outputs) = (words(&head[HEAD_BIAS_ROW]), words(&head[HEAD_OUTPUT_ROW]));
    let mut output = 0i32;
    for (unit, group) in products.as_chunks::<GROUP>().0.iter().enumerate() {
        units[unit] = group.iter().fold(units[unit], |sum, &product| sum.wrapping_add(product));
        let active = if unit == 0 { units[unit] } else { units[unit].max(0) };
        output = output.wrapping_add(active.wrapping_mul(outputs[unit]));
    }
    (output, units[VOLATILITY_UNIT])
}
