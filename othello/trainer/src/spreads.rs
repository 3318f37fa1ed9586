//! Measures how far searches of different depths disagree, which is what ProbCut prunes by.

use std::cell::{Cell, RefCell};

use anyhow::Result;
use othello::{Control, Limits, Position, Searcher, training::Weights};
use rayon::prelude::*;

use crate::{games::Sample, self_play};

const MIDGAME_DEPTH: u32 = 11;
/// Positions with up to this many empty squares are also searched to the end.
const ENDGAME_EMPTIES: u32 = 26;
const TERMS: usize = 10;

/// A smooth model: the log of the variance is linear in the [`terms`].
pub struct Spreads([f64; TERMS]);

impl Spreads {
    /// Wide enough for any evaluation; used while the real ones are measured.
    pub fn cautious(_empties: u32, shallow: u32, _deep: u32) -> f32 {
        3.0 + 4.0 / (1 + shallow) as f32
    }

    /// Searches `count` of the samples to several depths and fits the model to their differences.
    pub fn measure(weights: Weights, samples: &[Sample], count: usize) -> Result<Spreads> {
        // The stride is prime so that it does not fall in step with the length of a game.
        let positions: Vec<Position> = samples.iter().step_by(37).take(count).map(|sample| sample.position()).collect();
        let measure_some = |positions: &[Position]| {
            let mut searcher = self_play::searcher(Some(weights))?;
            Ok(positions.iter().flat_map(|&position| differences(&mut searcher, weights, position)).collect())
        };
        let observed: Vec<Vec<_>> = positions.par_chunks(100).map(measure_some).collect::<Result<_>>()?;
        Ok(Spreads(fit_variance(&observed.concat())))
    }

    /// The standard deviation in discs.
    pub fn at(&self, empties: u32, shallow: u32, deep: u32) -> f32 {
        (dot(&self.0, &terms(empties, shallow, deep)) / 2.0).exp() as f32
    }
}

fn terms(empties: u32, shallow: u32, deep: u32) -> [f64; TERMS] {
    let stage = f64::from(empties.clamp(6, 56)) / 30.0 - 1.0;
    let (seen, gap) = (f64::from(shallow), f64::from((deep - shallow).min(20)).ln());
    let is_static = f64::from(u8::from(shallow == 0));
    let is_final = f64::from(u8::from(deep == empties));
    [1.0, stage, stage.powi(2), stage.powi(3), seen.min(10.0), is_static, gap, gap * gap, gap * stage, is_final]
}

/// The terms and the squared difference for each pair of depths.
fn differences(searcher: &mut Searcher, weights: Weights, position: Position) -> Vec<([f64; TERMS], f64)> {
    let empties = position.empty_mask().count();
    let scores = RefCell::new(vec![(0, weights.evaluate(position))]);
    searcher.clear();
    let mut record =
        Control::new().on_progress(|result| scores.borrow_mut().push((result.depth(), result.score().discs())));
    if empties > 1 {
        searcher.search_with(position, Limits::new().depth(MIDGAME_DEPTH.min(empties - 1)), &mut record);
    }
    if empties <= ENDGAME_EMPTIES {
        let reached_end = Cell::new(false);
        let mut first_to_the_end = Control::new()
            .on_progress(|result| reached_end.set(result.depth() == empties))
            .stop_when(|| reached_end.get());
        let result = searcher.search_with(position, Limits::new(), &mut first_to_the_end);
        scores.borrow_mut().push((empties, result.score().discs()));
    }

    let scores = scores.borrow();
    let mut pairs = Vec::new();
    for (place, &(deep, deep_score)) in scores.iter().enumerate() {
        // Only the pairs that ProbCut could use: a shallow search saves nothing unless it is much shallower.
        for &(shallow, shallow_score) in scores[..place].iter().filter(|(shallow, _)| 3 * shallow <= 2 * deep) {
            pairs.push((terms(empties, shallow, deep), f64::from(deep_score - shallow_score).powi(2)));
        }
    }
    pairs
}

fn dot(a: &[f64; TERMS], b: &[f64; TERMS]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Maximum likelihood for normal errors, by Fisher scoring.
fn fit_variance(observed: &[([f64; TERMS], f64)]) -> [f64; TERMS] {
    // The ones on the diagonal keep the system solvable when there is little data.
    let mut information: [[f64; TERMS]; TERMS] =
        std::array::from_fn(|row| std::array::from_fn(|column| f64::from(row == column)));
    for (terms, _) in observed {
        for (row, &term) in information.iter_mut().zip(terms) {
            add_scaled(row, terms, term);
        }
    }
    let mut coefficients = [0.0; TERMS];
    coefficients[0] = 4.0;
    for _ in 0..60 {
        let mut gradient = [0.0; TERMS];
        for (terms, square) in observed {
            add_scaled(&mut gradient, terms, (square / dot(&coefficients, terms).exp()).min(25.0) - 1.0);
        }
        add_scaled(&mut coefficients, &solve(information, gradient), 0.5);
    }
    coefficients
}

fn add_scaled(sum: &mut [f64; TERMS], values: &[f64; TERMS], scale: f64) {
    sum.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * scale);
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [[f64; TERMS]; TERMS], mut right: [f64; TERMS]) -> [f64; TERMS] {
    for pivot in 0..TERMS {
        let (pivot_row, pivot_right) = (matrix[pivot], right[pivot]);
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            add_scaled(&mut matrix[row], &pivot_row, -factor);
            right[row] -= factor * pivot_right;
        }
    }
    std::array::from_fn(|row| right[row] / matrix[row][row])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_recovers_a_known_spread() {
        let truth = |shallow: u32| 5.0 * 0.9f64.powi(shallow as i32);
        let cases = (12..56)
            .flat_map(|empties| (0..6).flat_map(move |shallow| (8..12).map(move |deep| (empties, shallow, deep))));
        let observed: Vec<_> =
            cases.map(|(empties, shallow, deep)| (terms(empties, shallow, deep), truth(shallow).powi(2))).collect();
        let spreads = Spreads(fit_variance(&observed));
        for shallow in 0..6 {
            assert!((f64::from(spreads.at(30, shallow, 10)) - truth(shallow)).abs() < 0.05);
        }
    }
}
