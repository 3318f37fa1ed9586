use alloc::vec::Vec;

use super::Score;
use crate::rules::Move;

/// How far a score can be trusted. Later variants promise more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Accuracy {
    /// Nothing is proven.
    Estimate,
    /// The sign of the score is proven, and the true margin is at least as far from zero.
    WinDrawLoss,
    /// The score is the margin after perfect play by both sides.
    Exact,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SearchResult {
    pub(crate) score: Score,
    pub(crate) error: Score,
    pub(crate) accuracy: Accuracy,
    pub(crate) line: Vec<Move>,
    pub(crate) depth: u32,
    pub(crate) nodes: u64,
    /// What the stage before added to the score, in parts of a disc. The trainer takes it off.
    pub(crate) smoothing: i32,
}

impl SearchResult {
    /// The first move of the line: a pass for a blocked side, and `None` only if the game is over.
    pub fn best_move(&self) -> Option<Move> {
        self.line.first().copied()
    }

    /// The final margin for the side to move.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    pub const fn error(&self) -> f32 {
        self.error.discs()
    }

    /// How far the score can be trusted.
    pub const fn accuracy(&self) -> Accuracy {
        self.accuracy
    }

    /// Whether the score is the margin after perfect play.
    pub const fn is_exact(&self) -> bool {
        matches!(self.accuracy, Accuracy::Exact)
    }

    /// The expected play, passes included. It is always legal, and an exact result's line runs to
    /// the end of the game and ends at its score.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// How many discs ahead the search looked. Passes do not count. Only a proof reaches the number of empty squares.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// The positions visited by the whole call so far, on all threads.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The same result seen from the position before `mv`.
    pub(crate) fn preceded_by(mut self, mv: Move) -> SearchResult {
        (self.score, self.smoothing) = (-self.score, -self.smoothing);
        self.depth += u32::from(!mv.is_pass());
        self.line.insert(0, mv);
        self
    }
}
