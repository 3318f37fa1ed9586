//! A position as it is passed around, and how a game ended. The methods are in the part `play`.

use std::fmt;

use engine::{
    Bitboard,
    Color::{Black, White},
};
use macros::{object, value};

use super::Color;
use crate::error::Result;

/// The discs and the side to move. It never changes.
#[object(text, json, data)]
#[derive(Clone, Copy)]
pub struct Position {
    /// Black's discs: bit 0 is a1, bit 7 is h1 and bit 63 is h8.
    black: u64,
    /// White's discs.
    white: u64,
    /// The side to move.
    turn: Color,
}

impl Position {
    /// Kotlin's constructor checks nothing, so the masks may overlap.
    pub(crate) fn read(self) -> Result<engine::Position> {
        Ok(engine::Position::from_discs(Bitboard::from(self.black), Bitboard::from(self.white), self.turn.into())?)
    }
}

impl From<engine::Position> for Position {
    fn from(position: engine::Position) -> Position {
        Position {
            black: position.discs(Black).bits(),
            white: position.discs(White).bits(),
            turn: position.turn().into(),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.read() {
            Ok(position) => position.fmt(f),
            Err(overlap) => overlap.fmt(f),
        }
    }
}

/// The result of a finished game.
#[value]
pub struct Outcome {
    /// Null for a draw.
    pub winner: Option<Color>,
    pub black_discs: i32,
    pub white_discs: i32,
    /// The official score: empty squares go to the winner, and are shared in a draw.
    pub black_score: i32,
    pub white_score: i32,
}

impl From<engine::Outcome> for Outcome {
    fn from(outcome: engine::Outcome) -> Outcome {
        Outcome {
            winner: outcome.winner().map(Into::into),
            black_discs: outcome.discs(Black) as i32,
            white_discs: outcome.discs(White) as i32,
            black_score: outcome.score(Black) as i32,
            white_score: outcome.score(White) as i32,
        }
    }
}
