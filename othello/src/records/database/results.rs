//! How a set of games came out.

use crate::{board::Color, records::GameResult};

/// How some games came out. One without a result counts only among the [`games`](Self::games).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    games: usize,
    wins: [usize; 2],
    draws: usize,
    /// Black's margins added up, and how many games state one.
    margins: (f64, usize),
}

impl Results {
    #[inline]
    pub(super) fn add(&mut self, result: Option<GameResult>) {
        self.games += 1;
        let Some(result) = result else { return };
        match result.winner() {
            Some(winner) => self.wins[winner as usize] += 1,
            None => self.draws += 1,
        }
        if let Some(margin) = result.margin(Color::Black) {
            self.margins = (self.margins.0 + margin, self.margins.1 + 1);
        }
    }

    /// How many games there are.
    pub const fn games(self) -> usize {
        self.games
    }

    /// How many `color` won.
    pub const fn wins(self, color: Color) -> usize {
        self.wins[color as usize]
    }

    /// How many were drawn.
    pub const fn draws(self) -> usize {
        self.draws
    }

    /// The share of the points that `color` took, from 0 to 1, unless no game has a result.
    pub fn score(self, color: Color) -> Option<f64> {
        let decided = self.wins[0] + self.wins[1] + self.draws;
        (decided > 0).then(|| (self.wins(color) as f64 + self.draws as f64 / 2.0) / decided as f64)
    }

    /// Black's mean margin in discs, over the games that have one.
    pub fn mean_margin(self) -> Option<f64> {
        (self.margins.1 > 0).then(|| self.margins.0 / self.margins.1 as f64)
    }
}
