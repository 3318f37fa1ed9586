//! Fits the model to samples by stochastic gradient descent.

use othello::training::{
    Inputs,
    layout::{EMBEDDING_ROWS, IMAGES},
    vectorised,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{games::Sample, model::Model, schedule::Round};

const HEAD_RATE: f32 = 0.0015;
/// The rate of a row that every sample uses.
const ROW_RATE: f32 = 0.002;
const MAX_BOOST: f32 = 100.0;
/// The rarest rows go this share of the way back to their start every [`DECAY_BATCHES`], so that a few
/// games cannot decide them.
const DECAY: f32 = 0.01;
const DECAY_BATCHES: usize = 1 << 14;
/// Samples fetched together, so that their cache misses overlap.
const BATCH: usize = 64;

/// Takes the round's samples at random, with a rate that falls to nothing.
pub fn fit(model: &mut Model, samples: &[Sample], round: &Round, seed: u64) {
    let (steps, start) = (round.steps, model.rows.clone());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let boosts = boosts(samples, (steps / BATCH).min(20_000), &mut rng);
    let batches = steps / BATCH;
    for batch in 0..batches {
        let rate = round.rate * (1.0 - batch as f32 / batches as f32);
        if batch % DECAY_BATCHES == 0 {
            for ((row, start), boost) in model.rows.iter_mut().zip(&start).zip(&boosts) {
                let share = DECAY * rate * boost / MAX_BOOST;
                row.0.iter_mut().zip(start.0).for_each(|(value, start)| *value += (start - *value) * share);
            }
        }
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
    // The later of two draws favours the newer games, whose labels are better.
    let mut place = || rng.random_range(0..samples.len());
    let drawn: [Sample; BATCH] = std::array::from_fn(|_| samples[place().max(place())]);
    drawn.map(|sample| (sample.inputs(), sample.label()))
}

/// Rare rows learn faster than common ones, up to a limit.
fn boosts(samples: &[Sample], batches: usize, rng: &mut Xoshiro256PlusPlus) -> Vec<f32> {
    let mut counts = vec![1u32; EMBEDDING_ROWS];
    for (inputs, _) in (0..batches).flat_map(|_| draw(samples, rng)) {
        inputs.patterns.as_flattened().iter().for_each(|&row| counts[usize::from(row)] += 1);
        inputs.context.into_iter().for_each(|row| counts[row] += IMAGES as u32);
    }
    counts.into_iter().map(|count| ((batches * BATCH * IMAGES) as f32 / count as f32).sqrt().min(MAX_BOOST)).collect()
}
