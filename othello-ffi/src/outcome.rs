//! How a game came out.

use engine::{Color, Outcome, Verdict};

use crate::{
    moves::{COLORS, othello_color},
    numbering::Numbering,
};

/// How a finished game came out.
#[repr(C)]
pub struct othello_outcome {
    /// `OTHELLO_NONE` for a draw.
    pub winner: othello_color,
    /// The discs that each colour has on the board.
    pub discs: [u32; 2],
    /// The official score of each colour: empty squares go to the winner, and are shared in a draw.
    pub scores: [u32; 2],
}

impl From<Outcome> for othello_outcome {
    fn from(outcome: Outcome) -> Self {
        Self {
            winner: COLORS.number(outcome.winner()),
            discs: Color::ALL.map(|color| outcome.discs(color)),
            scores: Color::ALL.map(|color| outcome.score(color)),
        }
    }
}

/// A finished game as one side sees it: one of the `OTHELLO_VERDICT_` numbers.
pub type othello_verdict = i32;
/// Fewer discs than the other side.
pub const OTHELLO_VERDICT_LOSS: othello_verdict = 0;
/// As many discs as the other side.
pub const OTHELLO_VERDICT_DRAW: othello_verdict = 1;
/// More discs than the other side.
pub const OTHELLO_VERDICT_WIN: othello_verdict = 2;

pub(crate) const VERDICTS: Numbering<Verdict> = Numbering {
    what: "verdict",
    pairs: &[
        (Verdict::Loss, OTHELLO_VERDICT_LOSS),
        (Verdict::Draw, OTHELLO_VERDICT_DRAW),
        (Verdict::Win, OTHELLO_VERDICT_WIN),
    ],
};
