//! What a search found.

use std::mem::offset_of;

use engine::{Accuracy, SearchResult};

use crate::{
    game::{OTHELLO_MAX_PLIES, line_numbers},
    moves::{move_number, othello_move},
    numbering::Numbering,
};

/// How far a score can be trusted: one of the `OTHELLO_ACCURACY_` numbers.
pub type othello_accuracy = i32;
/// Nothing is proven.
pub const OTHELLO_ACCURACY_ESTIMATE: othello_accuracy = 0;
/// The sign of the score is proven, and the true margin is at least as far from zero.
pub const OTHELLO_ACCURACY_WIN_DRAW_LOSS: othello_accuracy = 1;
/// The score is the margin after perfect play by both sides.
pub const OTHELLO_ACCURACY_EXACT: othello_accuracy = 2;

const ACCURACIES: Numbering<Accuracy> = Numbering {
    what: "accuracy",
    pairs: &[
        (Accuracy::Estimate, OTHELLO_ACCURACY_ESTIMATE),
        (Accuracy::WinDrawLoss, OTHELLO_ACCURACY_WIN_DRAW_LOSS),
        (Accuracy::Exact, OTHELLO_ACCURACY_EXACT),
    ],
};

/// What a search found.
#[repr(C)]
pub struct othello_search_result {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// How many discs ahead the search looked. Only a proof reaches the number of empty squares.
    pub depth: u32,
    /// The positions visited by the whole call so far, on all threads.
    pub nodes: u64,
    /// The final margin in discs for the side to move, from -64 to 64.
    pub score: f32,
    /// How far the score can be trusted.
    pub accuracy: othello_accuracy,
    /// The first move of the line. `OTHELLO_NONE` only if the game is over.
    pub best_move: othello_move,
    /// How many moves of `line` are in use.
    pub line_length: u32,
    /// The expected play, passes included. It is always legal.
    pub line: [othello_move; OTHELLO_MAX_PLIES],
    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    pub error: f32,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 7],
}

impl From<&SearchResult> for othello_search_result {
    fn from(result: &SearchResult) -> Self {
        Self {
            size: offset_of!(Self, reserved) as u32,
            reserved: [0; _],
            nodes: result.nodes(),
            score: result.score().discs(),
            error: result.error(),
            accuracy: ACCURACIES.number(result.accuracy()),
            depth: result.depth(),
            best_move: move_number(result.best_move()),
            line_length: result.line().len().min(OTHELLO_MAX_PLIES) as u32,
            line: line_numbers(result.line()),
        }
    }
}
