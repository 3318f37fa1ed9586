//! Who plays a match, and by which house rules.

use core::{fmt, str::FromStr};

use super::{ParseTierError, Tier};
use crate::board::Color;

/// Who plays one side of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Moves come from [`Match::play`](super::Match::play).
    Person,
    /// Moves come from this tier.
    Computer(Tier),
}

impl Player {
    /// The tier, unless this is a person.
    pub const fn tier(self) -> Option<Tier> {
        match self {
            Player::Person => None,
            Player::Computer(tier) => Some(tier),
        }
    }
}

impl From<Tier> for Player {
    fn from(tier: Tier) -> Player {
        Player::Computer(tier)
    }
}

/// Writes `Person` or the tier's name.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tier().map_or("Person", Tier::name))
    }
}

/// Reads `person` or a tier, in either case.
impl FromStr for Player {
    type Err = ParseTierError;

    fn from_str(text: &str) -> Result<Player, ParseTierError> {
        if text.eq_ignore_ascii_case("person") { Ok(Player::Person) } else { text.parse().map(Player::Computer) }
    }
}

/// What happens when a person is blocked. A blocked computer always passes at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Passes {
    /// The turn is skipped, and the move that blocked it reports the pass.
    #[default]
    Automatic,
    /// The match waits until the person plays [`Move::Pass`](crate::Move::Pass).
    Confirmed,
}

/// How to set up a [`Match`](super::Match).
///
/// ```
/// use othello::{Match, MatchOptions, Passes, Player, Tier};
///
/// let options = MatchOptions::new(Tier::Casual, Player::Person).seed(7).passes(Passes::Confirmed);
/// assert_eq!(Match::with_options(options).seed(), 7);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct MatchOptions {
    pub(super) black: Player,
    pub(super) white: Player,
    pub(super) seed: u64,
    pub(super) passes: Passes,
    pub(super) undo_while_thinking: bool,
}

impl MatchOptions {
    /// These players, seed 0, automatic passes, and undo at any time.
    pub fn new(black: impl Into<Player>, white: impl Into<Player>) -> MatchOptions {
        let (black, white) = (black.into(), white.into());
        MatchOptions { black, white, seed: 0, passes: Passes::Automatic, undo_while_thinking: true }
    }

    /// A person who plays `color` against `tier`.
    pub fn against(tier: Tier, color: Color) -> MatchOptions {
        match color {
            Color::Black => MatchOptions::new(Player::Person, tier),
            Color::White => MatchOptions::new(tier, Player::Person),
        }
    }

    /// The same seed gives the same replies to the same moves. Pass a random one for variety.
    pub const fn seed(self, seed: u64) -> MatchOptions {
        MatchOptions { seed, ..self }
    }

    /// Whether a blocked person passes automatically or confirms it.
    pub const fn passes(self, passes: Passes) -> MatchOptions {
        MatchOptions { passes, ..self }
    }

    /// With `false`, undo, redo and take back are unavailable on the computer's turn.
    pub const fn undo_while_thinking(self, undo_while_thinking: bool) -> MatchOptions {
        MatchOptions { undo_while_thinking, ..self }
    }
}
