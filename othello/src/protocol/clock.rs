//! Shares a side's time out among its moves.

use std::time::Duration;

use crate::rules::Position;

/// The last squares take no time to solve.
const FREE_SQUARES: u32 = 10;
/// Kept back for the pipes and the other program.
const RESERVE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Clock {
    pub(super) left: Duration,
    /// The moves that `left` has to last for, or 0 for the whole game.
    pub(super) moves: u32,
    /// What each move is given beyond `left`.
    pub(super) increment: Duration,
}

impl Clock {
    pub(super) fn time_for(self, position: Position) -> Duration {
        let to_the_end = position.empty_mask().count().saturating_sub(FREE_SQUARES) / 2 + 2;
        let moves = if self.moves == 0 { to_the_end } else { self.moves.min(to_the_end) };
        let usable = |time: Duration| time.saturating_sub(RESERVE).max(time / 2);
        (usable(self.left) / moves).saturating_add(usable(self.increment))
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
    use crate::play::Tier;

    #[test]
    fn a_whole_game_fits_in_its_time() {
        let total = clock_face("1:00").unwrap();
        let (mut clock, mut position) = (Clock { left: total, ..Clock::default() }, Position::START);
        while let Ok(mv) = Tier::Beginner.choose(position, 0) {
            if position.turn() == crate::board::Color::Black {
                clock.left -= clock.time_for(position);
            }
            position = position.play(mv).unwrap();
        }
        assert!(Duration::ZERO < clock.left && clock.left < total / 10, "{clock:?}");
    }

    #[test]
    fn a_period_is_shared_among_its_moves() {
        let clock = Clock { left: Duration::from_millis(10_100), moves: 5, ..Clock::default() };
        assert_eq!(clock.time_for(Position::START), Duration::from_secs(2));
    }
}
