//! Decides when a search has to stop.

#[cfg(feature = "std")]
use super::timer::Timer;
use super::{Control, Limits, SearchResult};
use crate::rules::Position;

pub(super) struct Budget<'a, 'c> {
    pub(super) limits: Limits,
    pub(super) control: &'a mut Control<'c>,
    /// The nodes that went to the rivals of the best move so far.
    pub(super) rival_nodes: u64,
    #[cfg(feature = "std")]
    timer: Option<Timer>,
}

impl<'a, 'c> Budget<'a, 'c> {
    #[cfg_attr(not(feature = "std"), allow(unused_variables, reason = "only a clock needs the position"))]
    pub(super) fn start(position: Position, limits: Limits, control: &'a mut Control<'c>) -> Self {
        Budget {
            limits,
            rival_nodes: 0,
            #[cfg(feature = "std")]
            timer: Timer::start(limits, position, control),
            control,
        }
    }

    pub(super) fn is_spent(&mut self, nodes: u64) -> bool {
        #[cfg(feature = "std")]
        if self.timer.as_ref().is_some_and(|timer| timer.is_spent(nodes, self.control)) {
            return true;
        }
        self.limits.nodes.is_some_and(|limit| nodes >= limit) || self.control.should_stop()
    }

    /// Reports a finished stage to the caller, and says whether another may start.
    pub(super) fn finish_stage(&mut self, result: &SearchResult) -> bool {
        self.control.report(result);
        #[cfg(feature = "std")]
        if let Some(timer) = &mut self.timer {
            return timer.allows_stage_after(result, self.rival_nodes, self.control);
        }
        true
    }
}
