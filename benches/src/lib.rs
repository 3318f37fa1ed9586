//! What the benchmarks and the match runner share.

pub mod duel;
pub mod nboard;
pub mod openings;
pub mod player;
pub mod tally;
