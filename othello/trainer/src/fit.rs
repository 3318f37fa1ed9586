//! Fits the model to samples by stochastic gradient descent.

use othello::training::{
    Inputs,
    layout::{CONTEXT_START, EMBEDDING_ROWS, IMAGES},
    vectorised,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{model::Model, samples::Sample, schedule::Round};

const HEAD_RATE: f32 = 0.004;
/// The rate of a row that every sample uses.
const ROW_RATE: f32 = 0.002;
const MAX_BOOST: f32 = 100.0;
/// Every view adds the rows of the context, so a whole step in them overshoots.
const CONTEXT_BOOST: f32 = 0.1;
/// Batches over which the rates rise at first.
const WARM_UP: f32 = 3000.0;
/// Samples fetched together, so that their cache misses overlap.
const BATCH: usize = 64;

/// Takes the round's samples at random, with a rate that falls to nothing.
pub fn fit(model: &mut Model, samples: &[Sample], round: &Round, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let batches = round.steps / BATCH;
    let boosts = boosts(samples, batches.min(20_000), &mut rng);
    for batch in 0..batches {
        let rate = round.rate
            * (1.0 - batch as f32 / batches as f32)
            * (batch as f32 / WARM_UP.min(batches as f32 / 10.0)).min(1.0);
        let drawn = draw(samples, &mut rng);
        vectorised(
            &mut *model,
            #[inline(always)]
            |model| {
                for (inputs, label) in &drawn {
                    model.learn(inputs, *label, HEAD_RATE * rate, ROW_RATE * rate, &boosts);
                }
            },
        );
    }
}

fn draw(samples: &[Sample], rng: &mut Xoshiro256PlusPlus) -> [(Inputs, f32); BATCH] {
    let drawn: [Sample; BATCH] = std::array::from_fn(|_| samples[rng.random_range(0..samples.len())]);
    drawn.map(|sample| (sample.inputs(), sample.label()))
}

/// Rare rows learn faster than common ones, up to a limit.
fn boosts(samples: &[Sample], batches: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<f32> {
    let mut counts = vec![1u32; EMBEDDING_ROWS];
    for (inputs, _) in (0..batches).flat_map(|_| draw(samples, rng)) {
        inputs.patterns.as_flattened().iter().for_each(|&row| counts[row as usize] += 1);
        inputs.context.into_iter().for_each(|row| counts[row] += IMAGES as u32);
    }
    let boost = |(row, count): (usize, u32)| {
        let boost = ((batches * BATCH * IMAGES) as f32 / count as f32).sqrt().min(MAX_BOOST);
        if row < CONTEXT_START { boost } else { boost * CONTEXT_BOOST }
    };
    counts.into_iter().enumerate().map(boost).collect()
}
