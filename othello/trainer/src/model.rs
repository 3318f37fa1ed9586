//! The network in floating point, and one step of gradient descent on it.
//!
//! It mirrors the engine's integer network. An activation runs from 0 to 1 here.

use anyhow::{Result, ensure};
use othello::training::{
    Inputs,
    layout::{ACTIVATION_MAX, EMBEDDING_ROWS, HEADS, IMAGES, UNITS, VIEWS, VOLATILITY_UNIT, WIDTH},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// The discs in one unit of the output.
pub const OUTPUT_DISCS: f32 = 16.0;
/// An error beyond this many discs pulls no harder. It is first divided by the volatility, within these limits,
/// since a volatile board has a noisy label.
const ERROR_CAP: f32 = 3.0;
const VOLATILITIES: (f32, f32) = (0.4, 3.0);
/// How hard the volatility's error pulls beside the score's, and the most that an error counts for there.
const VOLATILITY_WEIGHT: f32 = 0.07;
const VOLATILITY_CAP: f32 = 6.0;
/// The part of each sample in a head's usual error.
const USUAL_ERROR_RATE: f32 = 0.0002;
/// A row's weights and a view's sums saturate at the range of a byte, as they do in the engine.
const BYTE: (f32, f32) = (i8::MIN as f32 / ACTIVATION_MAX as f32, i8::MAX as f32 / ACTIVATION_MAX as f32);
/// A head learns from its inputs less this share of their running mean, which lets it learn faster.
const CENTRING: f32 = 0.9;
/// The part of each sample in that mean.
const MEAN_RATE: f32 = 0.002;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector<const N: usize>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    const ZERO: Self = Vector([0.0; N]);

    #[inline(always)]
    fn add_scaled(&mut self, other: &Self, scale: f32) {
        for index in 0..N {
            self.0[index] += other.0[index] * scale;
        }
        // Without this the compiler vectorises the caller's loop instead, with slow gathers.
        std::hint::black_box(());
    }

    #[inline(always)]
    fn add_saturating(&mut self, other: &Self, scale: f32) {
        for index in 0..N {
            self.0[index] = (self.0[index] + other.0[index] * scale).clamp(BYTE.0, BYTE.1);
        }
        std::hint::black_box(());
    }
}

#[derive(Clone)]
pub struct Head {
    pub by_unit: [Vector<WIDTH>; UNITS],
    /// The same weights transposed, so that neither pass has to sum across a vector.
    by_input: [Vector<UNITS>; WIDTH],
    pub bias: Vector<UNITS>,
    pub output: Vector<UNITS>,
    mean_input: Vector<WIDTH>,
    /// In discs.
    usual_error: f32,
}

pub struct Model {
    pub rows: Vec<Vector<WIDTH>>,
    pub heads: Vec<Head>,
}

/// The values inside the network for one position.
pub struct Activations {
    views: [Vector<WIDTH>; VIEWS],
    pub pooled: Vector<WIDTH>,
    units: Vector<UNITS>,
    /// In discs.
    pub score: f32,
}

impl Model {
    pub fn untrained() -> Model {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        let mut head = Head {
            by_unit: [Vector::ZERO; UNITS],
            by_input: [Vector::ZERO; WIDTH],
            mean_input: Vector::ZERO,
            usual_error: 2.5,
            bias: Vector([0.1; UNITS]),
            output: Vector(std::array::from_fn(|unit| if unit % 2 == 0 { 0.4 } else { -0.4 })),
        };
        head.by_unit.iter_mut().flat_map(|unit| &mut unit.0).for_each(|weight| *weight = rng.random_range(-0.12..0.12));
        (head.bias.0[VOLATILITY_UNIT], head.output.0[VOLATILITY_UNIT]) = (1.0, 0.0);
        head.transpose();
        // A small positive start keeps every unit inside its clipping range, where it can learn.
        let mut row = || Vector(std::array::from_fn(|_| rng.random_range(-0.01..0.03)));
        Model { rows: (0..EMBEDDING_ROWS).map(|_| row()).collect(), heads: vec![head; HEADS] }
    }

    #[inline(always)]
    pub fn forward(&self, inputs: &Inputs) -> Activations {
        let mut shared = Vector::ZERO;
        for row in inputs.context {
            shared.add_saturating(&self.rows[row], 1.0);
        }
        let (mut views, mut pooled) = ([shared; VIEWS], Vector::<WIDTH>::ZERO);
        for (view, patterns) in views.iter_mut().zip(&inputs.patterns) {
            let mut sums = shared;
            for &row in patterns {
                sums.add_saturating(&self.rows[row as usize], 1.0);
            }
            for index in 0..WIDTH {
                pooled.0[index] += sums.0[index].clamp(0.0, 1.0) / IMAGES as f32;
            }
            *view = sums;
        }

        let head = &self.heads[inputs.head];
        let mut partial = [head.bias, Vector::ZERO, Vector::ZERO, Vector::ZERO];
        for (weights, values) in head.by_input.as_chunks::<4>().0.iter().zip(pooled.0.as_chunks::<4>().0) {
            for part in 0..4 {
                partial[part].add_scaled(&weights[part], values[part]);
            }
        }
        let mut units = Vector::ZERO;
        for part in &partial {
            units.add_scaled(part, 1.0);
        }
        let mut score = 0.0;
        for unit in 0..UNITS {
            units.0[unit] = if unit == 0 { units.0[unit] } else { units.0[unit].max(0.0) };
            score += units.0[unit] * head.output.0[unit];
        }
        Activations { views, pooled, units, score: score * OUTPUT_DISCS }
    }

