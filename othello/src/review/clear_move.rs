//! Midgames in which one move is clearly best.

use alloc::vec::Vec;

use super::reasons;
use crate::{
    rules::{Move, Position},
    search::{Limits, Score, Searcher},
};

/// The depth of each look, and the lead in discs that the best move must have there. The cheap ones sift for the last.
const LOOKS: [(u32, f32); 3] = [(4, 0.0), (8, 2.5), (16, 4.0)];
/// Beyond this score the choice hardly matters.
const WIDEST_SCORE: f32 = 20.0;
/// The plies of the expected line that are kept.
const LINE_PLIES: usize = 8;

pub(super) struct ClearMove {
    pub(super) line: Vec<Move>,
    pub(super) score: Score,
    /// How many of the cheaper looks chose another move.
    pub(super) misses: u32,
}

pub(super) fn deepest_look() -> Limits {
    Limits::new().depth(LOOKS[LOOKS.len() - 1].0)
}

/// The move, if there is one and it has an idea behind it. The position has at least two.
pub(super) fn find(searcher: &mut Searcher, position: Position) -> Option<ClearMove> {
    searcher.clear();
    let mut choices = Vec::new();
    for (depth, lead) in LOOKS {
        let mut results = searcher.analyse(position, Limits::new().depth(depth));
        let is_clear = results[0].score().discs() - results[1].score().discs() >= lead;
        (is_clear && results[0].score().discs().abs() <= WIDEST_SCORE).then_some(())?;
        choices.push(results.swap_remove(0));
    }
    let best = choices.pop()?;
    let line: Vec<Move> = best.line().iter().copied().take(LINE_PLIES).collect();
    let misses = choices.iter().filter(|choice| choice.best_move() != best.best_move()).count() as u32;
    let has_idea = reasons::for_line(position, &line).iter().any(|reason| reason.kind().idea().is_some());
    has_idea.then_some(ClearMove { line, score: best.score(), misses })
}
