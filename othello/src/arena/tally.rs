//! A match score and its error.

use std::{fmt, vec::Vec};

/// The Elo points by which a tenfold ratio of wins to losses is reckoned.
const ELO_SCALE: f64 = 400.0;

/// One player's results over pairs of games from the same opening.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The final margins of each pair.
    pairs: Vec<[i32; 2]>,
}

impl Tally {
    /// Adds the player's margins in the two games from one opening.
    pub fn add(&mut self, margins: [i32; 2]) {
        self.pairs.push(margins);
    }

    /// How many pairs of games there are.
    pub fn pairs(&self) -> usize {
        self.pairs.len()
    }

    /// How many games the player won, drew and lost.
    pub fn counts(&self) -> [usize; 3] {
        [1, 0, -1].map(|sign| self.pairs.as_flattened().iter().filter(|margin| margin.signum() == sign).count())
    }

    /// The share of the points, from 0 to 1. A draw is half a point.
    pub fn score(&self) -> f64 {
        self.pair_scores().sum::<f64>() / self.pairs.len() as f64
    }

    /// The standard error of the score. The two games of a pair are not independent, so it is taken over pairs.
    pub fn standard_error(&self) -> f64 {
        let (mean, count) = (self.score(), self.pairs.len() as f64);
        (self.pair_scores().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt()
    }

    /// How many Elo points stronger the player is. A clean sweep counts as if one game had been
    /// drawn, and so gives only a bound.
    pub fn elo_difference(&self) -> f64 {
        let score = self.unswept_score();
        ELO_SCALE * (score / (1.0 - score)).log10()
    }

    /// The player's rating, on the scale of its opponent's.
    pub fn rating(&self, opponent_rating: f64) -> f64 {
        opponent_rating + self.elo_difference()
    }

    /// The standard error of the [`elo_difference`](Self::elo_difference). It is never less than one draw would make it.
    pub fn elo_error(&self) -> f64 {
        let score = self.unswept_score();
        ELO_SCALE / core::f64::consts::LN_10 * self.standard_error().max(self.one_draw()) / (score * (1.0 - score))
    }

    /// What the score changes by if a decided game is drawn instead.
    fn one_draw(&self) -> f64 {
        0.25 / self.pairs.len() as f64
    }

    fn unswept_score(&self) -> f64 {
        self.score().max(self.one_draw()).min(1.0 - self.one_draw())
    }

    fn pair_scores(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|[first, second]| f64::from(first.signum() + second.signum() + 2) / 4.0)
    }
}

impl FromIterator<[i32; 2]> for Tally {
    fn from_iter<I: IntoIterator<Item = [i32; 2]>>(pairs: I) -> Tally {
        Tally { pairs: pairs.into_iter().collect() }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (margins, [wins, draws, losses]) = (self.pairs.as_flattened(), self.counts());
        let mean_margin = f64::from(margins.iter().sum::<i32>()) / margins.len() as f64;
        write!(f, "{:.1}% ± {:.1} of {} games", 100.0 * self.score(), 100.0 * self.standard_error(), margins.len())?;
        write!(f, " (+{wins} ={draws} -{losses}), mean margin {mean_margin:+.2}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_error_is_taken_over_pairs() {
        let mut tally = Tally::default();
        tally.add([10, 2]);
        tally.add([0, -4]);
        assert_eq!(tally.to_string(), "62.5% ± 37.5 of 4 games (+2 =1 -1), mean margin +2.00");
    }

    #[test]
    fn the_rating_follows_elos_formula_and_a_sweep_has_one() {
        let tally = |pairs: &[[i32; 2]]| Tally { pairs: pairs.repeat(25) };
        let (ahead, sweep) = (tally(&[[2, 2], [2, -2]]), tally(&[[-2, -2]]));
        assert_eq!([ahead.elo_difference(), ahead.elo_error()].map(f64::round), [191.0, 33.0]);
        assert_eq!([sweep.elo_difference(), sweep.elo_error()].map(f64::round), [-798.0, 175.0]);
    }
}
