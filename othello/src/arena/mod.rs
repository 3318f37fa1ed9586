//! Rates one player against another, over pairs of games from the same openings.
//!
//! ```
//! use othello::{Tier, arena::{Pairing, Tally}};
//!
//! let mut tally = Tally::default();
//! for pair in Pairing::dealt(0).take(10) {
//!     let players = [Tier::Club, Tier::Beginner];
//!     let [black, white] = pair.each_ref().map(|game| game.play(|player, position| players[player].choose(position, game.seed())));
//!     tally.add([black?.margin(), white?.margin()]);
//! }
//! assert!(tally.score() > 0.5 && tally.elo_difference() > tally.elo_error());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod pairing;
mod program;
mod tally;

pub use pairing::{GameError, Pairing, PlayedGame};
pub use program::NBoardProgram;
pub use tally::Tally;
