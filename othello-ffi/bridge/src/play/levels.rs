//! What is known about the opponents, and which to play next.

use macros::{export, value};

use crate::values::{Opponent, mirror};

/// A person's result.
#[value]
#[derive(Clone, Copy)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}
mirror!(Verdict = engine::Verdict: Win, Draw, Loss);

/// An opponent, for a menu.
#[value]
pub struct OpponentInfo {
    /// Such as `Club` or `Level 7`.
    pub name: String,
    /// A tier's other name, if it has one: `Starter`, `Advanced` or `Expert`.
    pub alias: Option<String>,
    /// On this library's own Elo scale, on which Club is 1600.
    pub rating: i32,
    /// Rises with each release in which its moves change.
    pub version: i32,
}

/// One of a person's games against the computer.
#[value]
pub struct PastGame {
    pub opponent: Opponent,
    pub verdict: Verdict,
}

/// The names and the strength of a tier or a level.
#[export]
pub fn opponent_info(opponent: Opponent) -> OpponentInfo {
    let opponent = opponent.read();
    OpponentInfo {
        name: opponent.to_string(),
        alias: if let engine::Opponent::Tier(tier) = opponent { tier.alias().map(Into::into) } else { None },
        rating: opponent.rating() as i32,
        version: opponent.version() as i32,
    }
}

/// The level, from 1 to 20, against which these games promise an even score. They go oldest first.
#[export]
pub fn suggest_level(games: Vec<PastGame>) -> i32 {
    engine::Level::suggest(games.iter().map(|game| (game.opponent.read(), game.verdict.into()))).number() as i32
}
