//! A tier or a level, wherever either will do.

use core::{fmt, str::FromStr};

use super::{Level, Tier, TierError, ladder};
use crate::{
    dice::Dice,
    rules::{Move, Position},
};

/// A computer player: a tier or a level. Both convert into it.
///
/// ```
/// use othello::{Level, Opponent, Tier};
///
/// assert_eq!("club".parse(), Ok(Opponent::Tier(Tier::Club)));
/// assert_eq!("level 20".parse(), Ok(Opponent::Level(Level::MAX)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opponent {
    /// One of the five tiers.
    Tier(Tier),
    /// One of the twenty levels.
    Level(Level),
}

impl Opponent {
    /// As [`Tier::choose`] or [`Level::choose`].
    ///
    /// # Errors
    /// As for those.
    pub fn choose(self, position: Position, seed: u64) -> Result<Move, TierError> {
        self.choose_unless(position, seed, || false)
    }

    /// As [`Tier::choose_unless`] or [`Level::choose_unless`].
    ///
    /// # Errors
    /// As for those.
    pub fn choose_unless(
        self,
        position: Position,
        seed: u64,
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Move, TierError> {
        match self {
            Opponent::Tier(tier) => tier.choose_unless(position, seed, should_stop),
            Opponent::Level(level) if !level.is_available() => Err(TierError::Unavailable(self)),
            Opponent::Level(level) => think(position, seed, &mut should_stop, |dice, should_stop| {
                ladder::choose(level, position, dice, should_stop)
            }),
        }
    }

    /// As [`Tier::version`] or [`Level::version`].
    pub const fn version(self) -> u32 {
        match self {
            Opponent::Tier(tier) => tier.version(),
            Opponent::Level(level) => level.version(),
        }
    }

    /// Whether this build can play it.
    pub const fn is_available(self) -> bool {
        match self {
            Opponent::Tier(tier) => tier.is_available(),
            Opponent::Level(level) => level.is_available(),
        }
    }
}

/// What every opponent does before it makes a `choice` among several moves.
pub(super) fn think(
    position: Position,
    seed: u64,
    should_stop: &mut dyn FnMut() -> bool,
    choice: impl FnOnce(Dice, &mut dyn FnMut() -> bool) -> Result<Move, TierError>,
) -> Result<Move, TierError> {
    if should_stop() {
        return Err(TierError::Stopped);
    }
    let mut moves = position.legal_moves();
    if moves.len() < 2 {
        return moves.next().ok_or(TierError::GameOver);
    }
    choice(Dice::for_position(position, seed), should_stop)
}

impl From<Tier> for Opponent {
    fn from(tier: Tier) -> Opponent {
        Opponent::Tier(tier)
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Opponent {
        Opponent::Level(level)
    }
}

/// Writes `Club` or `Level 7`.
impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opponent::Tier(tier) => tier.fmt(f),
            Opponent::Level(level) => level.fmt(f),
        }
    }
}

/// The text names neither a tier nor a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{}, or a level from 1 to 20", super::ParseTierError)]
#[non_exhaustive]
pub struct ParseOpponentError;

/// Reads a tier or a level.
impl FromStr for Opponent {
    type Err = ParseOpponentError;

    fn from_str(text: &str) -> Result<Opponent, ParseOpponentError> {
        text.parse().map(Opponent::Tier).or_else(|_| text.parse().map(Opponent::Level)).map_err(|_| ParseOpponentError)
    }
}
