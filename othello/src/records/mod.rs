//! Files of games and positions.

mod problem;

pub use problem::{ParseProblemError, Problem};