    /// Moves the score for `inputs` towards `label`, and the volatility towards the size of its error.
    /// Row `i` learns at `row_rate * boosts[i]`.
    #[inline(always)]
    pub fn learn(&mut self, inputs: &Inputs, label: f32, head_rate: f32, row_rate: f32, boosts: &[f32]) {
        let Activations { views, mut pooled, units, score } = self.forward(inputs);
        let (error, volatility) = (label - score, units.0[VOLATILITY_UNIT]);
        let pull =
            (error / volatility.clamp(VOLATILITIES.0, VOLATILITIES.1)).clamp(-ERROR_CAP, ERROR_CAP) / OUTPUT_DISCS;

        let head = &mut self.heads[inputs.head];
        let mut unit_pulls = Vector::<UNITS>::ZERO;
        for unit in 0..UNITS {
            unit_pulls.0[unit] = if units.0[unit] != 0.0 { pull * head.output.0[unit] } else { 0.0 };
        }
        head.usual_error += (error.abs() - head.usual_error) * USUAL_ERROR_RATE;
        let surprise = (error.abs() / head.usual_error).min(VOLATILITY_CAP) - volatility;
        unit_pulls.0[VOLATILITY_UNIT] = surprise * VOLATILITY_WEIGHT;
        for (mean, value) in head.mean_input.0.iter_mut().zip(&mut pooled.0) {
            *mean += (*value - *mean) * MEAN_RATE;
            *value -= *mean * CENTRING;
        }
        let mut pooled_pull = Vector::ZERO;
        for (weights, &unit_pull) in head.by_unit.iter_mut().zip(&unit_pulls.0) {
            pooled_pull.add_scaled(weights, unit_pull);
            weights.add_scaled(&pooled, unit_pull * head_rate);
        }
        let mut steps = Vector::ZERO;
        steps.add_scaled(&unit_pulls, head_rate);
        for (weights, &value) in head.by_input.iter_mut().zip(&pooled.0) {
            weights.add_scaled(&steps, value);
        }
        head.bias.add_scaled(&steps, 1.0);
        head.output.add_scaled(&units, pull * head_rate);
        head.output.0[VOLATILITY_UNIT] = 0.0;

        let mut shared_pull = Vector::ZERO;
        for (sums, patterns) in views.iter().zip(&inputs.patterns) {
            let mut view_pull = Vector::ZERO;
            for index in 0..WIDTH {
                let is_unclipped = (sums.0[index] > 0.0) & (sums.0[index] < 1.0);
                view_pull.0[index] = if is_unclipped { pooled_pull.0[index] } else { 0.0 };
            }
            shared_pull.add_scaled(&view_pull, 1.0);
            for &row in patterns {
                self.rows[row as usize].add_saturating(&view_pull, row_rate * boosts[row as usize]);
            }
        }
        for row in inputs.context {
            self.rows[row].add_saturating(&shared_pull, row_rate * boosts[row]);
        }
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        let heads = self.heads.iter_mut().flat_map(|Head { by_unit, bias, output, .. }| {
            by_unit.iter_mut().flat_map(|unit| &mut unit.0).chain(&mut bias.0).chain(&mut output.0)
        });
        self.rows.iter_mut().flat_map(|row| &mut row.0).chain(heads)
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.parameters().flat_map(|value| value.to_le_bytes()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Model> {
        let mut model = Model::untrained();
        ensure!(bytes.len() == 4 * model.parameters().count(), "the model was saved for another shape of network");
        for (value, saved) in model.parameters().zip(bytes.as_chunks().0) {
            *value = f32::from_le_bytes(*saved);
        }
        model.heads.iter_mut().for_each(Head::transpose);
        Ok(model)
    }
}

impl Head {
    pub fn transpose(&mut self) {
        self.by_input = std::array::from_fn(|input| Vector(self.by_unit.map(|unit| unit.0[input])));
    }
}

#[cfg(test)]
mod tests {
    use othello::{Position, Square};

    use super::*;
    use crate::samples::Sample;

    #[test]
    fn no_weight_outgrows_the_byte_that_will_hold_it() {
        let (mut model, inputs) =
            (Model::untrained(), Sample::new(Position::START.play(Square::F5).unwrap(), 0.0).inputs());
        model.learn(&inputs, 64.0, 0.0, 1000.0, &vec![1.0; EMBEDDING_ROWS]);
        let weights = || model.rows.iter().flat_map(|row| row.0);
        assert_eq!((weights().fold(0.0, f32::min), weights().fold(0.0, f32::max)), BYTE);
    }
}
