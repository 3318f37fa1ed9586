//! A sequential probability ratio test (SPRT): it ends a match once the games tell two strengths apart.

use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use othello::arena::Tally;

/// The chance of either wrong verdict.
const ERROR_RATE: f64 = 0.05;
/// The variance of fewer pairs is too rough to stop on.
const LEAST_PAIRS: usize = 30;

/// Asks whether the first player is stronger by `low` or by `high` Elo points.
#[derive(Clone, Copy, Debug)]
pub struct Sprt {
    low: f64,
    high: f64,
}

impl Sprt {
    /// The log-likelihood ratio of `high` to `low`, taking the mean score of the pairs as normal.
    pub fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10f64.powf(-elo / 400.0)));
        (high - low) * (2.0 * tally.score() - low - high) / (2.0 * tally.standard_error().powi(2).max(1e-9))
    }

    /// Whether the first player has passed, once the games are enough to say.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(tally);
        (tally.pairs() >= LEAST_PAIRS && ratio.abs() >= ((1.0 - ERROR_RATE) / ERROR_RATE).ln()).then_some(ratio > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Sprt> {
        let (low, high) = text.split_once(',').context("expected two Elo differences, as in 0,10")?;
        let sprt = Sprt { low: low.parse()?, high: high.parse()? };
        ensure!(sprt.low < sprt.high, "the first Elo difference must be the smaller");
        Ok(sprt)
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn about_one_verdict_in_twenty_is_wrong_at_either_bound() {
        let (sprt, mut rng) = ("0,70".parse::<Sprt>().unwrap(), Xoshiro256PlusPlus::seed_from_u64(0));
        for (win_rate, deserves_to_pass) in [(0.5, false), (0.6, true)] {
            let mut play_until_verdict = || {
                let mut tally = Tally::default();
                loop {
                    tally.add([(); 2].map(|()| if rng.random_bool(win_rate) { 2 } else { -2 }));
                    if let Some(has_passed) = sprt.verdict(&tally) {
                        return has_passed;
                    }
                }
            };
            let wrong = (0..400).filter(|_| play_until_verdict() != deserves_to_pass).count();
            assert!((5..=35).contains(&wrong), "{wrong} wrong verdicts");
        }
        assert!("10,0".parse::<Sprt>().is_err());
    }
}
