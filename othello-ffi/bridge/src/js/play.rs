//! Calls that Kotlin has in another form, or does not need.

use macros::export;

use super::forms::GameLike;
use crate::{
    control::Shared,
    error::Result,
    play::Game,
    values::{Color, Opponent, Position},
};

#[export]
impl Game {
    /// Replays a transcript such as `f5d6`, which may follow a position's text, or a game's JSON. The default is the
    /// standard start.
    pub fn new(game: Option<GameLike>) -> Result<Self> {
        let game = match game {
            None => engine::Game::new(),
            Some(GameLike::Text(text)) => text.parse()?,
            Some(GameLike::Moves(record)) => record.game()?,
        };
        Ok(Game(Shared::new(game)))
    }
}

#[export]
impl Position {
    /// Reads 64 of `X`, `O` and `-` and the side to move, or a transcript. The default is the standard start.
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
