//! The other program's clock, as limits for a search.

use std::time::Duration;

use crate::search::Limits;

/// Kept back for the pipes and the other program.
const RESERVE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    pub(super) left: Duration,
    /// The moves that `left` has to last for, or 0 for the whole game.
    pub(super) moves: u32,
    /// Added to `left` after each move.
    pub(super) increment: Duration,
    /// What each move gets once `left` has run out.
    pub(super) overtime: Duration,
}

impl Clock {
    pub(super) fn limit(self, limits: Limits) -> Limits {
        let usable = |time: Duration| time.saturating_sub(RESERVE).max(time / 2);
        match usable(self.left).checked_div(self.moves) {
            // Each move of a period can count on its share.
            Some(share) => limits.clock(share, share),
            None => {
                let overtime = usable(self.overtime);
                limits.clock(usable(self.left).saturating_add(overtime), self.increment.saturating_add(overtime))
            }
        }
    }
}

pub(super) fn seconds(text: &str) -> Option<Duration> {
    let seconds: f64 = text.trim().parse().ok().filter(|seconds: &f64| seconds.is_finite())?;
    Duration::try_from_secs_f64(seconds.max(0.0)).ok()
}

/// Reads `90`, `1:30` or `0:01:30`.
pub(super) fn clock_face(text: &str) -> Option<Duration> {
    text.split(':').try_fold(Duration::ZERO, |sum, part| sum.checked_mul(60)?.checked_add(seconds(part)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_period_is_shared_among_its_moves() {
        let clock = Clock { left: Duration::from_millis(10_100), moves: 5, ..Clock::default() };
        let share = Duration::from_secs(2);
        assert_eq!(clock.limit(Limits::new()), Limits::new().clock(share, share));
    }
}
