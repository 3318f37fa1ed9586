//! Positions with known answers, and random games.
#![allow(dead_code, reason = "a build without some feature uses fewer")]

use othello::{Bitboard, Color, Game, Move, Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

pub const PASS: &str = "e6f6d3e7e8d8g7f8";
pub const WIPE: &str = "c4c5e6e3e2d6c6b4a4";
pub const STUCK: &str = "e6d6c6f4d3c4b3c2g4a4b1d1a2f5g6";
pub const LONG: &str =
    "f5d6c4g5d7c7h5d8b8b7b6a7b5a6a5b4b3c6e8f8c8a8e7a4b2a2c2d2d1e2f2c5c3a1a3e6d3f6f7f1g2h2e3f4b1g1c1e1g8g7f3h1h3h4h6";
pub const WRAP: &str = "-------XO------------------------------------------------------- X";
pub const END_A: &str = "OXXXOOOOOXXX-XOOXOOXXOO-OOXOOXXX-OOOOXXXXOOOXOXX--X-XXO--X-XXX-O X";
pub const END_B: &str = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X";
pub const END_P: &str = "----X--XX-X-XXXXXXXXXXXXXXXXXXXXXXOOXXXXOOOOOOXXOOOXOOOXOOOOOOOO X";
pub const ALL7: &str = "XOOOOOX-XOOOOOXXXOOOOOXXXOXOOOXX-XOOXOXXXXXOOXXXOXXXXX----OXXXX- O";
pub const MOB33: &str = "-X-----O-OXO-O---OXXXOO----OXX-----XOXO-OXX--XX-XOO--OOX-------- X";
pub const MOB34: &str = "-X-------OXOOOO--OX-XXO--O-OX-X----XO-O--OXX-XO--OOOOXO--------- X";

/// Each position with the exact score of every move, best first.
pub const SOLVED: [(&str, &str); 4] = [
    (END_A, "e2 -8, d7 -16, h7 -16, a7 -18, b7 -22, g8 -22, a5 -24, h3 -30"),
    (END_B, "a7 -10, g2 -24, f1 -30, d1 -36"),
    (END_P, "pass -28"),
    (ALL7, "a8 +54, a5 +30, h8 +22, h1 +20, g7 +12, h7 +12, b8 +6"),
];

/// From position text or a transcript.
pub fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|_| text.parse::<Game>().unwrap().position())
}

pub fn from_masks((mover, opponent): (u64, u64)) -> Position {
    Position::from_discs(Bitboard::new(mover), Bitboard::new(opponent), Color::Black).unwrap()
}

pub fn mv(name: &str) -> Move {
    name.parse().unwrap()
}

pub fn random_game(start: Position, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut game = Game::from_position(start);
    while let Some(mv) = game.position().legal_moves().choose(&mut rng) {
        game.play(mv).unwrap();
    }
    game
}

/// Positions from random games, each with this many empty squares and a move to make.
pub fn with_empties(empties: u32) -> impl Iterator<Item = Position> {
    (0..).filter_map(move |seed| {
        let game = random_game(Position::START, seed);
        game.history().map(|(position, _)| position).find(|position| position.empty_mask().count() == empties)
    })
}
