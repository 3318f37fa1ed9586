//! All that an app needs besides drawing: matches with their clocks, the daily game, streaks and their saved form.

mod clocks;
mod daily;
mod ending;
mod error;
mod events;
mod midnight;
mod options;
#[cfg(feature = "alloc")]
mod record;
mod saving;
mod scoring;
mod set_up;
mod state;
mod streak;
mod turns;
mod undoing;

pub use clocks::TimeControl;
use clocks::{ClockState, Clocks};
pub use daily::{Daily, DailyError, DailyResult};
pub use ending::Ending;
pub use error::MatchError;
pub use events::{Event, Events};
pub use midnight::DailyStanding;
pub use options::{MatchOptions, Passes, Player};
pub use saving::LoadError;
pub use set_up::{DealtOpening, Handicap, SetUpError};
pub use state::{MatchState, SideState};
pub use streak::{Streak, StreakChange};
pub use turns::{Match, Status};
