//! Values from their text.

use macros::export;

use crate::{
    error::Result,
    values::{Move, Opponent, Position},
};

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

/// Reads 64 of `X`, `O` and `-`, then the side to move.
#[export]
pub fn parse_position(text: String) -> Result<Position> {
    Ok(text.parse::<engine::Position>()?.into())
}

/// White on d4 and e5, Black on e4 and d5, Black to move.
#[export]
pub fn start_position() -> Position {
    engine::Position::START.into()
}
