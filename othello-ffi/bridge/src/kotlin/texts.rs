//! Values from their text.

use macros::export;

use crate::{
    control::Shared,
    error::Result,
    play::Game,
    values::{Move, Opponent, Position},
};

#[export]
impl Game {
    /// Replays a transcript such as `f5d6`, which may follow a position's text. The default is the standard start.
    pub fn new(text: Option<String>) -> Result<Self> {
        Ok(Game(Shared::new(text.unwrap_or_default().parse()?)))
    }
}

/// Reads a move such as `f5` or `pass`, in either case.
#[export]
pub fn parse_move(text: String) -> Result<Move> {
    Ok(text.parse::<engine::Move>()?.into())
}

/// Reads a tier's name or alias, or a level such as `level 7`.
#[export]
pub fn parse_opponent(text: String) -> Result<Opponent> {
    Ok(text.parse::<engine::Opponent>()?.into())
}

/// Reads 64 of `X`, `O` and `-` and the side to move, or a transcript.
#[export]
pub fn parse_position(text: String) -> Result<Position> {
    Ok(engine::Position::reached_by(&text)?.into())
}

/// White on d4 and e5, Black on e4 and d5, Black to move.
#[export]
pub fn start_position() -> Position {
    engine::Position::START.into()
}
