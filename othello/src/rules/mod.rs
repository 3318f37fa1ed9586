//! Positions, moves and games.

mod diagram;
mod game;
mod moves;
mod outcome;
mod perft;
mod position;
mod position_error;
mod position_text;
mod spelling;
mod transcript;

pub use game::Game;
pub use moves::{IllegalMove, Move, Moves, ParseMoveError};
pub use outcome::Outcome;
pub use position::{OverlapError, Position};
pub use position_error::ParsePositionError;
pub use transcript::{Transcript, TranscriptError, TranscriptErrorKind};
#[cfg(feature = "alloc")]
pub(crate) use {
    diagram::read_diagram,
    spelling::{COLORS, PASSES, color_named, plain, square_symbol, stated_turn},
    transcript::{NOT_A_MOVE, written_moves},
};
