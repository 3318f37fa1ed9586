//! How a match ends.

use core::fmt;

use super::{ClockState, Event, Events, Match, MatchError};
use crate::{
    board::Color,
    rules::{IllegalMove, Outcome},
};

/// How a finished [`Match`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Neither side can move.
    PlayedOut,
    /// This side resigned.
    Resigned(Color),
    /// This side's clock ran out.
    OutOfTime(Color),
}

impl Ending {
    /// The side that resigned or ran out of time.
    pub const fn forfeited_by(self) -> Option<Color> {
        match self {
            Ending::PlayedOut => None,
            Ending::Resigned(color) | Ending::OutOfTime(color) => Some(color),
        }
    }
}

/// Writes `played out`, `black resigned` or `white ran out of time`.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::PlayedOut => f.write_str("played out"),
            Ending::Resigned(color) => write!(f, "{color} resigned"),
            Ending::OutOfTime(color) => write!(f, "{color} ran out of time"),
        }
    }
}

impl Match {
    /// The result, once the game is over. A resignation or a loss on time is scored 64-0, whatever
    /// the discs on the board.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.early_ending.and_then(Ending::forfeited_by) {
            Some(loser) => Some(Outcome::forfeit(self.position(), loser)),
            None => self.position().outcome(),
        }
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.early_ending.or_else(|| self.position().is_game_over().then_some(Ending::PlayedOut))
    }

    /// Ends the game as a loss for `color`, on either side's turn or in a pause. It cannot be undone.
    ///
    /// ```
    /// # use othello::{Color, Ending, Match, Tier, Verdict};
    /// let mut game = Match::against(Tier::Club, Color::Black);
    /// game.resign(Color::Black)?;
    /// assert_eq!((game.ending(), game.verdict()), (Some(Ending::Resigned(Color::Black)), Some(Verdict::Loss)));
    /// # Ok::<(), othello::MatchError>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, or `color` is the computer's in a daily game.
    pub fn resign(&mut self, color: Color) -> Result<Events, MatchError> {
        if self.outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        if self.daily.is_some_and(|daily| daily.color() != color) {
            return Err(MatchError::WrongReply);
        }
        if let Some(clocks) = self.clocks.as_mut().filter(|clocks| clocks.state == ClockState::Paused) {
            clocks.state = ClockState::Waiting;
        }
        Ok(self.end_early(Ending::Resigned(color)))
    }

    pub(super) fn end_early(&mut self, ending: Ending) -> Events {
        self.early_ending = Some(ending);
        Events::none().followed_by(self.outcome().map(Event::Ended))
    }
}
