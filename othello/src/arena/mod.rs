//! Rates one player against another, over pairs of games from the same openings.
//!
//! ```
//! use othello::{Tier, arena::{self, Pairing, Tally}};
//!
//! let (players, pairings) = ([Tier::Club, Tier::Beginner], Vec::from_iter(Pairing::dealt(0).take(10).flatten()));
//! let games = arena::play(&pairings, |player, turns| {
//!     turns.iter().map(|turn| players[player].choose(turn.position, turn.seed)).collect()
//! })?;
//! let tally: Tally = games.chunks(2).map(|pair| [pair[0].margin(), pair[1].margin()]).collect();
//! assert!(tally.score() > 0.5 && tally.elo_difference() > tally.elo_error());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pairing;
mod playing;
mod process;
mod program;
mod tally;

pub use pairing::Pairing;
pub use playing::{GameError, PlayedGame, Turn, play};
pub use program::NBoardProgram;
pub use tally::Tally;
