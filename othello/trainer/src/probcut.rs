//! Measures how searches of different depths differ, which is what ProbCut prunes by.

use anyhow::{Context, Result};
use nalgebra::{SMatrix, SVector};
use othello::{
    Limits, Position, Searcher,
    training::{Weights, stage_score},
};
use rayon::prelude::*;

use crate::{samples::Sample, self_play};

const MIDGAME_DEPTH: u32 = 11;
/// Positions with up to this many empty squares are also solved.
const ENDGAME_EMPTIES: u32 = 24;
/// Beyond this score, the volatility alone widens the margins.
const LEVEL_DISCS: f32 = 20.0;

type SpreadTerms = SVector<f64, 10>;
type MeanTerms = SVector<f64, 7>;

/// A shallow and a deep search of a position with so many empty squares.
#[derive(Clone, Copy)]
pub struct Depths {
    pub empties: u32,
    pub shallow: u32,
    pub deep: u32,
}

/// A smooth model of the deep score less the shallow one. Its mean, and the log of its variance,
/// are linear in their terms.
pub struct Differences {
    mean: MeanTerms,
    log_variance: SpreadTerms,
}

impl Differences {
    /// Wide enough for any evaluation; used while the real ones are measured.
    pub fn cautious(depths: Depths) -> (f32, f32) {
        (0.0, 3.0 + 4.0 / (1 + depths.shallow) as f32)
    }

    /// Searches `count` of the samples to several depths and fits the model to their differences.
    pub fn measure(weights: Weights, samples: &[Sample], count: usize) -> Result<Differences> {
        // The stride is prime so that it does not fall in step with the length of a game.
        let positions = samples.iter().step_by(37).map(|sample| sample.position());
        let is_level = |position: &Position| weights.evaluate(*position).abs() < LEVEL_DISCS;
        let positions: Vec<Position> = positions.filter(is_level).take(count).collect();
        let measure_some = |positions: &[Position]| {
            let mut searcher = self_play::searcher(Some(weights))?;
            Ok(positions.iter().flat_map(|&position| observe(&mut searcher, position)).collect())
        };
        let observed: Vec<Vec<_>> = positions.par_chunks(100).map(measure_some).collect::<Result<_>>()?;
        Differences::fit(&observed.concat()).context("the searches' differences fit no model")
    }

    /// Least squares for the mean, then maximum likelihood for normal errors, by Fisher scoring.
    fn fit(observed: &[(Depths, f64)]) -> Option<Differences> {
        let moment: MeanTerms = observed.iter().map(|&(depths, difference)| depths.mean_terms() * difference).sum();
        let mean = inverse_information(observed.iter().map(|(depths, _)| depths.mean_terms()))? * moment;

        let square = |&(depths, difference): &(Depths, f64)| {
            (depths.spread_terms(), (difference - mean.dot(&depths.mean_terms())).powi(2))
        };
        let squares: Vec<_> = observed.iter().map(square).collect();
        let step = inverse_information(squares.iter().map(|&(terms, _)| terms))? / 2.0;
        let mut log_variance = SpreadTerms::ith(0, 4.0);
        for _ in 0..60 {
            let pull = |(terms, square): &(SpreadTerms, f64)| {
                terms * ((square / log_variance.dot(terms).exp()).min(25.0) - 1.0)
            };
            log_variance += step * squares.iter().map(pull).sum::<SpreadTerms>();
        }
        Some(Differences { mean, log_variance })
    }

    /// The mean and the standard deviation, in discs.
    pub fn at(&self, depths: Depths) -> (f32, f32) {
        let variance = self.log_variance.dot(&depths.spread_terms()).exp();
        (self.mean.dot(&depths.mean_terms()) as f32, variance.sqrt() as f32)
    }
}

/// Adding the identity keeps the matrix invertible when there is little data.
fn inverse_information<const N: usize>(rows: impl Iterator<Item = SVector<f64, N>>) -> Option<SMatrix<f64, N, N>> {
    rows.fold(SMatrix::identity(), |sum, row| sum + row * row.transpose()).try_inverse()
}

impl Depths {
    fn stage(self) -> f64 {
        f64::from(self.empties.clamp(6, 56)) / 30.0 - 1.0
    }

    fn gap(self) -> f64 {
        f64::from((self.deep - self.shallow).min(20)).ln()
    }

    fn spread_terms(self) -> SpreadTerms {
        let (stage, gap, seen) = (self.stage(), self.gap(), f64::from(self.shallow).min(10.0));
        let (is_static, is_final) = (f64::from(self.shallow == 0), f64::from(self.deep == self.empties));
        [1.0, stage, stage.powi(2), stage.powi(3), seen, is_static, gap, gap * gap, gap * stage, is_final].into()
    }

    /// A search flatters the side that places its last disc, and the game the side that places the very last.
    fn mean_terms(self) -> MeanTerms {
        let sign = |count: u32| if count % 2 == 1 { 1.0 } else { -1.0 };
        let (is_static, is_final) = (f64::from(self.shallow == 0), f64::from(self.deep == self.empties));
        let tempo = sign(self.deep) * (1.0 - is_final) - sign(self.shallow) * (1.0 - is_static);
        let parity = sign(self.empties);
        [tempo, tempo * self.stage(), is_static, is_final, parity, parity * self.gap(), parity * is_final].into()
    }
}

/// The deep score less the shallow one, for each pair of depths.
fn observe(searcher: &mut Searcher, position: Position) -> Vec<(Depths, f64)> {
    let empties = position.empty_mask().count();
    let mut scores = vec![(0, searcher.evaluate(position).discs())];
    searcher.clear();
    for depth in 1..=MIDGAME_DEPTH.min(empties - 1) {
        let result = searcher.search(position, Limits::new().depth(depth));
        // A wipe-out says nothing of ordinary errors.
        if result.is_exact() {
            return Vec::new();
        }
        scores.push((depth, stage_score(&result)));
    }
    if empties <= ENDGAME_EMPTIES {
        scores.push((empties, searcher.solve(position).score().discs()));
    }

    let mut pairs = Vec::new();
    for (place, &(deep, deep_score)) in scores.iter().enumerate() {
        // Only the pairs that ProbCut could use: a shallow search saves nothing unless it is much shallower.
        for &(shallow, shallow_score) in scores[..place].iter().filter(|(shallow, _)| 3 * shallow <= 2 * deep) {
            pairs.push((Depths { empties, shallow, deep }, f64::from(deep_score - shallow_score)));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_recovers_a_known_mean_and_spread() {
        let truth = |depths: Depths| {
            (if depths.empties % 2 == 1 { 1.0 } else { -1.0 }, 5.0 * 0.9f32.powi(depths.shallow as i32))
        };
        let cases: Vec<Depths> = (13..56)
            .flat_map(|empties| {
                (0..6).flat_map(move |shallow| (8..12).map(move |deep| Depths { empties, shallow, deep }))
            })
            .collect();
        let either_side = |&depths: &Depths| {
            let (mean, spread) = truth(depths);
            [mean - spread, mean + spread].map(|difference| (depths, f64::from(difference)))
        };
        let fitted = Differences::fit(&cases.iter().flat_map(either_side).collect::<Vec<_>>()).unwrap();
        for depths in cases {
            let ((mean, spread), (true_mean, true_spread)) = (fitted.at(depths), truth(depths));
            assert!((mean - true_mean).abs() < 0.05 && (spread - true_spread).abs() < 0.05);
        }
    }
}
