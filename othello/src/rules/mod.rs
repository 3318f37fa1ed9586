//! Positions, moves and games.

mod diagram;
mod game;
mod moves;
mod outcome;
mod perft;
mod position;
mod position_text;
mod transcript;

pub use game::Game;
pub use moves::{IllegalMove, Move, Moves, ParseMoveError};
pub use outcome::Outcome;
pub use position::{OverlapError, Position};
pub use position_text::ParsePositionError;
pub use transcript::{Transcript, TranscriptError, TranscriptErrorKind};
#[cfg(feature = "alloc")]
pub(crate) use {
    diagram::{read_diagram, stated_turn},
    position_text::{color_named, square_symbol},
    transcript::{plain, written_moves},
};
