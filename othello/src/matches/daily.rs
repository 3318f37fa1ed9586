//! One game a day, the same for everyone. How a date becomes a game must never change.

use super::{Match, MatchOptions, Passes};
use crate::{
    board::Color,
    date::Date,
    dice::Dice,
    opponents::{Tier, TierError, Verdict},
    rules::{Game, Move, Outcome, Position, TranscriptError},
};

/// The game of one UTC day: the same tier, colour and replies on every platform and in every release.
///
/// ```
/// use othello::{Daily, Date, Passes, Streak};
///
/// let daily = Daily::new(Date::new(2027, 1, 1)?);
/// let mut game = daily.start(Passes::Automatic);
/// while game.outcome().is_none() {
///     match game.playable_mask().first() {
///         Some(square) => game.play(square)?,
///         None => game.play_computer()?,
///     };
/// }
/// let result = daily.verify(&game.game().transcript().to_string())?;
/// assert_eq!(game.daily_result(), Some(result));
/// Streak::new().record(result);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Daily {
    date: Date,
}

/// Why a game is not a finished daily game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DailyError {
    /// The transcript cannot be read, or breaks the rules.
    #[error(transparent)]
    Transcript(#[from] TranscriptError),
    /// The game has a set-up start.
    #[error("the daily game begins from the standard start")]
    WrongStart,
    /// The first move that the computer would not have played.
    #[error("move {move_number}: the computer plays {expected}, not {played}")]
    WrongReply {
        /// Which disc it is, counted from 1. Passes do not count.
        move_number: usize,
        /// The move in the game.
        played: Move,
        /// The day's reply.
        expected: Move,
    },
    /// The moves are right so far, but one side can still move.
    #[error("the game is not finished")]
    Unfinished,
}

impl Daily {
    /// The game of this UTC date.
    pub const fn new(date: Date) -> Daily {
        Daily { date }
    }

    /// Its date.
    pub const fn date(self) -> Date {
        self.date
    }

    /// The opponent, which is Club every day.
    pub const fn tier(self) -> Tier {
        Tier::Club
    }

    /// The player's colour. Days go in pairs, and a lot decides which of the two has Black.
    pub fn color(self) -> Color {
        let day = self.date.day_number() as u32;
        let lot = Dice::new(u64::from(day / 2)).roll(2);
        if day % 2 == lot { Color::Black } else { Color::White }
    }

    /// The seed of the computer's replies: the date as a number, such as 20270131.
    pub const fn seed(self) -> u64 {
        self.date.year() as u64 * 10_000 + self.date.month() as u64 * 100 + self.date.day() as u64
    }

    /// The computer's move in `position` on this day.
    ///
    /// # Errors
    /// If the game is over.
    pub fn reply(self, position: Position) -> Result<Move, TierError> {
        self.tier().choose(position, self.seed())
    }

    /// A match for this day. It allows no undo, redo or take back, and keeps its date past midnight.
    pub fn start(self, passes: Passes) -> Match {
        let options = MatchOptions::versus(self.tier(), self.color()).seed(self.seed()).passes(passes);
        Match { daily: Some(self), ..Match::with_options(options) }
    }

    /// Replays a submitted transcript and gives its result.
    ///
    /// ```
    /// # use othello::{Daily, DailyError};
    /// let daily = Daily::new("2027-01-01".parse()?);
    /// assert_eq!(daily.verify(""), Err(DailyError::Unfinished));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// At the first move that cannot be read or played, or that the computer would not have
    /// played, and if the game is not finished.
    pub fn verify(self, transcript: &str) -> Result<DailyResult, DailyError> {
        match transcript.parse() {
            Ok(game) => self.verify_game(&game),
            Err(error) => {
                // A wrong reply often makes a later move illegal, and is then the fault to name.
                if let Some(Ok(readable)) = transcript.get(..error.offset()).map(str::parse) {
                    self.check_replies(&readable)?;
                }
                Err(error.into())
            }
        }
    }

    /// [`verify`](Self::verify) for a game that is already read.
    ///
    /// # Errors
    /// As for `verify`, and if the game has a set-up start.
    pub fn verify_game(self, game: &Game) -> Result<DailyResult, DailyError> {
        self.check_replies(game)?;
        game.position().outcome().map(|outcome| DailyResult::new(self, outcome)).ok_or(DailyError::Unfinished)
    }

    pub(super) fn check_replies(self, game: &Game) -> Result<(), DailyError> {
        if game.start() != Position::START {
            return Err(DailyError::WrongStart);
        }
        let computer = !self.color();
        let discs = (1..).zip(game.history().filter(|(_, mv)| !mv.is_pass()));
        for (move_number, (position, played)) in discs.filter(|(_, (position, _))| position.turn() == computer) {
            if let Some(expected) = self.reply(position).ok().filter(|&expected| expected != played) {
                return Err(DailyError::WrongReply { move_number, played, expected });
            }
        }
        Ok(())
    }
}

/// A finished daily game whose replies are known to be right. A [`Streak`](super::Streak) records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DailyResult {
    daily: Daily,
    outcome: Outcome,
}

impl DailyResult {
    pub(crate) const fn new(daily: Daily, outcome: Outcome) -> DailyResult {
        DailyResult { daily, outcome }
    }

    /// The day that the game belongs to, whenever it was finished.
    pub const fn date(self) -> Date {
        self.daily.date
    }

    /// The player's colour.
    pub fn color(self) -> Color {
        self.daily.color()
    }

    /// The final counts.
    pub const fn outcome(self) -> Outcome {
        self.outcome
    }

    /// Whether the player won, drew or lost.
    pub fn verdict(self) -> Verdict {
        Verdict::of(self.outcome, self.color())
    }
}

impl Match {
    /// The result for a [`Streak`](super::Streak), once a daily game is over.
    pub fn daily_result(&self) -> Option<DailyResult> {
        Some(DailyResult::new(self.daily?, self.outcome()?))
    }
}
