//! What the benchmarks and the match runner share.

pub mod contender;
pub mod duel;
pub mod openings;
pub mod player;
pub mod problems;
#[cfg(feature = "tuning")]
pub mod simulation;
pub mod sprt;
pub mod tuning;
