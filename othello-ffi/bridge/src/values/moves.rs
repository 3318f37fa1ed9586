//! Colours and moves.

use macros::value;

use super::mirror;
use crate::error::{Result, invalid};

/// A side. Black moves first.
#[value]
#[derive(Clone, Copy)]
pub enum Color {
    Black,
    White,
}
mirror!(Color = engine::Color: Black, White);

macro_rules! moves {
    ($($name:ident)+) => {
        /// A square, or a pass. The ordinal is 0 for a1, 7 for h1, 63 for h8 and 64 for a pass.
        #[derive(Clone, Copy)]
        #[cfg_attr(not(target_family = "wasm"), derive(uniffi::Enum))]
        pub enum Move {
            $($name,)+
        }

        const MOVES: [Move; 65] = [$(Move::$name),+];
    };
}

moves! {
    A1 B1 C1 D1 E1 F1 G1 H1 A2 B2 C2 D2 E2 F2 G2 H2 A3 B3 C3 D3 E3 F3 G3 H3 A4 B4 C4 D4 E4 F4 G4 H4
    A5 B5 C5 D5 E5 F5 G5 H5 A6 B6 C6 D6 E6 F6 G6 H6 A7 B7 C7 D7 E7 F7 G7 H7 A8 B8 C8 D8 E8 F8 G8 H8
    Pass
}

impl Move {
    pub(crate) fn read(self) -> engine::Move {
        engine::Move::from_index(self as u8).expect("the moves are in the engine's order")
    }

    pub(crate) fn square(self) -> Result<engine::Square> {
        self.read().square().ok_or_else(|| invalid("a pass is not a square"))
    }
}

impl From<engine::Move> for Move {
    fn from(mv: engine::Move) -> Move {
        MOVES[usize::from(mv.index())]
    }
}

impl From<engine::Square> for Move {
    fn from(square: engine::Square) -> Move {
        engine::Move::Place(square).into()
    }
}

pub(crate) fn list(moves: &[engine::Move]) -> Vec<Move> {
    moves.iter().map(|&mv| mv.into()).collect()
}

pub(crate) fn squares(mask: engine::Bitboard) -> Vec<Move> {
    mask.iter().map(Move::from).collect()
}
