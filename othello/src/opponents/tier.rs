use core::{fmt, str::FromStr};

use super::{Opponent, opponent::think, without_weights};
use crate::rules::{Move, Position};

/// One of five named opponents. Its move depends only on the position and a seed, on every platform.
///
/// ```
/// use othello::{Position, Tier};
///
/// let mv = Tier::Club.choose(Position::START, 7)?;
/// assert!(Position::START.is_legal(mv));
/// assert_eq!(Tier::Club.choose(Position::START, 7)?, mv);
/// # Ok::<(), othello::TierError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tier {
    /// Always flips the most discs, and is blind to corners and edges.
    Beginner,
    /// Knows that corners matter, and little else.
    Casual,
    /// Plays for mobility, weighs corners and safe discs, and reads out the last seven squares.
    Club,
    /// Searches with the trained evaluation; perfect from 12 empty squares.
    Strong,
    /// Searches 400,000 positions a move; perfect from 14 empty squares.
    Master,
}

/// Why the computer gave no move, as an opponent or for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TierError {
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// Strong, Master and the levels above 8 are left out of a build without the `weights` feature.
    #[error("{0} needs the `weights` feature")]
    Unavailable(Opponent),
    /// The hash table could not be allocated.
    #[error("not enough memory for the search")]
    OutOfMemory,
    /// The caller stopped the thinking.
    #[error("the thinking was stopped")]
    Stopped,
    /// The thinking began before this process was forked, and its thread stayed with the parent.
    #[error("the thinking began before this process was forked: start it again")]
    Forked,
    /// The thread that was thinking panicked.
    #[error("an internal error ended the thinking; please report it")]
    Internal,
}

impl Tier {
    /// The five tiers, weakest first.
    pub const ALL: &[Tier] = &[Tier::Beginner, Tier::Casual, Tier::Club, Tier::Strong, Tier::Master];

    /// Another name for [`Tier::Beginner`].
    pub const STARTER: Tier = Tier::Beginner;
    /// Another name for [`Tier::Club`].
    pub const ADVANCED: Tier = Tier::Club;
    /// Another name for [`Tier::Master`].
    pub const EXPERT: Tier = Tier::Master;

    /// The name, such as `Club`.
    pub const fn name(self) -> &'static str {
        match self {
            Tier::Beginner => "Beginner",
            Tier::Casual => "Casual",
            Tier::Club => "Club",
            Tier::Strong => "Strong",
            Tier::Master => "Master",
        }
    }

    /// The tier's other name, if it has one: `Starter`, `Advanced` or `Expert`.
    pub const fn alias(self) -> Option<&'static str> {
        match self {
            Tier::STARTER => Some("Starter"),
            Tier::ADVANCED => Some("Advanced"),
            Tier::EXPERT => Some("Expert"),
            _ => None,
        }
    }

    /// Rises with each release in which the tier's moves change. For Beginner, Casual and Club it
    /// is always 1.
    pub const fn version(self) -> u32 {
        const SEARCHING_VERSION: u32 = 3;
        if self.is_light() { 1 } else { SEARCHING_VERSION }
    }

    /// Whether this build can play the tier. Strong and Master need the `weights` feature.
    pub const fn is_available(self) -> bool {
        self.is_light() || cfg!(feature = "weights")
    }

    const fn is_light(self) -> bool {
        matches!(self, Tier::Beginner | Tier::Casual | Tier::Club)
    }

    /// The tier's move; a pass if the mover is blocked. The seed decides between moves that the
    /// tier likes about equally, and one seed serves for a whole game.
    ///
    /// ```
    /// # use othello::{Position, Square, Tier};
    /// assert_eq!(Tier::Beginner.choose(Position::START, 0), Ok(Square::D3.into()));
    /// ```
    ///
    /// # Errors
    /// If the game is over, the tier is not [available](Self::is_available), or memory runs out.
    pub fn choose(self, position: Position, seed: u64) -> Result<Move, TierError> {
        self.choose_unless(position, seed, || false)
    }

    /// [`choose`](Self::choose), asking `should_stop` before it starts and every few thousand
    /// positions of a search. A move that it does give is the one that `choose` gives.
    ///
    /// # Errors
    /// As for `choose`, and [`TierError::Stopped`] once `should_stop` returns true.
    pub fn choose_unless(
        self,
        position: Position,
        seed: u64,
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Move, TierError> {
        self.think(position, seed, &mut should_stop)
    }

    fn think(self, position: Position, seed: u64, should_stop: &mut dyn FnMut() -> bool) -> Result<Move, TierError> {
        if !self.is_available() {
            return Err(TierError::Unavailable(self.into()));
        }
        #[cfg_attr(not(feature = "weights"), expect(unused_variables))]
        think(position, seed, should_stop, |dice, should_stop| {
            let square = match self {
                Tier::Beginner => without_weights::beginner(position, dice),
                Tier::Casual => without_weights::casual(position, dice),
                Tier::Club => without_weights::club(position, dice),
                #[cfg(feature = "weights")]
                Tier::Strong => return super::with_weights::STRONG.choose(position, dice, should_stop),
                #[cfg(feature = "weights")]
                Tier::Master => return super::with_weights::MASTER.choose(position, dice, should_stop),
                #[cfg(not(feature = "weights"))]
                Tier::Strong | Tier::Master => None,
            };
            square.map(Move::Place).ok_or(TierError::Unavailable(self.into()))
        })
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a tier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a tier: beginner (starter), casual, club (advanced), strong or master (expert)")]
#[non_exhaustive]
pub struct ParseTierError;

/// Reads a tier's name or alias, in either case.
impl FromStr for Tier {
    type Err = ParseTierError;

    fn from_str(text: &str) -> Result<Tier, ParseTierError> {
        let is_named = |tier: &Tier| {
            [Some(tier.name()), tier.alias()].into_iter().flatten().any(|name| text.eq_ignore_ascii_case(name))
        };
        Tier::ALL.iter().copied().find(is_named).ok_or(ParseTierError)
    }
}
