//! The computer as an opponent: five tiers and twenty levels, and thinking that can be done anywhere.

mod ladder;
mod level;
mod opponent;
mod rating;
mod request;
#[cfg(feature = "std")]
mod thinking;
mod tier;
mod verdict;
#[cfg(feature = "weights")]
mod with_weights;
mod without_weights;

pub use level::{Level, LevelError};
pub use opponent::{Opponent, ParseOpponentError};
pub use request::{Answer, Request};
#[cfg(feature = "std")]
pub use thinking::Thinking;
pub use tier::{ParseTierError, Tier, TierError};
pub use verdict::Verdict;
