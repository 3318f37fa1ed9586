//! What a book knows of one move, and of one position in a proof.

use alloc::{boxed::Box, vec::Vec};

#[cfg(feature = "std")]
use crate::board::Discs;
use crate::{
    rules::{Move, Position},
    search::{Score, error_of_estimate},
};

/// The depth of a build unless another is given.
pub(super) const USUAL_DEPTH: u32 = 16;
/// A build searches all moves this much less deeply.
const FIRST_LOOK_REDUCTION: u32 = 6;
/// A move that trails the best by no more than this many discs may yet be the best, and gets the full depth.
const CANDIDATE_LOSS: f32 = 1.5;

/// The score of a move, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub(super) score: Score,
    /// At least 1. It is the number of empty squares before the move if the score is exact, and otherwise less.
    pub(super) depth: u8,
    /// The score is that of the position after the move, and follows it.
    pub(super) is_backed_up: bool,
}

/// One for each legal move, in their order. Only Edax's books leave moves unscored.
pub(super) type Findings = Box<[Option<Finding>]>;

impl Finding {
    pub(super) fn estimate(score: Score, depth: u32, empties: u32) -> Finding {
        Finding { score, depth: depth.min(empties.saturating_sub(1)).max(1) as u8, is_backed_up: false }
    }

    pub(super) fn exact(score: Score, empties: u32) -> Finding {
        Finding { score, depth: empties as u8, is_backed_up: false }
    }

    pub(super) fn is_exact(self, empties: u32) -> bool {
        u32::from(self.depth) >= empties
    }

    pub(super) fn error(self, empties: u32) -> Score {
        match self.is_exact(empties) {
            true => Score::default(),
            false => error_of_estimate(empties - 1, u32::from(self.depth) - 1),
        }
    }
}

pub(super) fn is_candidate(score: Score, best: Score) -> bool {
    score.discs() >= best.discs() - CANDIDATE_LOSS
}

/// The depth that a build at `depth` gives a move.
pub(super) fn due_depth(depth: u32, empties: u32, is_candidate: bool) -> u32 {
    if depth >= empties || is_candidate {
        depth.min(empties)
    } else {
        depth.saturating_sub(FIRST_LOOK_REDUCTION).max(1)
    }
}

/// The least and the most that a final margin can be, in discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) lower: i8,
    pub(super) upper: i8,
}

/// A position in the tree of a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    /// It lies within `likely`, which lies within `proven`.
    pub(super) estimate: Score,
    /// What searches that prune have shown.
    pub(super) likely: Bounds,
    pub(super) proven: Bounds,
}

/// Each legal move, with the canonical position after it.
#[cfg(feature = "std")]
pub(super) fn children(discs: Discs) -> impl Iterator<Item = (Move, Discs)> {
    let position = Position::from_view(discs);
    position.legal_moves().map(move |mv| (mv, position.play_unchecked(mv).view().canonical().0))
}

/// The scored moves of a position in any orientation. `findings` are those of its canonical one.
pub(super) fn best_first(position: Position, findings: &[Option<Finding>]) -> Vec<(Move, Finding)> {
    let symmetry = position.view().canonical().1;
    let moves = position.transform(symmetry).legal_moves().map(|mv| mv.transform(symmetry.inverse()));
    let mut scored: Vec<_> = moves.zip(findings).filter_map(|(mv, &found)| Some((mv, found?))).collect();
    let empties = position.empty_mask().count();
    scored.sort_by_key(|&(mv, found)| (-found.score, !found.is_exact(empties), mv));
    scored
}
