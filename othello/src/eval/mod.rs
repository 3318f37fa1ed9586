//! Estimates of a position's worth to the side to move.

#[cfg(feature = "alloc")]
pub(crate) mod estimate;
pub(crate) mod heuristic;
#[cfg(feature = "alloc")]
pub(crate) mod network;

/// Evaluations and search scores count in this many parts of a disc.
#[cfg(feature = "alloc")]
pub(crate) const DISC: i32 = 64;
