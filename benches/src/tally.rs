//! A match score and its error.

use std::fmt;

/// One player's results over pairs of games from the same opening.
#[derive(Clone, Debug, Default)]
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

    /// The share of the points, from 0 to 1. A draw is half a point.
    pub fn score(&self) -> f64 {
        self.pair_scores().sum::<f64>() / self.pairs.len() as f64
    }

    /// The standard error of the score. The two games of a pair are not independent, so it is taken over pairs.
    pub fn standard_error(&self) -> f64 {
        let (mean, count) = (self.score(), self.pairs.len() as f64);
        (self.pair_scores().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt()
    }

    fn pair_scores(&self) -> impl Iterator<Item = f64> {
        self.pairs.iter().map(|[first, second]| f64::from(first.signum() + second.signum() + 2) / 4.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let margins = self.pairs.as_flattened();
        let [wins, draws, losses] =
            [1, 0, -1].map(|sign| margins.iter().filter(|margin| margin.signum() == sign).count());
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
}
