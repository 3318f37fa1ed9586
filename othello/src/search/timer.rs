//! The time that a search has taken, against its limits.

use core::time::Duration;
use std::time::Instant;

use super::{Control, Limits, SearchResult, clock::Allowance};
use crate::rules::Position;

/// `Instant::now` panics there.
const HAS_SYSTEM_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));
/// What a position counts for where there is no clock at all. Few devices are slower.
const NANOSECONDS_A_NODE: u64 = 1000;

/// The time since a call began.
pub(crate) enum Stopwatch {
    Caller(Duration),
    System(Instant),
    NoClock,
}

impl Stopwatch {
    pub(crate) fn start(control: &mut Control<'_>) -> Stopwatch {
        match control.now() {
            Some(now) => Stopwatch::Caller(now),
            None if HAS_SYSTEM_CLOCK => Stopwatch::System(Instant::now()),
            None => Stopwatch::NoClock,
        }
    }

    pub(crate) fn elapsed(&self, nodes: u64, control: &mut Control<'_>) -> Duration {
        match *self {
            Stopwatch::Caller(start) => control.now().unwrap_or(start).saturating_sub(start),
            Stopwatch::System(start) => start.elapsed(),
            Stopwatch::NoClock => Duration::from_nanos(nodes.saturating_mul(NANOSECONDS_A_NODE)),
        }
    }
}

pub(super) struct Timer {
    stopwatch: Stopwatch,
    hard_limit: Duration,
    soft_limit: Duration,
    allowance: Option<Allowance>,
}

impl Timer {
    /// `None` if no limit is on time.
    pub(super) fn start(limits: Limits, position: Position, control: &mut Control<'_>) -> Option<Timer> {
        let allowance = limits.clock.map(|clock| Allowance::new(clock, position));
        let hard_limit = limits.time.into_iter().chain(allowance.as_ref().map(|allowance| allowance.hard_limit)).min();
        hard_limit.or(limits.soft_time)?;
        let [hard_limit, soft_limit] = [hard_limit, limits.soft_time].map(|limit| limit.unwrap_or(Duration::MAX));
        Some(Timer { stopwatch: Stopwatch::start(control), hard_limit, soft_limit, allowance })
    }

    pub(super) fn is_spent(&self, nodes: u64, control: &mut Control<'_>) -> bool {
        self.stopwatch.elapsed(nodes, control) >= self.hard_limit
    }

    pub(super) fn allows_stage_after(
        &mut self,
        result: &SearchResult,
        rival_nodes: u64,
        control: &mut Control<'_>,
    ) -> bool {
        let on_clock =
            self.allowance.as_mut().map_or(Duration::MAX, |allowance| allowance.soft_limit_after(result, rival_nodes));
        self.stopwatch.elapsed(result.nodes(), control) < self.soft_limit.min(on_clock)
    }
}
