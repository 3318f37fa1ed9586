//! How a person did against the computer.

use super::Match;
use crate::{
    board::Color,
    opponents::{Opponent, Tier, Verdict},
    rules::Outcome,
};

const fn bonus(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::Win => 100,
        Verdict::Draw => 50,
        Verdict::Loss => 0,
    }
}

/// From 1 for Beginner to 5 for Master. A level has that of the tier closest in rating.
fn multiplier(opponent: Opponent) -> u32 {
    let is_past_midway = |pair: &&[Tier]| 2 * opponent.rating() > pair[0].rating() + pair[1].rating();
    1 + Tier::ALL.windows(2).filter(is_past_midway).count() as u32
}

impl Match {
    /// The person's colour in a game against the computer. `None` for two people or two computers.
    pub fn person(&self) -> Option<Color> {
        self.options.person()
    }

    /// Whether one person plays the computer. Only such a game earns points.
    pub fn is_scored(&self) -> bool {
        self.person().is_some()
    }

    /// The person's result, once a game against the computer is over.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(Verdict::of(self.outcome()?, self.person()?))
    }

    /// The person's points. They stay 0 in a game that is not [scored](Self::is_scored).
    ///
    /// Each disc that the person holds is a point. At the end the empty squares go to the winner,
    /// a win adds 100 and a draw 50. The sum is multiplied by 1 for Beginner, up to 5 for Master. A
    /// level counts as the tier closest to it in rating.
    pub fn score(&self) -> u32 {
        let Some(color) = self.person() else { return 0 };
        let final_points = |outcome: Outcome| outcome.score(color) + bonus(Verdict::of(outcome, color));
        self.computer(!color).map_or(0, multiplier) * self.outcome().map_or(self.disc_count(color), final_points)
    }
}
