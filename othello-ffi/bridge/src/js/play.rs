//! Calls that Kotlin has as a field, or does not need.

use macros::export;

use crate::{
    error::Result,
    values::{Color, Opponent, Position},
};

#[export]
impl Position {
    /// Reads 64 of `X`, `O` and `-`, then the side to move. The default is the standard start.
    pub fn new(text: Option<Position>) -> Self {
        text.unwrap_or(engine::Position::START.into())
    }

    /// The side to move.
    pub fn turn(&self) -> Result<Color> {
        Ok(self.read()?.turn().into())
    }
}

/// Whether this opponent's first move waits for the weights: Strong, Master and the levels above 8 do.
#[export]
pub fn needs_weights(opponent: Opponent) -> bool {
    !opponent.read().is_available()
}
