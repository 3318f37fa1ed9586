//! What is asked of a node, and what it answers.

use super::draft::{Draft, Window};
use crate::board::{Discs, Square};

/// The search is unwinding: it was stopped, or another thread has cut a node above.
#[derive(Clone, Copy, Debug)]
pub(super) struct Interrupted;

/// A request to search one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Task {
    pub(super) discs: Discs,
    pub(super) draft: Draft,
    pub(super) window: Window,
}

impl Task {
    #[inline(always)]
    pub(super) fn is_solving(self) -> bool {
        u32::from(self.draft.depth) == self.discs.empty_count()
    }

    /// Whether the tree is large enough to share between threads.
    #[cfg(feature = "std")]
    #[inline(always)]
    pub(super) fn is_divisible(self) -> bool {
        use super::parameters::{open_split_depth, split_depth, split_empties};

        let midgame_depth = if self.window.is_null() { split_depth() } else { open_split_depth() };
        i32::from(self.draft.depth) >= if self.is_solving() { split_empties() } else { midgame_depth }
    }
}

/// A move and its fail-soft score.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) square: Square,
    pub(super) score: i32,
}
