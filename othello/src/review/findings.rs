//! The plain facts behind a verdict.

use super::line::Line;
use crate::{
    eval::DISC,
    rules::{Move, Position},
    search::Score,
};

/// What the searches found out about a move. All else in a verdict follows from it.
///
/// It is public for bindings that keep a review as plain values, and is not part of the stable interface.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Findings {
    pub ply: usize,
    pub number: usize,
    pub position: Position,
    pub played: Move,
    pub best: Move,
    pub played_score: Score,
    pub best_score: Score,
    pub played_line: Line,
    pub best_line: Line,
    pub is_exact: bool,
    /// It is proven that no move but the best keeps its result.
    pub is_only_move: bool,
    pub is_dealt: bool,
}

impl Findings {
    /// The score that [`Score::discs`] gave this number for.
    pub fn score(discs: f32) -> Score {
        Score::from_parts((discs * DISC as f32) as i32)
    }
}
