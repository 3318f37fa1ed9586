#[cfg(feature = "std")]
use core::time::Duration;

#[cfg(feature = "std")]
use super::clock::Clock;

/// When a search ends: at the first limit that it meets, or once the position is solved.
///
/// Whatever the limits, a search looks one move ahead, so it always has a move to offer.
///
/// ```
/// use othello::Limits;
///
/// let limits = Limits::new().depth(12).nodes(1_000_000);
/// # assert_ne!(limits, Limits::new());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(super) nodes: Option<u64>,
    #[cfg(feature = "std")]
    pub(super) time: Option<Duration>,
    #[cfg(feature = "std")]
    pub(super) soft_time: Option<Duration>,
    #[cfg(feature = "std")]
    pub(super) clock: Option<Clock>,
    pub(super) win_draw_loss: bool,
}

impl Limits {
    /// No limits: the search goes on until it has the exact score.
    pub fn new() -> Limits {
        Limits::default()
    }

    /// Looks at most this many discs ahead. A depth that covers the empty squares solves exactly.
    pub const fn depth(mut self, depth: u32) -> Limits {
        self.depth = Some(depth);
        self
    }

    /// Stops after this many positions, give or take a few thousand for each thread.
    pub const fn nodes(mut self, nodes: u64) -> Limits {
        self.nodes = Some(nodes);
        self
    }

    /// Stops after this long.
    #[cfg(feature = "std")]
    pub const fn time(mut self, time: Duration) -> Limits {
        self.time = Some(time);
        self
    }

    /// Stops at the end of the first stage that finishes after this long, so that no work is cut
    /// short. That can take several times as long; [`time`](Self::time) sets a firm bound.
    #[cfg(feature = "std")]
    pub const fn soft_time(mut self, time: Duration) -> Limits {
        self.soft_time = Some(time);
        self
    }

    /// Searches on a game clock, and decides itself what to spend. `remaining` is the mover's time
    /// for the rest of the game, and `increment` is added to it after each move.
    ///
    /// A move gets more time in a close game and while the best move keeps changing, but never
    /// more than 60% of `remaining`. About 25 ms are kept back in case the system stalls the search;
    /// take the delay of a network off `remaining` yourself.
    ///
    /// ```
    /// use std::time::Duration;
    /// use othello::{Limits, Position, Searcher};
    ///
    /// let limits = Limits::new().clock(Duration::from_secs(1), Duration::ZERO);
    /// assert!(Searcher::new().search(Position::START, limits).best_move().is_some());
    /// ```
    #[cfg(feature = "std")]
    pub const fn clock(mut self, remaining: Duration, increment: Duration) -> Limits {
        self.clock = Some(Clock { remaining, increment });
        self
    }

    /// Stops once the winner is proven, which takes less work than the exact margin.
    pub const fn win_draw_loss(mut self) -> Limits {
        self.win_draw_loss = true;
        self
    }

    /// The limits that reach as far from the position after a move.
    pub(crate) fn for_reply(self) -> Limits {
        Limits { depth: self.depth.map(|depth| depth.saturating_sub(1)), ..self }
    }

    pub(super) fn reaches_the_end(self, empties: u32) -> bool {
        self.depth.is_none_or(|depth| depth.max(1) >= empties)
    }

    /// Whether a search may be ended in the middle of its stages.
    pub(super) fn bounds_effort(self) -> bool {
        #[cfg(feature = "std")]
        if self.time.is_some() || self.soft_time.is_some() || self.clock.is_some() {
            return true;
        }
        self.nodes.is_some()
    }
}
