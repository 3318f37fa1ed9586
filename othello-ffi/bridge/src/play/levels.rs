//! What is known about the opponents, and which to play next.

use macros::{export, value};

use crate::{
    error::Result,
    values::{Opponent, mirror, within},
};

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

/// The share of the points, from 0 to 1, that tournament players take with this score and this many squares empty.
#[export]
pub fn win_chance(score: f64, empties: i32) -> Result<f64> {
    let (score, empties) = (within("score", -64.0..=64.0, score)?, within("empties", 0..=64, empties)?);
    Ok(engine::review::win_chance(score as f32, empties as u32).into())
}
