//! The run of days on which the daily game was won.

use super::DailyResult;
use crate::{date::Date, opponents::Verdict};

/// A win dated more days than this before the last one means that a clock was badly wrong.
const WRONG_CLOCK_DAYS: i32 = 30;

/// The days in a row on which the daily game was won.
///
/// `Display` writes it in the saved format and `FromStr` reads it back.
///
/// ```
/// use othello::{Date, Streak, StreakChange, Verdict};
///
/// let mut streak = Streak::new();
/// let monday = Date::new(2027, 1, 4)?;
/// streak.record_verdict(monday, Verdict::Win);
/// assert_eq!(streak.record_verdict(monday, Verdict::Win), StreakChange::AlreadyCounted);
/// assert_eq!(streak.current(monday.add_days(1)?), 1);
/// assert_eq!(streak.current(monday.add_days(2)?), 0);
/// # Ok::<(), othello::DateError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Streak {
    pub(super) last_win: Option<Date>,
    /// The days in a row up to `last_win`.
    pub(super) length: u32,
    pub(super) best: u32,
    /// The latest win that was dated long before `last_win`.
    pub(super) stray_win: Option<Date>,
}

/// What a result did to a [`Streak`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StreakChange {
    /// A new streak has begun: this is the first win, or the first since a missed day.
    Started,
    /// The streak is a day longer.
    Extended,
    /// That day was won already.
    AlreadyCounted,
    /// The day comes before the last one won, as when the clock is set back. It does not count.
    Backdated,
    /// A draw or a loss changes nothing, and the day can still be won.
    NotAWin,
}

impl Streak {
    /// No wins yet.
    pub const fn new() -> Streak {
        Streak { last_win: None, length: 0, best: 0, stray_win: None }
    }

    /// The streak as it stands on `today`: it lasts through the day after the last win, then is 0.
    /// A clock set back does not shorten it.
    pub fn current(&self, today: Date) -> u32 {
        if self.last_win.is_some_and(|last| today.days_since(last) <= 1) { self.length } else { 0 }
    }

    /// The longest streak so far.
    pub const fn best(&self) -> u32 {
        self.best
    }

    /// The last day that counted.
    pub const fn last_win(&self) -> Option<Date> {
        self.last_win
    }

    /// Records a finished daily game under its own date, even if it ran past midnight.
    /// Recording one twice does no harm.
    pub fn record(&mut self, result: DailyResult) -> StreakChange {
        self.record_verdict(result.date(), result.verdict())
    }

    /// [`record`](Self::record) for a result that is taken on trust, such as one from a server.
    ///
    /// ```
    /// # use othello::{Streak, StreakChange, Verdict};
    /// let mut streak = Streak::new();
    /// streak.record_verdict("2027-01-31".parse()?, Verdict::Win);
    /// assert_eq!(streak.record_verdict("2027-02-01".parse()?, Verdict::Win), StreakChange::Extended);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn record_verdict(&mut self, date: Date, verdict: Verdict) -> StreakChange {
        if verdict != Verdict::Win {
            return StreakChange::NotAWin;
        }
        let (length, change) = match self.last_win.map(|last| date.days_since(last)) {
            None | Some(2..) => (1, StreakChange::Started),
            Some(1) => (self.length.saturating_add(1), StreakChange::Extended),
            Some(0) => return StreakChange::AlreadyCounted,
            Some(days) if days >= -WRONG_CLOCK_DAYS => return StreakChange::Backdated,
            // Two days running show that the later date was the wrong one. Without this, one win
            // under a clock set years ahead would freeze the streak for good.
            Some(_) if self.stray_win.is_some_and(|stray| date.days_since(stray) == 1) => (2, StreakChange::Started),
            Some(_) => {
                self.stray_win = Some(date);
                return StreakChange::Backdated;
            }
        };
        *self = Streak { last_win: Some(date), length, best: self.best.max(length), stray_win: None };
        change
    }
}
