//! Matches, thinking, the daily game, streaks, saving and `othello play`, through the public API.

mod clocks;
#[cfg(feature = "cli")]
mod command_line;
mod daily;
mod dates;
#[cfg(feature = "std")]
mod files;
#[cfg(feature = "serde")]
mod json;
mod model;
#[path = "../common/naive.rs"]
#[allow(dead_code)]
mod naive;
mod playing;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod processes;
mod requests;
mod saving;
mod set_ups;
#[path = "../common/strategies.rs"]
#[allow(dead_code)]
mod strategies;
mod streaks;
mod support;
#[cfg(all(feature = "std", feature = "weights"))]
mod thinking;
mod undoing;
