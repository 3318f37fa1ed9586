//! Multi-ProbCut: a shallow search that lands far outside the window stands in for the deep one.
//! The margins widen for a board that the network finds volatile, and narrow for a calm one.

use super::{
    draft::{Draft, Window},
    parameters,
    score::MAX_SCORE,
    task::{Interrupted, Task},
    worker::Worker,
};
use crate::eval::{
    DISC,
    estimate::Estimate,
    network::{EvalCpu, Network, layout::SHALLOW_DEPTHS},
};

/// Nodes this near the end of the game are so cheap that no shallow search saves time.
const CHEAP_EMPTIES: i32 = 12;

/// What shallower scores foretell of one null-window task.
#[derive(Clone, Copy)]
struct Forecast {
    network: Network,
    task: Task,
    /// The scores that a cut gives, on each side of the window.
    low: i32,
    high: i32,
    /// The margin, in hundredths of a standard deviation.
    scale: i32,
}

impl Forecast {
    #[inline(always)]
    fn new(network: Option<Network>, task: Task) -> Option<Forecast> {
        let Task { draft, window, .. } = task;
        let network = network.filter(|_| window.is_null())?;
        let (scale, low, high) = if task.is_solving() {
            // Scores at the end of the game are even.
            let low = window.alpha & -(2 * DISC);
            (draft.confidence.deviations()?, low, low + 2 * DISC)
        } else {
            let growth = parameters::confidence_growth() * draft.widening();
            (parameters::midgame_confidence() + growth, window.alpha, window.beta)
        };
        Some(Forecast { network, task, low, high, scale })
    }

    /// The score at depth `shallow` that foretells the middle of the window, and the margin round it.
    #[inline(always)]
    fn centre_and_margin(self, shallow: u32) -> (i32, i32) {
        let Task { discs, draft, .. } = self.task;
        let (mean, deviation) = self.network.difference(discs.empty_count(), shallow, draft.depth.into());
        ((self.low + self.high) / 2 - mean, deviation * self.scale / 100)
    }
}

impl<C: EvalCpu> Worker<'_, C> {
    /// The likely outcome of `task`, if its static score `estimate` alone makes one likely enough.
    #[inline(always)]
    pub(super) fn static_cut(&mut self, task: Task, estimate: Estimate) -> Option<i32> {
        let forecast = Forecast::new(self.shared.network, task)?;
        let (centre, margin) = forecast.centre_and_margin(0);
        let (lead, margin) = (estimate.score() - centre, margin * shallow_depth_and_static_margin(task).1 / 100);
        self.conclude(forecast, lead.abs() > estimate.widened(margin, parameters::static_volatility_share()), lead > 0)
    }

    /// The same by a shallow search, where the static score is promising but was not enough.
    #[inline(always)]
    pub(super) fn shallow_cut(&mut self, task: Task, estimate: Estimate) -> Result<Option<i32>, Interrupted> {
        let (shallow, _) = shallow_depth_and_static_margin(task);
        let Some(forecast) = Forecast::new(self.shared.network, task).filter(|_| shallow > 0) else {
            return Ok(None);
        };
        let lead = estimate.score() - forecast.centre_and_margin(0).0;
        let (is_high, (centre, margin)) = (lead > 0, forecast.centre_and_margin(shallow));
        let margin = estimate.widened(margin, parameters::shallow_volatility_share());
        let bound = if is_high { centre + margin } else { centre - margin };
        if lead.abs() <= margin * parameters::promising_share() / 100 || bound.abs() >= MAX_SCORE {
            return Ok(None);
        }
        let probe = Task { discs: task.discs, draft: Draft::midgame(shallow), window: Window::above(bound) };
        let guesses = self.guesses;
        let is_cut = (self.search(probe, Some(estimate))? > bound) == is_high;
        // A probe that cuts nothing leaves the result as certain as it was.
        self.guesses = guesses;
        Ok(self.conclude(forecast, is_cut, is_high))
    }

    #[inline(always)]
    fn conclude(&mut self, forecast: Forecast, is_cut: bool, is_high: bool) -> Option<i32> {
        self.guesses += u64::from(is_cut);
        is_cut.then_some(if is_high { forecast.high } else { forecast.low })
    }
}

#[inline(always)]
fn shallow_depth_and_static_margin(task: Task) -> (u32, i32) {
    let depth = i32::from(task.draft.depth);
    let (shallow, static_margin) = if task.is_solving() {
        let costly = depth - CHEAP_EMPTIES;
        let growth = parameters::endgame_static_growth() * costly;
        (costly * parameters::endgame_shallow_share(), parameters::endgame_static_margin() + growth)
    } else {
        let growth = parameters::midgame_static_growth() * depth;
        ((depth - 1) * parameters::midgame_shallow_share(), parameters::midgame_static_margin() + growth)
    };
    let shallow = (shallow / 100).min(depth - 1).min(SHALLOW_DEPTHS as i32 - 1);
    // With the same side moving last, the two searches agree better and share more of the table.
    ((shallow - ((shallow + depth) & 1)).max(0) as u32, static_margin)
}
