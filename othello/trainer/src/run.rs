//! Takes a run through its rounds, skipping the steps whose files are there already.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use othello::training::Weights;
use rayon::prelude::*;

use crate::{
    export::weights_file,
    fit::fit,
    import::model_from,
    model::Model,
    probcut::Differences,
    samples::{Sample, drop_repeats_and_hold_out, read_samples},
    schedule::{Round, SHARD_GAMES},
    self_play::play_games,
    store::{self, Store},
};

/// A round's last samples are kept out of its fit, to measure it.
const HELD_OUT: usize = 500_000;

pub struct Run<'a> {
    pub store: Store,
    pub rounds: &'a [Round],
    /// The round to start at. If it is not 0, [`Run::start_from`] stands in for the one before.
    pub first: usize,
    /// Positions searched to fill ProbCut's tables.
    pub probcut_positions: usize,
}

impl Run<'_> {
    /// Takes a weights file as the result of the round before the first, unless the run has begun.
    pub fn start_from(&self, file: &[u8]) -> Result<()> {
        let before = self.first - 1;
        if !self.store.weights(before).exists() {
            let model = model_from(file)?;
            let weights = weights_file(&model, &[], Differences::cautious);
            store::write(&self.store.model(before), &model.into_bytes())?;
            store::write(&self.store.weights(before), &weights)?;
        }
        Ok(())
    }

    /// Completes every round, and returns the last one's weights file.
    pub fn complete(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        for round in self.first.saturating_sub(1)..self.rounds.len() {
            let path = self.store.weights(round);
            if !path.exists() {
                let last = round.checked_sub(1).map(|last| {
                    Weights::from_bytes(&file)
                        .with_context(|| format!("{} has the wrong size", self.store.weights(last).display()))
                });
                self.play(round, last.transpose()?)?;
                store::write(&path, &self.learn(round)?)?;
            }
            file = store::read(&path)?;
        }
        Ok(file)
    }

    fn shards(&self, round: usize) -> usize {
        self.rounds[round].games.div_ceil(SHARD_GAMES)
    }

    fn play(&self, round: usize, weights: Option<Weights>) -> Result<()> {
        let (started, plan) = (Instant::now(), &self.rounds[round]);
        let missing: Vec<usize> =
            (0..self.shards(round)).filter(|&shard| !self.store.games(round, shard).exists()).collect();
        eprintln!("round {round}: {} of {} files of games to play", missing.len(), self.shards(round));
        missing.into_iter().par_bridge().try_for_each(|shard| {
            let count = SHARD_GAMES.min(plan.games - shard * SHARD_GAMES);
            let games = play_games(plan.visits, weights, count, ((round as u64) << 32) | shard as u64)?;
            store::write(&self.store.games(round, shard), &games)
        })?;
        eprintln!("round {round}: played in {:.0?}", started.elapsed());
        Ok(())
    }

    /// The samples that a round learns from, with its own last.
    fn samples(&self, round: usize) -> Result<Vec<Sample>> {
        let mut samples = Vec::new();
        for earlier in (round + 1).saturating_sub(self.rounds[round].memory)..=round {
            for shard in 0..self.shards(earlier) {
                let path = self.store.games(earlier, shard);
                read_samples(&store::read(&path)?, &mut samples)
                    .with_context(|| format!("{} is damaged", path.display()))?;
            }
        }
        Ok(samples)
    }

    fn learn(&self, round: usize) -> Result<Vec<u8>> {
        let (started, plan) = (Instant::now(), &self.rounds[round]);
        let mut training = self.samples(round)?;
        let held_out_count = HELD_OUT.min(training.len() / 10);
        let held_out = &drop_repeats_and_hold_out(&mut training, held_out_count);
        ensure!(!held_out.is_empty(), "round {round} has too few games to learn from");

        let path = self.store.model(round);
        if !path.exists() {
            let mut model = match round.checked_sub(1) {
                Some(last) => Model::from_bytes(&store::read(&self.store.model(last))?)?,
                None => Model::untrained(),
            };
            fit(&mut model, &training, plan, round as u64);
            store::write(&path, &model.into_bytes())?;
        }
        let model = Model::from_bytes(&store::read(&path)?)?;

        let weights = Weights::from_bytes(&weights_file(&model, held_out, Differences::cautious))
            .context("no memory for the weights")?;
        eprintln!(
            "round {round}: fitted in {:.0?}; error {:.3} discs on held-out games, {:.3} on its own",
            started.elapsed(),
            root_mean_square_error(weights, held_out.iter()),
            root_mean_square_error(weights, training.iter().step_by(training.len().div_ceil(held_out_count))),
        );
        let differences = Differences::measure(weights, held_out, self.probcut_positions)?;
        Ok(weights_file(&model, held_out, |depths| differences.at(depths)))
    }
}

fn root_mean_square_error<'a>(weights: Weights, samples: impl ExactSizeIterator<Item = &'a Sample>) -> f64 {
    let count = samples.len() as f64;
    let square = |sample: &Sample| f64::from(weights.evaluate(sample.position()) - sample.label()).powi(2);
    (samples.map(square).sum::<f64>() / count).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stopped_run_resumes_to_the_same_weights_which_beat_guessing_and_can_be_read_back() {
        let round = || Round { games: 150, visits: 1, memory: 2, steps: 3000, rate: 1.0 };
        let (folder, rounds) = (tempfile::tempdir().unwrap(), [round(), round()]);
        let run = Run { store: Store::open(folder.path()).unwrap(), rounds: &rounds, first: 0, probcut_positions: 4 };
        let whole = run.complete().unwrap();

        for unfinished in [run.store.games(1, 0), run.store.model(1), run.store.weights(1)] {
            std::fs::remove_file(unfinished).unwrap();
        }
        assert!(run.complete().unwrap() == whole);

        let samples = run.samples(1).unwrap();
        let guessing = root_mean_square_error(Weights::from_bytes(&vec![0; whole.len()]).unwrap(), samples.iter());
        assert!(root_mean_square_error(Weights::from_bytes(&whole).unwrap(), samples.iter()) < 0.95 * guessing);

        let folder = tempfile::tempdir().unwrap();
        let refining = Run { store: Store::open(folder.path()).unwrap(), first: 1, ..run };
        refining.start_from(&whole).unwrap();
        let [original, imported] =
            [whole, store::read(&refining.store.weights(0)).unwrap()].map(|file| Weights::from_bytes(&file).unwrap());
        for position in samples.iter().map(|sample| sample.position()) {
            assert!((original.evaluate(position) - imported.evaluate(position)).abs() < 0.25);
        }
        assert!(refining.start_from(&[]).is_ok() && model_from(&[0; 64]).is_err());
    }
}
