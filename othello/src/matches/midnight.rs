//! What becomes of a daily game once its day has passed.

use super::{Daily, Match, Streak, StreakChange};
use crate::{
    date::{Date, DateError},
    opponents::Verdict,
};

/// Midnight does not take a game from someone who has moved this recently.
const AT_THE_BOARD_SECONDS: i64 = 5 * 60;

/// What an app that stays open shows of a daily game, from [`Match::daily_standing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DailyStanding {
    /// Whether the game stays on the board. Otherwise today's takes its place.
    pub stays: bool,
    /// The streak to show. While yesterday's game can still be won, it stands as it did yesterday.
    pub streak: u32,
    /// What a win in this game does to the streak. `None` unless it is a daily game.
    pub if_won: Option<StreakChange>,
}

impl Match {
    /// Whether this is the daily game to carry on with on `today`, for a player with this streak. It must be
    /// unfinished, and either today's, or yesterday's with a move by the player and a win that would still count.
    ///
    /// ```
    /// use othello::{Daily, Date, Passes, Streak};
    ///
    /// let day = Date::new(2027, 1, 1)?;
    /// let unplayed = Daily::new(day).start(Passes::Automatic);
    /// assert!(unplayed.resumes_for(Streak::new(), day) && !unplayed.resumes_for(Streak::new(), day.add_days(1)?));
    /// # Ok::<(), othello::DateError>(())
    /// ```
    pub fn resumes_for(&self, streak: Streak, today: Date) -> bool {
        let would_count = matches!(self.if_won(streak), Some(StreakChange::Started | StreakChange::Extended));
        let is_current = |daily: Daily| match today.days_since(daily.date()) {
            0 => true,
            1 => would_count && self.is_begun(),
            _ => false,
        };
        self.outcome().is_none() && self.daily.is_some_and(is_current)
    }

    /// Applies [`resumes_for`](Self::resumes_for) to a game that is on the board. Today's game stays when it is
    /// over too, and so does an earlier one that was last played today, or is unfinished and was played in the last
    /// five minutes. Times are Unix time in seconds, and `last_played` is when the game last changed.
    ///
    /// # Errors
    /// If the year of `now` is out of range.
    pub fn daily_standing(
        &self,
        streak: Streak,
        now: i64,
        last_played: Option<i64>,
    ) -> Result<DailyStanding, DateError> {
        let (today, date) = (Date::from_unix_time(now)?, self.daily.map(Daily::date));
        let is_fresh = |played: i64| {
            let is_at_the_board = self.outcome().is_none() && now.saturating_sub(played) < AT_THE_BOARD_SECONDS;
            played <= now && (is_at_the_board || Date::from_unix_time(played) == Ok(today))
        };
        let resumes = self.resumes_for(streak, today);
        Ok(DailyStanding {
            stays: resumes || date == Some(today) || (self.is_begun() && last_played.is_some_and(is_fresh)),
            streak: streak.current(date.filter(|_| resumes).unwrap_or(today)),
            if_won: self.if_won(streak),
        })
    }

    fn if_won(&self, mut streak: Streak) -> Option<StreakChange> {
        self.daily.map(|daily| streak.record_verdict(daily.date(), Verdict::Win))
    }

    /// Whether it is a daily game in which the player has moved.
    fn is_begun(&self) -> bool {
        self.daily.is_some_and(|daily| self.game.history().any(|(position, _)| position.turn() == daily.color()))
    }
}
