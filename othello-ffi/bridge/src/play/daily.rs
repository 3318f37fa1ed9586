//! The daily game and the streak.

use std::fmt;

use macros::{export, object, value};

use super::levels::Verdict;
use crate::{
    control::Shared,
    error::Result,
    values::{Color, Day, Opponent, Outcome, Seed, mirror},
};

/// A day's challenge. `chooseMove` with its opponent and seed gives its replies.
#[value]
pub struct DailyGame {
    /// The player's colour.
    pub color: Color,
    pub opponent: Opponent,
    pub seed: Seed,
}

/// A finished daily game.
#[value]
pub struct DailyResult {
    /// The day that it belongs to, whenever it was finished.
    pub date: Day,
    /// The player's colour.
    pub color: Color,
    pub verdict: Verdict,
    pub outcome: Outcome,
}

/// What an app that stays open shows of a daily game.
#[value]
pub struct DailyStanding {
    /// Whether the game stays on the board. Otherwise today's takes its place.
    pub stays: bool,
    /// The streak to show. While yesterday's game can still be won, it stands as it did yesterday.
    pub streak: i32,
    /// What a win in this game does to the streak. Null unless it is a daily game.
    pub if_won: Option<StreakChange>,
}

/// The challenge of a date. `Match.daily` starts it.
#[export]
pub fn daily_game(date: Day) -> Result<DailyGame> {
    let daily = engine::Daily::new(date.read()?);
    let opponent = engine::Opponent::Tier(daily.tier()).into();
    Ok(DailyGame { color: daily.color().into(), opponent, seed: daily.seed().into() })
}

/// Replays a submitted daily game, checks each of the computer's moves, and gives the result.
#[export]
pub fn verify_daily(date: Day, transcript: String) -> Result<DailyResult> {
    Ok(engine::Daily::new(date.read()?).verify(&transcript)?.into())
}

impl From<engine::DailyResult> for DailyResult {
    fn from(result: engine::DailyResult) -> DailyResult {
        DailyResult {
            date: result.date().into(),
            color: result.color().into(),
            verdict: result.verdict().into(),
            outcome: result.outcome().into(),
        }
    }
}

/// The days in a row on which the daily game was won. Its text is a save, which every later release can read.
#[object(text, json)]
#[derive(Default)]
pub struct Streak(pub(crate) Shared<engine::Streak>);

/// What a result did to a streak.
#[value]
pub enum StreakChange {
    Started,
    Extended,
    /// That day has counted before.
    AlreadyCounted,
    /// The win is older than the last one that counted.
    Backdated,
    NotAWin,
}
mirror!(StreakChange = engine::StreakChange: Started, Extended, AlreadyCounted, Backdated, NotAWin);

#[export]
impl Streak {
    /// No wins yet.
    pub fn new() -> Self {
        Streak::default()
    }

    /// Reads a save.
    pub fn parse(text: String) -> Result<Self> {
        Ok(Streak(Shared::new(text.parse()?)))
    }

    /// The streak as it stands on `today`: it lasts through the day after the last win, then is 0.
    pub fn current(&self, today: Day) -> Result<i32> {
        Ok(self.0.lock().current(today.read()?) as i32)
    }

    /// The longest streak so far.
    pub fn best(&self) -> i32 {
        self.0.lock().best() as i32
    }

    /// The last day that counted.
    pub fn last_win(&self) -> Option<Day> {
        self.0.lock().last_win().map(Into::into)
    }

    /// Records a finished daily game under its own date. Recording one twice does no harm.
    pub fn record(&self, result: DailyResult) -> Result<StreakChange> {
        self.record_verdict(result.date, result.verdict)
    }

    /// Records a result that is taken on trust, such as one from a server.
    pub fn record_verdict(&self, date: Day, verdict: Verdict) -> Result<StreakChange> {
        Ok(self.0.lock().record_verdict(date.read()?, verdict.into()).into())
    }
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lock().fmt(f)
    }
}
