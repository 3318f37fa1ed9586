//! The computer as an opponent, and all that an app needs besides drawing.

mod daily;
mod date;
mod dice;
mod events;
mod light;
mod match_error;
mod match_options;
mod matches;
mod request;
mod saving;
mod scoring;
#[cfg(feature = "weights")]
mod searching;
mod streak;
#[cfg(feature = "std")]
mod thinking;
mod tier;
mod undoing;

pub use daily::{Daily, DailyError, DailyResult};
pub use date::{Date, DateError};
pub use events::{Event, Events};
pub use match_error::MatchError;
pub use match_options::{MatchOptions, Passes, Player};
pub use matches::{Match, Status};
pub use request::{Answer, Request};
pub use saving::LoadError;
pub use scoring::Verdict;
pub use streak::{Streak, StreakChange};
#[cfg(feature = "std")]
pub use thinking::Thinking;
pub use tier::{ParseTierError, Tier, TierError};
