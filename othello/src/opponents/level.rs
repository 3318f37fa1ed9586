//! The twenty levels. How each one plays is in `ladder`.

use core::{fmt, str::FromStr};

use super::{Opponent, TierError, ladder};
use crate::rules::{Move, Position};

/// One of twenty evenly spaced strengths, from 1, which is no stronger than Beginner, to 20, which is
/// Master. Like a [`Tier`](super::Tier)'s, its move depends only on the position and a seed.
///
/// ```
/// use othello::{Level, Position};
///
/// let level = Level::new(7)?;
/// assert!(Position::START.is_legal(level.choose(Position::START, 0)?));
/// assert!(level.rating() > Level::MIN.rating());
/// assert!(Level::new(21).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// The number or text is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a level from 1 to 20")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Level 1.
    pub const MIN: Level = Level(1);
    /// Level 20.
    pub const MAX: Level = Level(ladder::LEVELS as u8);

    /// The level with this number.
    ///
    /// # Errors
    /// Unless it is from 1 to 20.
    pub const fn new(number: u32) -> Result<Level, LevelError> {
        if Level::MIN.number() <= number && number <= Level::MAX.number() {
            Ok(Level(number as u8))
        } else {
            Err(LevelError)
        }
    }

    /// All twenty, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + ExactSizeIterator + Clone {
        (Level::MIN.0..=Level::MAX.0).map(Level)
    }

    /// From 1 to 20.
    pub const fn number(self) -> u32 {
        self.0 as u32
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// Rises with each release in which the level's moves change.
    pub const fn version(self) -> u32 {
        ladder::version(self)
    }

    /// Whether this build can play the level. Those above 8 need the `weights` feature.
    pub const fn is_available(self) -> bool {
        ladder::is_light(self) || cfg!(feature = "weights")
    }

    /// The level's move; a pass if the mover is blocked. The seed decides how it misjudges close
    /// moves, and one seed serves for a whole game.
    ///
    /// # Errors
    /// If the game is over, the level is not [available](Self::is_available), or memory runs out.
    pub fn choose(self, position: Position, seed: u64) -> Result<Move, TierError> {
        self.choose_unless(position, seed, || false)
    }

    /// [`choose`](Self::choose), which `should_stop` can end as in [`Tier::choose_unless`](super::Tier::choose_unless).
    ///
    /// # Errors
    /// As for `choose`, and [`TierError::Stopped`] once `should_stop` returns true.
    pub fn choose_unless(
        self,
        position: Position,
        seed: u64,
        should_stop: impl FnMut() -> bool,
    ) -> Result<Move, TierError> {
        Opponent::Level(self).choose_unless(position, seed, should_stop)
    }
}

/// Writes `Level 7`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = arrayvec::ArrayString::<8>::new();
        fmt::Write::write_fmt(&mut name, format_args!("Level {}", self.0))?;
        f.pad(&name)
    }
}

/// Reads `7`, `level 7`, `level7` or `level-7`, in either case.
impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        let number = match text.split_at_checked("level".len()) {
            Some((word, rest)) if word.eq_ignore_ascii_case("level") => rest.strip_prefix([' ', '-']).unwrap_or(rest),
            _ => text,
        };
        Level::new(number.parse().map_err(|_| LevelError)?)
    }
}
