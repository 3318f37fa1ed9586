//! Game clocks. The app passes the time in, so nothing here reads a clock.

use core::{fmt, time::Duration};

use super::{Ending, Events, Match, MatchError, SetUpError};
use crate::board::Color;

const LONGEST: Duration = Duration::from_secs(366 * 24 * 3600);

/// Each side's time for the game, and what each of its moves adds. Clocks count whole milliseconds.
///
/// ```
/// use core::time::Duration;
/// use othello::TimeControl;
///
/// let blitz = TimeControl::new(Duration::from_secs(300), Duration::from_secs(3))?;
/// assert_eq!(blitz.to_string(), "300+3");
/// # Ok::<(), othello::SetUpError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    pub(super) time_ms: u64,
    pub(super) increment_ms: u64,
}

impl TimeControl {
    /// With an increment of zero it is sudden death.
    ///
    /// # Errors
    /// If `time` is under a millisecond, or either is over a year.
    pub fn new(time: Duration, increment: Duration) -> Result<TimeControl, SetUpError> {
        if milliseconds(time) == 0 || time > LONGEST {
            return Err(SetUpError::Time);
        }
        if increment > LONGEST {
            return Err(SetUpError::Increment);
        }
        Ok(TimeControl { time_ms: milliseconds(time), increment_ms: milliseconds(increment) })
    }

    /// What each side starts with.
    pub const fn time(self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// What a side gains with each disc that it places.
    pub const fn increment(self) -> Duration {
        Duration::from_millis(self.increment_ms)
    }
}

/// Writes seconds as PGN does: `300`, or `300+3` with an increment.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [time, increment] = [self.time_ms, self.increment_ms].map(|ms| ms as f64 / 1000.0);
        if self.increment_ms == 0 { write!(f, "{time}") } else { write!(f, "{time}+{increment}") }
    }
}

/// The two clocks of a timed match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clocks {
    pub(super) left_ms: [u64; 2],
    pub(super) state: ClockState,
    /// The highest move count so far. A move that is played again earns no second increment.
    pub(super) furthest_move: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ClockState {
    /// The first tick starts them.
    Waiting,
    /// All time up to this tick is charged.
    Running {
        tick_ms: u64,
    },
    Paused,
}

impl Clocks {
    pub(super) const fn new(control: TimeControl, move_count: u32) -> Clocks {
        Clocks { left_ms: [control.time_ms; 2], state: ClockState::Waiting, furthest_move: move_count }
    }
}

/// Rounded to the nearest, so that 0.3 seconds from a float is 300.
fn milliseconds(time: Duration) -> u64 {
    ((time.as_micros() + 500) / 1000).try_into().unwrap_or(u64::MAX)
}

impl Match {
    /// Charges the side to move for the time since the last tick. `now` is the time since any fixed
    /// moment. The first tick starts the clocks; without clocks, or in a pause, a tick does nothing.
    ///
    /// A timed match refuses a move, undo or redo that has no tick of its own before it, since the time
    /// would go to the wrong side. Starting or resuming the clocks serves a person as that tick, but not the
    /// computer. Tick as often as the clocks are drawn, too. The events are empty unless the mover has now lost on time.
    ///
    /// ```
    /// # use core::time::Duration;
    /// # use othello::{Color, Ending, Match, MatchOptions, Player, Square, TimeControl};
    /// let minute = TimeControl::new(Duration::from_secs(60), Duration::ZERO)?;
    /// let mut game = Match::with_options(MatchOptions::new(Player::Person, Player::Person).clock(minute));
    /// game.tick(Duration::ZERO)?;
    /// game.tick(Duration::from_secs(5))?;
    /// game.play(Square::F5)?;
    /// assert_eq!(game.time_left(Color::Black), Some(Duration::from_secs(55)));
    /// game.tick(Duration::from_secs(65))?;
    /// assert_eq!(game.ending(), Some(Ending::OutOfTime(Color::White)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `now` is before the last tick.
    pub fn tick(&mut self, now: Duration) -> Result<Events, MatchError> {
        let (now_ms, mover, is_over) = (milliseconds(now), self.position().turn(), self.outcome().is_some());
        let is_persons_turn = self.computer(mover).is_none();
        let Some(clocks) = &mut self.clocks else { return Ok(Events::none()) };
        let spent = match clocks.state {
            ClockState::Paused => return Ok(Events::none()),
            ClockState::Waiting => 0,
            ClockState::Running { tick_ms } => now_ms.checked_sub(tick_ms).ok_or(MatchError::ClockRanBackwards)?,
        };
        // The tick that starts the computer's clock comes before its thinking, so its move needs another.
        self.is_ticked = is_persons_turn || clocks.state != ClockState::Waiting;
        clocks.state = ClockState::Running { tick_ms: now_ms };
        if is_over {
            return Ok(Events::none());
        }
        let left = &mut clocks.left_ms[mover as usize];
        *left = left.saturating_sub(spent);
        Ok(if *left == 0 { self.end_early(Ending::OutOfTime(mover)) } else { Events::none() })
    }

    /// [Ticks](Self::tick), then stops the clocks. Until [`resume`](Self::resume), moves, undo and
    /// redo are refused. A game that is over does not pause.
    ///
    /// # Errors
    /// If the match has no clocks, and as for `tick`.
    pub fn pause(&mut self, now: Duration) -> Result<Events, MatchError> {
        let events = self.tick(now)?;
        let is_over = self.outcome().is_some();
        let clocks = self.clocks.as_mut().ok_or(MatchError::NoClock)?;
        if !is_over {
            clocks.state = ClockState::Paused;
        }
        Ok(events)
    }

    /// Runs the clocks, if there are any, from `now`, and charges nobody for the time since the
    /// last tick. `now` may count from a new moment, so this is also the call after a load.
    pub fn resume(&mut self, now: Duration) {
        if let Some(clocks) = &mut self.clocks {
            clocks.state = ClockState::Running { tick_ms: milliseconds(now) };
            self.is_ticked = self.computer(self.position().turn()).is_none();
        }
    }

    /// Whether the clocks are [paused](Self::pause).
    pub fn is_paused(&self) -> bool {
        self.clocks.is_some_and(|clocks| clocks.state == ClockState::Paused)
    }

    /// What the clock of `color` showed at the last tick. `None` in a match without clocks.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        self.clocks.map(|clocks| Duration::from_millis(clocks.left_ms[color as usize]))
    }

    /// Comes before each change of the turn, and after all else that could refuse it.
    pub(super) fn spend_tick(&mut self) -> Result<(), MatchError> {
        if self.clocks.is_none() || core::mem::take(&mut self.is_ticked) { Ok(()) } else { Err(MatchError::NeedsTick) }
    }

    /// For the side that has just moved.
    pub(super) fn add_increment(&mut self, mover: Color) {
        let move_count = self.move_count();
        if let (Some(clocks), Some(control)) = (&mut self.clocks, self.options.clock)
            && move_count > clocks.furthest_move
        {
            clocks.furthest_move = move_count;
            clocks.left_ms[mover as usize] += control.increment_ms;
        }
    }
}
