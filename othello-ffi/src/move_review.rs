//! The verdict on one move.

use std::{array, mem::offset_of};

use engine::review::{Grade, MoveReview};

use crate::{
    game::{OTHELLO_MAX_PLIES, line_numbers},
    language::Words,
    moves::{move_number, othello_move},
    numbering::Numbering,
    position::othello_position,
    reason::{OTHELLO_MAX_REASONS, othello_reason},
};

/// How good a move was: one of the `OTHELLO_GRADE_` numbers. Higher is worse.
pub type othello_grade = i32;
/// No move is better. Forced and dealt moves have this grade too.
pub const OTHELLO_GRADE_BEST: othello_grade = 0;
/// It costs little.
pub const OTHELLO_GRADE_GOOD: othello_grade = 1;
/// It costs as much as three discs.
pub const OTHELLO_GRADE_INACCURACY: othello_grade = 2;
/// It costs as much as six discs, as does throwing away a win or a draw.
pub const OTHELLO_GRADE_MISTAKE: othello_grade = 3;
/// It costs as much as twelve discs, as does turning a win into a loss.
pub const OTHELLO_GRADE_BLUNDER: othello_grade = 4;

const GRADES: Numbering<Grade> = Numbering {
    what: "grade",
    pairs: &[
        (Grade::Best, OTHELLO_GRADE_BEST),
        (Grade::Good, OTHELLO_GRADE_GOOD),
        (Grade::Inaccuracy, OTHELLO_GRADE_INACCURACY),
        (Grade::Mistake, OTHELLO_GRADE_MISTAKE),
        (Grade::Blunder, OTHELLO_GRADE_BLUNDER),
    ],
};

/// The verdict on one move. Scores are final margins in discs for the side that played it.
#[repr(C)]
pub struct othello_move_review {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// How good the move was, by the discs that it lost and by what it did to the result.
    pub grade: othello_grade,
    /// The position before the move.
    pub position: othello_position,
    /// The move's index in `othello_game_get_moves`, where passes count.
    pub ply: u32,
    /// Its number as players count: from 1, without passes.
    pub number: u32,
    /// The move played.
    pub played: othello_move,
    /// The best move, which is the one played unless another scores at least 0.05 discs more.
    pub best: othello_move,
    /// The score after the move played.
    pub played_score: f32,
    /// The score after the best move.
    pub best_score: f32,
    /// The score after the move played, for Black whoever played it.
    pub black_score: f32,
    /// The discs that the move gave away.
    pub loss: f32,
    /// What speaks for a best move, or against one that is worse than good, weightiest first.
    pub reasons: [othello_reason; OTHELLO_MAX_REASONS],
    /// How many of `reasons` are in use. There may be none.
    pub reason_count: u32,
    /// How many moves of `line` are in use.
    pub line_length: u32,
    /// The expected play from the best move on, passes included.
    pub line: [othello_move; OTHELLO_MAX_PLIES],
    /// How many moves of `played_line` are in use.
    pub played_line_length: u32,
    /// The same from the move played on.
    pub played_line: [othello_move; OTHELLO_MAX_PLIES],
    /// Whether both scores are proven.
    pub is_exact: bool,
    /// Whether it is proven that no move but the best keeps the result.
    pub is_only_move: bool,
    /// Whether the move was dealt, and so is charged to nobody.
    pub is_dealt: bool,
    /// Whether the move leads from one position of the embedded book to another.
    pub is_book: bool,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 16],
}

impl othello_move_review {
    pub(crate) fn new(review: &MoveReview, words: &Words) -> Self {
        let reasons = review.reasons();
        Self {
            size: offset_of!(Self, reserved) as u32,
            reserved: [0; _],
            grade: GRADES.number(review.grade()),
            position: review.position().into(),
            ply: review.ply() as u32,
            number: review.number() as u32,
            played: move_number(review.played()),
            best: move_number(review.best()),
            played_score: review.played_score().discs(),
            best_score: review.best_score().discs(),
            black_score: review.black_score().discs(),
            loss: review.loss(),
            reasons: array::from_fn(|index| othello_reason::new(reasons.get(index).copied(), words)),
            reason_count: reasons.len().min(OTHELLO_MAX_REASONS) as u32,
            line_length: review.line().len() as u32,
            line: line_numbers(review.line()),
            played_line_length: review.played_line().len() as u32,
            played_line: line_numbers(review.played_line()),
            is_exact: review.is_exact(),
            is_only_move: review.is_only_move(),
            is_dealt: review.is_dealt(),
            is_book: review.is_book(),
        }
    }
}
