//! Decides when a search has to stop.

#[cfg(feature = "std")]
use std::time::Instant;

use super::{Control, Limits};

pub(super) struct Budget<'a, 'c> {
    pub(super) limits: Limits,
    pub(super) control: &'a mut Control<'c>,
    /// The clock is read only for a time limit, since some targets with `std` have none.
    #[cfg(feature = "std")]
    started: Option<Instant>,
}

impl<'a, 'c> Budget<'a, 'c> {
    pub(super) fn start(limits: Limits, control: &'a mut Control<'c>) -> Self {
        Budget {
            limits,
            control,
            #[cfg(feature = "std")]
            started: limits.time.or(limits.soft_time).map(|_| Instant::now()),
        }
    }

    pub(super) fn is_spent(&mut self, nodes: u64) -> bool {
        #[cfg(feature = "std")]
        if self.has_taken(self.limits.time) {
            return true;
        }
        self.limits.nodes.is_some_and(|limit| nodes >= limit) || self.control.should_stop()
    }

    pub(super) fn allows_another_stage(&self) -> bool {
        #[cfg(feature = "std")]
        if self.has_taken(self.limits.soft_time) {
            return false;
        }
        true
    }

    #[cfg(feature = "std")]
    fn has_taken(&self, time: Option<core::time::Duration>) -> bool {
        self.started.zip(time).is_some_and(|(started, time)| started.elapsed() >= time)
    }
}
