//! Why a move is good or bad, as facts of the board and of the expected lines.

mod choice;
mod faults;
mod idea;
mod kind;
mod merits;
mod reason;
mod terms;

use alloc::vec::Vec;

use choice::{By, Choice};
pub use idea::Idea;
pub use kind::ReasonKind;
pub use reason::Reason;
pub(super) use reason::WITHOUT_COUNT;

use super::findings::Findings;
use crate::{
    rules::{Move, Position},
    search::Score,
};

/// More than this many teach less.
const MOST_REASONS: usize = 2;

impl Findings {
    /// All that speaks for the best move if it was played, and otherwise against the one that was, weightiest first.
    pub fn all_reasons(&self) -> Vec<Reason> {
        let played = Choice::new(self.position, self.played, &self.played_line);
        let best = Choice::new(self.position, self.best, &self.best_line);
        let is_best = self.played == self.best;
        let only = if self.best_score > Score::default() { ReasonKind::OnlyWin } else { ReasonKind::OnlyDraw };
        let wipes_out = best.wipes_out(By::Opponent) && (is_best || !played.wipes_out(By::Opponent));
        let results = [
            (played.wipes_out(By::Mover) && !best.wipes_out(By::Mover))
                .then(|| played.reason(ReasonKind::AllowsWipeOut)),
            self.is_only_move.then(|| best.reason(only)),
            wipes_out.then(|| best.reason(ReasonKind::WipesOut)),
        ];
        let ideas = if is_best { merits::find(&best) } else { faults::find(&played, &best) };
        results.into_iter().flatten().chain(ideas).collect()
    }
}

/// What speaks for the first move of a line.
pub(super) fn for_line(position: Position, line: &[Move]) -> Vec<Reason> {
    line.first().map_or(Vec::new(), |&mv| weightiest(merits::find(&Choice::new(position, mv, line))))
}

/// The first few, with one of each idea. A bare fact that comes after an idea would add nothing to it.
pub(super) fn weightiest(all: Vec<Reason>) -> Vec<Reason> {
    let mut kept: Vec<Reason> = Vec::new();
    for reason in all {
        let idea = reason.kind().idea();
        if kept.len() < MOST_REASONS
            && kept.iter().filter_map(|other| other.kind().idea()).all(|told| idea.is_some_and(|idea| idea != told))
        {
            kept.push(reason);
        }
    }
    kept
}
