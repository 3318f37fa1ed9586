//! The computer as an opponent, and all that an app needs besides drawing.

mod clocks;
mod daily;
mod date;
mod dice;
mod ending;
mod events;
mod ladder;
mod level;
mod light;
mod match_error;
mod match_options;
mod matches;
mod opponent;
mod rating;
mod request;
mod saving;
mod scoring;
#[cfg(feature = "weights")]
mod searching;
mod set_up;
mod streak;
#[cfg(feature = "std")]
mod thinking;
mod tier;
mod undoing;

pub use clocks::TimeControl;
use clocks::{ClockState, Clocks};
pub use daily::{Daily, DailyError, DailyResult};
pub use date::{Date, DateError};
#[cfg(feature = "alloc")]
pub(crate) use dice::Dice;
pub use ending::Ending;
pub use events::{Event, Events};
pub use level::{Level, LevelError};
pub use match_error::MatchError;
pub use match_options::{MatchOptions, Passes, Player};
pub use matches::{Match, Status};
pub use opponent::{Opponent, ParseOpponentError};
pub use request::{Answer, Request};
pub use saving::LoadError;
pub use scoring::Verdict;
pub use set_up::{DealtOpening, Handicap, SetUpError};
pub use streak::{Streak, StreakChange};
#[cfg(feature = "std")]
pub use thinking::Thinking;
pub use tier::{ParseTierError, Tier, TierError};
