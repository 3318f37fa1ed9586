//! The rules, the searcher and the tiers, through the public interface.

mod cases;
#[cfg(feature = "std")]
mod clock;
#[cfg(feature = "cli")]
mod command_line;
mod game;
mod levels;
#[cfg(feature = "std")]
mod limits;
#[cfg(feature = "std")]
mod mcts;
#[cfg_attr(not(feature = "alloc"), allow(dead_code))]
#[path = "../common/naive.rs"]
mod naive;
mod notation;
mod rules;
mod safe_discs;
#[cfg(feature = "alloc")]
mod search;
#[path = "../common/strategies.rs"]
mod strategies;
mod tiers;
#[cfg(feature = "alloc")]
mod wipe_outs;
