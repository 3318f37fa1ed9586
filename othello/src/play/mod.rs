//! The computer as an opponent.

mod dice;
mod light;
#[cfg(feature = "weights")]
mod searching;
mod tier;

pub use tier::{ParseTierError, Tier, TierError};
