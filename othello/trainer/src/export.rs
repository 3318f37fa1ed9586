//! Rounds the model into the engine's weights file.

use othello::training::{
    DISC,
    layout::{
        ACTIVATION_MAX, GROUP, HEAD_BIAS_ROW, HEAD_OUTPUT_ROW, HEAD_ROWS, HEADS, HEADS_START, MEANS_START,
        OUTPUT_SHIFT, PROBCUT_STEPS_PER_DISC, ROWS, Row, SHALLOW_DEPTHS, SPREADS_START, UNITS, VOLATILITY_ONE,
        VOLATILITY_UNIT, WIDTH, probcut_cell,
    },
};

use crate::{
    model::{Head, Model, OUTPUT_DISCS},
    probcut::Depths,
    samples::Sample,
};

/// The integer for an activation of 1.
pub const ONE: f32 = ACTIVATION_MAX as f32;
/// The integer for an output weight of 1.
pub const OUTPUT_STEPS: f32 = OUTPUT_DISCS * (DISC << OUTPUT_SHIFT) as f32 / ONE;
/// The integer for a weight of 1 in the unit of volatility.
pub const VOLATILITY_STEPS: f32 = VOLATILITY_ONE as f32 / ONE;
/// Two pooled activations times this still fit in the 16 bits that AVX2 sums them in.
const HEAD_WEIGHT_MAX: f32 = 64.0;

/// `difference` gives ProbCut's mean and standard deviation, in discs.
pub fn weights_file(model: &Model, samples: &[Sample], difference: impl Fn(Depths) -> (f32, f32)) -> Vec<u8> {
    let mut rows = vec![[0; WIDTH]; ROWS];
    for (row, values) in rows.iter_mut().zip(&model.rows) {
        *row = values.0.map(|value| ((value * ONE).round() as i8).cast_unsigned());
    }
    let heads = rows[HEADS_START..].as_chunks_mut::<HEAD_ROWS>().0;
    for ((out, head), typical) in heads.iter_mut().zip(&model.heads).zip(mean_inputs(model, samples)) {
        write_head(head, &typical, out);
    }
    for empties in 1..=64 {
        for deep in 1..=empties {
            for shallow in 0..deep.min(SHALLOW_DEPTHS as u32) {
                let (row, column) = probcut_cell(empties, shallow, deep);
                let (mean, spread) = difference(Depths { empties, shallow, deep });
                rows[SPREADS_START + row][column] = (spread * PROBCUT_STEPS_PER_DISC as f32).ceil() as u8;
                rows[MEANS_START + row][column] =
                    ((mean * PROBCUT_STEPS_PER_DISC as f32).round() as i8).cast_unsigned();
            }
        }
    }
    rows.into_flattened()
}

/// The mean pooled activations that reach each head.
fn mean_inputs(model: &Model, samples: &[Sample]) -> Vec<[f32; WIDTH]> {
    let mut totals = vec![([0.0; WIDTH], 0.0f32); HEADS];
    for &sample in samples.iter().take(200_000) {
        let inputs = sample.inputs();
        let (sums, count) = &mut totals[inputs.head];
        sums.iter_mut().zip(model.forward(&inputs).pooled.0).for_each(|(sum, value)| *sum += value);
        *count += 1.0;
    }
    totals.into_iter().map(|(sums, count)| sums.map(|sum| sum / count.max(1.0))).collect()
}

fn write_head(head: &Head, typical: &[f32; WIDTH], out: &mut [Row; HEAD_ROWS]) {
    for unit in 0..UNITS {
        let weights = head.by_unit[unit].0;
        let scale = match unit {
            VOLATILITY_UNIT => VOLATILITY_STEPS,
            // The output's weight makes up for any scale, so each uses the whole range.
            _ => HEAD_WEIGHT_MAX / weights.iter().fold(0.05f32, |most, weight| most.max(weight.abs())),
        };
        let mut bias = head.bias.0[unit] * scale;
        for (input, weight) in weights.into_iter().enumerate() {
            let rounded = (weight * scale).round().clamp(-HEAD_WEIGHT_MAX, HEAD_WEIGHT_MAX);
            out[input / GROUP][unit * GROUP + input % GROUP] = (rounded as i8).cast_unsigned();
            // The bias makes up for what rounding takes from a typical input.
            bias += (weight * scale - rounded) * typical[input];
        }
        let output = head.output.0[unit] * OUTPUT_STEPS / scale;
        for (row, value) in [(HEAD_BIAS_ROW, bias * ONE), (HEAD_OUTPUT_ROW, output)] {
            out[row].as_chunks_mut().0[unit] = (value.round() as i32).to_le_bytes();
        }
    }
}
