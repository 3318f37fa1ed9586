//! The time that a search has taken, against its limits.

use core::time::Duration;
use std::time::Instant;

use super::{Control, Limits, SearchResult, clock::Allowance};
use crate::rules::Position;

/// `Instant::now` panics there.
const HAS_SYSTEM_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));
/// What a position counts for where there is no clock at all. Few devices are slower.
const NANOSECONDS_A_NODE: u64 = 1000;

enum Start {
    Caller(Duration),
    System(Instant),
    NoClock,
}

pub(super) struct Timer {
    start: Start,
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
        let start = match control.now() {
            Some(now) => Start::Caller(now),
            None if HAS_SYSTEM_CLOCK => Start::System(Instant::now()),
            None => Start::NoClock,
        };
        let [hard_limit, soft_limit] = [hard_limit, limits.soft_time].map(|limit| limit.unwrap_or(Duration::MAX));
        Some(Timer { start, hard_limit, soft_limit, allowance })
    }

    pub(super) fn is_spent(&self, nodes: u64, control: &mut Control<'_>) -> bool {
        self.elapsed(nodes, control) >= self.hard_limit
    }

    pub(super) fn allows_stage_after(&mut self, result: &SearchResult, control: &mut Control<'_>) -> bool {
        let on_clock = self.allowance.as_mut().map_or(Duration::MAX, |allowance| allowance.soft_limit_after(result));
        self.elapsed(result.nodes(), control) < self.soft_limit.min(on_clock)
    }

    fn elapsed(&self, nodes: u64, control: &mut Control<'_>) -> Duration {
        match self.start {
            Start::Caller(start) => control.now().unwrap_or(start).saturating_sub(start),
            Start::System(start) => start.elapsed(),
            Start::NoClock => Duration::from_nanos(nodes.saturating_mul(NANOSECONDS_A_NODE)),
        }
    }
}
