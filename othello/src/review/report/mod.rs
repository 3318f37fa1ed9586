//! Where one player loses discs, across games.

mod page;
mod player;
mod topic;

pub use player::{Example, Losses, Report, ReportError};
pub use topic::{Stage, Topic};
