//! How a person did against the computer.

use core::fmt;

use super::{Match, Player, Tier};
use crate::{board::Color, rules::Outcome};

/// A finished game as one side sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// More discs than the other side.
    Win,
    /// As many discs as the other side.
    Draw,
    /// Fewer discs than the other side.
    Loss,
}

impl Verdict {
    pub(super) fn of(outcome: Outcome, color: Color) -> Verdict {
        match outcome.margin(color) {
            1.. => Verdict::Win,
            0 => Verdict::Draw,
            ..0 => Verdict::Loss,
        }
    }

    const fn bonus(self) -> u32 {
        match self {
            Verdict::Win => 100,
            Verdict::Draw => 50,
            Verdict::Loss => 0,
        }
    }
}

/// Writes `win`, `draw` or `loss`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Verdict::Win => "win",
            Verdict::Draw => "draw",
            Verdict::Loss => "loss",
        })
    }
}

const fn multiplier(tier: Tier) -> u32 {
    match tier {
        Tier::Beginner => 1,
        Tier::Casual => 2,
        Tier::Club => 3,
        Tier::Strong => 4,
        Tier::Master => 5,
    }
}

impl Match {
    /// The person's colour in a game against the computer. `None` for two people or two computers.
    pub fn person(&self) -> Option<Color> {
        self.person_and_tier().map(|(color, _)| color)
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
    /// level counts as its [nearest tier](super::Opponent::nearest_tier).
    pub fn score(&self) -> u32 {
        let Some((color, tier)) = self.person_and_tier() else { return 0 };
        let final_points = |outcome: Outcome| outcome.score(color) + Verdict::of(outcome, color).bonus();
        multiplier(tier) * self.outcome().map_or(self.disc_count(color), final_points)
    }

    fn person_and_tier(&self) -> Option<(Color, Tier)> {
        let color = Color::ALL.into_iter().find(|&color| self.player(color) == Player::Person)?;
        Some((color, self.player(!color).tier()?))
    }
}
