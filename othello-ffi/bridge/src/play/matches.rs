//! A game with its players.

use std::fmt;

use macros::{export, object, value};

use super::{
    daily::DailyStanding,
    match_options::{MatchOptions, Passes},
    match_state::{Event, MatchState},
};
use crate::{
    control::Shared,
    error::Result,
    values::{Color, Day, GameRecord, Move, Opponent, Position, Seed, TimeSpan},
};

/// A game with its players, house rules and clocks. Its text is a save, which every later release can read.
#[object(text, json)]
pub struct Match(pub(crate) Shared<engine::Match>);

/// All that is needed to find the computer's move, so that it can be found anywhere.
#[value(strict)]
pub struct Request {
    pub position: Position,
    pub opponent: Opponent,
    pub seed: Seed,
}

#[export]
impl Match {
    /// A new match. The default is two people at the standard start.
    pub fn new(options: Option<MatchOptions>) -> Result<Self> {
        Ok(options.unwrap_or_default().start()?.into())
    }

    /// The daily game of a date, which is the same for everyone and allows no undo.
    pub fn daily(date: Day, passes: Option<Passes>) -> Result<Self> {
        Ok(engine::Daily::new(date.read()?).start(passes.unwrap_or(Passes::Automatic).into()).into())
    }

    /// Reads a save. A match with clocks then needs `resume`.
    pub fn parse(text: String) -> Result<Self> {
        Ok(text.parse::<engine::Match>()?.into())
    }

    /// An independent copy.
    pub fn copy(&self) -> Self {
        self.0.lock().clone().into()
    }

    /// A new match with the same set-up and the next seed. For a daily game it is another try at the same day.
    pub fn rematch(&self) -> Self {
        self.0.lock().rematch().into()
    }

    /// Everything that an app draws.
    pub fn state(&self) -> MatchState {
        MatchState::from(&*self.0.lock())
    }

    /// Plays a person's move, and returns what it did.
    pub fn play(&self, r#move: Move) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().play(r#move.read())?))
    }

    /// For a server: checks that it is this colour's turn, runs the clocks up to `now`, and plays a person's move.
    pub fn play_as(&self, color: Color, r#move: Move, now: TimeSpan) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().play_as(color.into(), r#move.read(), now.read()?)?))
    }

    /// The thinking to be done, or null unless it is the computer's turn.
    pub fn request(&self) -> Option<Request> {
        self.0.lock().request().map(Into::into)
    }

    /// Plays the computer's move. A request that is no longer open, as after an undo, is refused.
    pub fn accept(&self, request: Request, r#move: Move) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().accept(engine::Answer::new(request.read()?, r#move.read()))?))
    }

    /// Undoes the last move of either side, with any automatic pass that followed it.
    pub fn undo(&self) -> Result<()> {
        Ok(self.0.lock().undo()?)
    }

    /// Plays the last undone move again.
    pub fn redo(&self) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().redo()?))
    }

    /// Returns to a person's last decision, undoing every reply and pass since.
    pub fn take_back(&self) -> Result<()> {
        Ok(self.0.lock().take_back()?)
    }

    /// Ends the game as a loss for this colour. It cannot be undone.
    pub fn resign(&self, color: Color) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().resign(color.into())?))
    }

    /// Charges the side to move for the time since the last tick; the first starts the clocks. `now` counts from
    /// any fixed moment. Each move, undo or redo needs a tick of its own before it. There are events only if the
    /// mover lost on time.
    pub fn tick(&self, now: TimeSpan) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().tick(now.read()?)?))
    }

    /// Ticks, then stops the clocks. Until they resume, moves, undo and redo are refused.
    pub fn pause(&self, now: TimeSpan) -> Result<Vec<Event>> {
        Ok(Event::list(self.0.lock().pause(now.read()?)?))
    }

    /// Runs the clocks from `now`, which may count from a new moment, and charges nobody for the gap.
    pub fn resume(&self, now: TimeSpan) -> Result<()> {
        self.0.lock().resume(now.read()?);
        Ok(())
    }

    /// Whether this is the daily game to carry on with, given the text of the player's streak: it is unfinished, and
    /// either today's, or yesterday's with a move by the player and a win that would still count.
    pub fn resumes_for(&self, streak: String, today: Day) -> Result<bool> {
        Ok(self.0.lock().resumes_for(streak.parse()?, today.read()?))
    }

    /// The same rule for a game that is on the board at midnight. `now`, and `lastPlayed` when the game last changed,
    /// are Unix time in milliseconds.
    pub fn daily_standing(&self, streak: String, now: i64, last_played: Option<i64>) -> Result<DailyStanding> {
        let seconds = |milliseconds: i64| milliseconds.div_euclid(1000);
        let standing = self.0.lock().daily_standing(streak.parse()?, seconds(now), last_played.map(seconds))?;
        Ok(DailyStanding {
            stays: standing.stays,
            streak: standing.streak as i32,
            if_won: standing.if_won.map(Into::into),
        })
    }

    /// The match so far as a record, to review or to write.
    pub fn record(&self) -> GameRecord {
        GameRecord::plain(&self.0.lock().record())
    }
}

impl From<engine::Match> for Match {
    fn from(game: engine::Match) -> Match {
        Match(Shared::new(game))
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.lock().fmt(f)
    }
}

impl Request {
    pub(crate) fn read(&self) -> Result<engine::Request> {
        Ok(engine::Request::with_opponent(self.position.read()?, self.opponent.read(), self.seed.read()))
    }
}

impl From<engine::Request> for Request {
    fn from(request: engine::Request) -> Request {
        let (position, opponent) = (request.position().into(), request.opponent().into());
        Request { position, opponent, seed: request.seed().into() }
    }
}
