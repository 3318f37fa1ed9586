use core::fmt;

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
    pub(crate) fn of(outcome: Outcome, color: Color) -> Verdict {
        match outcome.margin(color) {
            1.. => Verdict::Win,
            0 => Verdict::Draw,
            ..0 => Verdict::Loss,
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
