//! All that a game needs at once: rules, matches and the daily game.

mod daily;
mod game;
mod levels;
mod match_options;
mod match_state;
mod matches;
mod position;

pub(crate) use daily::Streak;
pub(crate) use game::Game;
pub(crate) use match_state::{Event, MatchState};
pub(crate) use matches::{Match, Request};
