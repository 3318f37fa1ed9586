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
use crate::tune::get as t;

impl<C: EvalCpu> Worker<'_, C> {
    /// The likely outcome of a null-window `task`, if one is likely enough.
    #[inline(always)]
    pub(super) fn probable_cut(&mut self, task: Task, estimate: Option<i32>) -> Result<Option<i32>, Interrupted> {
        let Task { discs, draft, window } = task;
        let (Some(deviations), Some(network)) = (draft.confidence.deviations(), self.shared.network) else {
            return Ok(None);
        };
        let (empties, depth) = (discs.empty_count(), u32::from(draft.depth));
        let margin = |shallow: u32| network.spread(empties, shallow, depth) * deviations / 16;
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
        let mut is_cut = lead > margin(0) * (t(3, 16) + depth as i32 * t(4, 1)) / 16;

        let shallow = shallow_depth(depth, empties);
        if !is_cut && shallow > 0 && lead * 16 > margin(shallow) * t(5, 4) {
            let bound = if rising { middle + margin(shallow) } else { middle - margin(shallow) };
            if bound.abs() < MAX_SCORE {
                let probe = Task { discs, draft: Draft::midgame(shallow), window: Window::above(bound) };
                is_cut = (self.search(probe, Some(estimate))? > bound) == rising;
            }
        }
        self.guesses += u64::from(is_cut);
        Ok(is_cut.then_some(if rising { high } else { low }))
    }
}

#[inline(always)]
fn shallow_depth(depth: u32, empties: u32) -> u32 {
    let shallow = if depth == empties {
        depth.saturating_sub(t(6, 12) as u32) * t(7, 8) as u32 / 16
    } else {
        depth.saturating_sub(t(8, 1) as u32) * t(9, 7) as u32 / 16
    };
    shallow.min(SHALLOW_DEPTHS as u32 - 1)
}
