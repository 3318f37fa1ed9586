//! Multi-ProbCut: a shallow search that lands far outside the window stands in for the deep one.

use super::{
    draft::{Draft, Window},
    score::MAX_SCORE,
    worker::{Interrupted, Task, Worker},
};
use crate::eval::{
    DISC,
    network::{EvalCpu, layout::SHALLOW_DEPTHS},
};

/// Estimates err more in one-sided games. At this score, either way, the margins are doubled.
const DOUBLING_SCORE: i32 = 50 * DISC;

impl<C: EvalCpu> Worker<'_, C> {
    /// The likely outcome of a null-window `task`, if one is likely enough.
    #[inline(always)]
    pub(super) fn probable_cut(&mut self, task: Task, estimate: Option<i32>) -> Result<Option<i32>, Interrupted> {
        let Task { discs, draft, window } = task;
        let (Some(deviations), Some(network)) = (draft.confidence.deviations(), self.shared.network) else {
            return Ok(None);
        };
        let (empties, depth) = (discs.empty_count(), u32::from(draft.depth));
        let scale = deviations * (DOUBLING_SCORE + window.alpha.abs());
        let margin = |shallow: u32| network.spread(empties, shallow, depth) * scale / (16 * DOUBLING_SCORE);
        // Scores at the end of the game are even.
        let (low, high) = match depth == empties {
            true => (window.alpha & -(2 * DISC), (window.alpha & -(2 * DISC)) + 2 * DISC),
            false => (window.alpha, window.beta),
        };
        let middle = (low + high) / 2;

        let estimate = match estimate {
            Some(estimate) => estimate,
            None => self.evaluate(discs),
        };
        let rising = estimate > middle;
        let lead = (estimate - middle).abs();
        // The static score errs with longer tails than a search, so it must clear more.
        let mut is_cut = lead > margin(0) * (8 + depth as i32) / 8;

        let shallow = shallow_depth(depth, empties);
        let is_promising = shallow > 0 && lead > margin(shallow) / 2;
        if !is_cut && is_promising {
            let bound = if rising { middle + margin(shallow) } else { middle - margin(shallow) };
            if bound.abs() < MAX_SCORE {
                let probe = Task { discs, draft: Draft::midgame(shallow), window: Window::above(bound) };
                let guesses = self.guesses;
                is_cut = (self.search(probe, Some(estimate))? > bound) == rising;
                // A probe that cuts nothing leaves the result as certain as it was.
                self.guesses = guesses;
            }
        }
        self.guesses += u64::from(is_cut);
        Ok(is_cut.then_some(if rising { high } else { low }))
    }
}

#[inline(always)]
fn shallow_depth(depth: u32, empties: u32) -> u32 {
    // Nodes near the end of the game are so cheap that only a very shallow search saves time there.
    let shallow = if depth == empties { depth.saturating_sub(12) * 7 / 16 } else { (depth - 1) / 2 };
    shallow.min(SHALLOW_DEPTHS as u32 - 1)
}
