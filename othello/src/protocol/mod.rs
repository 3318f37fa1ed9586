//! The engine's side of the NBoard protocol and of GTP.
//!
//! ```
//! use othello::{Searcher, protocol::Engine};
//!
//! let mut output = Vec::new();
//! Engine::new(Searcher::new()).with_depth(4).run_gtp("play black f5\n7 final_score\n".as_bytes(), &mut output)?;
//! assert_eq!(output, b"= \n\n?7 cannot score: the game is not over\n\n");
//! # Ok::<(), std::io::Error>(())
//! ```
//!
#![doc = include_str!("commands.md")]

mod clock;
mod engine;
mod gtp;
mod inbox;
mod nboard;

pub use engine::Engine;
