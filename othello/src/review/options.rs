//! How hard a review looks at each position.

use core::{fmt, str::FromStr};

use crate::{
    rules::Position,
    search::{Control, Limits, SearcherOptions, useful_hash_bytes},
};

/// Beside limits of the caller's own, positions are solved from this many empty squares.
const EXACT_WITH_LIMITS: u32 = 18;
/// A selective search to the end fills as much of the table as a proof with this many empty squares fewer.
const SELECTIVE_REACH: u32 = 4;

/// A ready choice between time and certainty.
///
/// A preset looks again, harder, at every move that seems to lose a disc or more, and at every unproven move of an
/// ending within six discs of a draw. From 24 empty squares, or 26 if it is thorough, it searches to the end of the
/// game. That is a proof if its nodes suffice, and otherwise an estimate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// A fraction of a second a game.
    Quick,
    /// About a second a game.
    #[default]
    Default,
    /// Several seconds a game, and exact from 24 empty squares.
    Thorough,
}

/// What a preset spends. Each pair is for the first look, and for the second at a move in doubt.
#[derive(Clone, Copy)]
struct Effort {
    depths: [u32; 2],
    /// From this many empty squares a search goes to the end of the game, and is proven if `nodes` suffice.
    ending_from: u32,
    nodes: [u64; 2],
    exact_from: u32,
}

impl Preset {
    /// From the quickest to the most thorough.
    pub const ALL: &[Preset] = &[Preset::Quick, Preset::Default, Preset::Thorough];

    /// The name, such as `quick`.
    pub const fn name(self) -> &'static str {
        match self {
            Preset::Quick => "quick",
            Preset::Default => "default",
            Preset::Thorough => "thorough",
        }
    }

    const fn effort(self) -> Effort {
        match self {
            Preset::Quick => Effort { depths: [6, 9], ending_from: 24, nodes: [300_000, 800_000], exact_from: 16 },
            Preset::Default => {
                Effort { depths: [10, 14], ending_from: 24, nodes: [2_500_000, 8_000_000], exact_from: 22 }
            }
            Preset::Thorough => {
                Effort { depths: [14, 18], ending_from: 26, nodes: [5_000_000, 15_000_000], exact_from: 24 }
            }
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a preset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a preset: quick, default or thorough")]
#[non_exhaustive]
pub struct ParsePresetError;

/// Reads a name, in either case.
impl FromStr for Preset {
    type Err = ParsePresetError;

    fn from_str(text: &str) -> Result<Preset, ParsePresetError> {
        Preset::ALL.iter().copied().find(|preset| text.eq_ignore_ascii_case(preset.name())).ok_or(ParsePresetError)
    }
}

/// How hard a review looks at each position: a [`Preset`], or limits of your own.
///
/// ```
/// use othello::{Limits, review::{Preset, ReviewOptions}};
///
/// let endings = ReviewOptions::from(Preset::Thorough).from_empties(24);
/// let shallow = ReviewOptions::new().limits(Limits::new().depth(4)).exact_from(12);
/// # assert_ne!(endings, shallow);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(unpredictable_function_pointer_comparisons, reason = "equal options may at worst seem to differ")]
#[must_use]
pub struct ReviewOptions {
    preset: Preset,
    limits: Option<Limits>,
    exact_from: Option<u32>,
    from_empties: u32,
    #[cfg(feature = "std")]
    time_source: Option<fn() -> core::time::Duration>,
}

impl ReviewOptions {
    /// Every move, by the default preset.
    pub fn new() -> ReviewOptions {
        Preset::Default.into()
    }

    /// The limits of each search, in place of a preset. A move takes one search, or two if a better
    /// one is found, and positions are solved from 18 empty squares unless [`exact_from`](Self::exact_from) is set.
    pub const fn limits(mut self, limits: Limits) -> ReviewOptions {
        self.limits = Some(limits);
        self
    }

    /// Solves each position with at most this many empty squares, whatever the limits. A preset
    /// then searches no other position to the end of the game.
    pub const fn exact_from(mut self, empties: u32) -> ReviewOptions {
        self.exact_from = Some(empties);
        self
    }

    /// Reviews only the moves played with at most this many empty squares.
    pub const fn from_empties(mut self, empties: u32) -> ReviewOptions {
        self.from_empties = empties;
        self
    }

    /// What a limit of time is read from, as for [`Control::time_source`].
    #[cfg(feature = "std")]
    pub const fn time_source(mut self, now: fn() -> core::time::Duration) -> ReviewOptions {
        self.time_source = Some(now);
        self
    }

    pub(super) fn control<'a>(self) -> Control<'a> {
        #[cfg(feature = "std")]
        if let Some(now) = self.time_source {
            return Control::new().time_source(now);
        }
        Control::new()
    }

    /// One thread and a table in step with these options, for a searcher that is new or cleared for
    /// each game.
    ///
    /// ```
    /// use othello::{Searcher, review::{Review, ReviewOptions}};
    ///
    /// let options = ReviewOptions::new().exact_from(12);
    /// let mut searcher = Searcher::with_options(options.searcher_options())?;
    /// assert_eq!(Review::new(&mut searcher, &"f5d6".parse()?, options).moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn searcher_options(self) -> SearcherOptions {
        let Effort { depths, ending_from, exact_from, .. } = self.effort();
        let empties = exact_from.max(ending_from.saturating_sub(SELECTIVE_REACH));
        let solving = useful_hash_bytes(empties.min(self.from_empties), Limits::new());
        let limits = self.limits.unwrap_or(Limits::new().depth(depths[0]));
        SearcherOptions::new().hash_bytes(solving.max(useful_hash_bytes(self.from_empties, limits)))
    }

    /// The limits of the first look at a position, and of any second.
    pub(super) fn looks(self, position: Position) -> (Limits, Option<Limits>) {
        let effort = self.effort();
        let [first, second] = match self.limits {
            _ if position.empty_mask().count() <= effort.exact_from => return (Limits::new(), None),
            Some(limits) => return (limits, None),
            None if self.reaches_the_end(position) => effort.nodes.map(|nodes| Limits::new().nodes(nodes)),
            None => effort.depths.map(|depth| Limits::new().depth(depth)),
        };
        (first, Some(second))
    }

    pub(super) fn reaches_the_end(self, position: Position) -> bool {
        position.empty_mask().count() <= self.effort().ending_from
    }

    pub(super) const fn covers(self, position: Position) -> bool {
        position.empty_mask().count() <= self.from_empties
    }

    fn effort(self) -> Effort {
        let (effort, exact_from) = (self.preset.effort(), self.exact_from.or(self.limits.map(|_| EXACT_WITH_LIMITS)));
        exact_from.map_or(effort, |exact_from| Effort { exact_from, ending_from: exact_from, ..effort })
    }
}

impl From<Preset> for ReviewOptions {
    fn from(preset: Preset) -> ReviewOptions {
        ReviewOptions {
            preset,
            limits: None,
            exact_from: None,
            from_empties: 64,
            #[cfg(feature = "std")]
            time_source: None,
        }
    }
}

impl Default for ReviewOptions {
    fn default() -> ReviewOptions {
        ReviewOptions::new()
    }
}
