//! Multi-ProbCut: a shallow search that lands far outside the window stands in for the deep one.

use super::{
    draft::{Draft, Window},
    parameters,
    score::MAX_SCORE,
    worker::{Interrupted, Task, Worker},
};
use crate::eval::{
    DISC,
    network::{EvalCpu, layout::SHALLOW_DEPTHS},
};

/// Nodes this near the end of the game are so cheap that no shallow search saves time.
const CHEAP_EMPTIES: i32 = 12;

impl<C: EvalCpu> Worker<'_, C> {
    /// The likely outcome of a null-window `task` whose static score is `estimate`, if one is likely enough.
    #[inline(always)]
    pub(super) fn probcut(&mut self, task: Task, estimate: i32) -> Result<Option<i32>, Interrupted> {
        let Task { discs, draft, window } = task;
        let deviations =
            if task.is_solving() { draft.confidence.deviations() } else { Some(parameters::midgame_confidence()) };
        let (Some(deviations), Some(network)) = (deviations, self.shared.network) else {
            return Ok(None);
        };
        // Scores at the end of the game are even.
        let (low, high) = match task.is_solving() {
            true => (window.alpha & -(2 * DISC), (window.alpha & -(2 * DISC)) + 2 * DISC),
            false => (window.alpha, window.beta),
        };
        let scale = deviations + deviations * window.alpha.abs() / parameters::margin_doubling_score();
        // The shallow score that foretells the middle of the window, and the margin round it.
        let centre_and_margin = |shallow: u32| {
            let (mean, deviation) = network.difference(discs.empty_count(), shallow, draft.depth.into());
            ((low + high) / 2 - mean, deviation * scale / 100)
        };

        let (centre, margin) = centre_and_margin(0);
        let (is_high, lead) = (estimate > centre, (estimate - centre).abs());
        let (shallow, static_margin_share) = shallow_depth_and_static_margin(task);
        let mut is_cut = lead > margin * static_margin_share / 100;

        if !is_cut && shallow > 0 {
            let (centre, margin) = centre_and_margin(shallow);
            let bound = if is_high { centre + margin } else { centre - margin };
            if lead > margin * parameters::promising_share() / 100 && bound.abs() < MAX_SCORE {
                let probe = Task { discs, draft: Draft::midgame(shallow), window: Window::above(bound) };
                let guesses = self.guesses;
                is_cut = (self.search(probe, Some(estimate))? > bound) == is_high;
                // A probe that cuts nothing leaves the result as certain as it was.
                self.guesses = guesses;
            }
        }
        self.guesses += u64::from(is_cut);
        Ok(is_cut.then_some(if is_high { high } else { low }))
    }
}

#[inline(always)]
fn shallow_depth_and_static_margin(task: Task) -> (u32, i32) {
    let depth = i32::from(task.draft.depth);
    let growth = parameters::static_margin_growth();
    let (shallow, static_margin) = if task.is_solving() {
        let costly = depth - CHEAP_EMPTIES;
        (costly * parameters::endgame_shallow_share(), parameters::endgame_static_margin() + growth * costly)
    } else {
        ((depth - 1) * parameters::midgame_shallow_share(), parameters::midgame_static_margin() + growth * depth)
    };
    ((shallow / 100).clamp(0, (depth - 1).min(SHALLOW_DEPTHS as i32 - 1)) as u32, static_margin)
}
