//! Reviews, puzzles and book moves. These are only written.

use alloc::{string::String, vec::Vec};

use serde::{Serialize, Serializer};

use super::outputs::serialize_as;
use crate::{
    BookMove, Color, Move, Opening, Position, Score, Square,
    review::{Attempt, Grade, MoveReview, Puzzle, Reason, ReasonKind, Review, SideReview},
};

serialize_as!(Grade, |grade| grade.name());
serialize_as!(ReasonKind, |kind| kind.name());

#[derive(Serialize)]
#[serde(rename = "Reason")]
struct ReasonForm {
    kind: ReasonKind,
    subject: Move,
    squares: Vec<Square>,
    count: u32,
    other_count: u32,
    text: String,
}

serialize_as!(Reason, |reason| ReasonForm {
    kind: reason.kind(),
    subject: reason.subject(),
    squares: reason.squares().iter().collect(),
    count: reason.count(),
    other_count: reason.other_count(),
    text: alloc::format!("{reason}"),
});

#[derive(Serialize)]
#[serde(rename = "MoveReview")]
struct MoveReviewForm<'a> {
    ply: usize,
    number: usize,
    color: Color,
    position: Position,
    played: Move,
    best: Move,
    played_score: Score,
    best_score: Score,
    black_score: Score,
    loss: f64,
    exact: bool,
    dealt: bool,
    book: bool,
    grade: Grade,
    line: &'a [Move],
    played_line: &'a [Move],
    reasons: Vec<Reason>,
    comment: String,
}

serialize_as!(MoveReview, |verdict| MoveReviewForm {
    ply: verdict.ply(),
    number: verdict.number(),
    color: verdict.color(),
    position: verdict.position(),
    played: verdict.played(),
    best: verdict.best(),
    played_score: verdict.played_score(),
    best_score: verdict.best_score(),
    black_score: verdict.black_score(),
    loss: verdict.loss().into(),
    exact: verdict.is_exact(),
    dealt: verdict.is_dealt(),
    book: verdict.is_book(),
    grade: verdict.grade(),
    line: verdict.line(),
    played_line: verdict.played_line(),
    reasons: verdict.reasons(),
    comment: verdict.comment(),
});

#[derive(Serialize)]
#[serde(rename = "SideReview")]
struct SideReviewForm {
    move_count: usize,
    total_loss: f64,
    mean_loss: f64,
    accuracy: f64,
    exact: bool,
    turning_point: Option<MoveReview>,
}

serialize_as!(SideReview, |side| SideReviewForm {
    move_count: side.move_count(),
    total_loss: side.total_loss().into(),
    mean_loss: side.mean_loss().into(),
    accuracy: side.accuracy().into(),
    exact: side.is_exact(),
    turning_point: side.turning_point(),
});

#[derive(Serialize)]
#[serde(rename = "Review")]
struct ReviewForm<'a> {
    moves: &'a [MoveReview],
    black: SideReview,
    white: SideReview,
    black_scores: Vec<Score>,
    complete: bool,
    opening: Option<Opening>,
}

serialize_as!(Review, |review| ReviewForm {
    moves: review.moves(),
    black: review.side(Color::Black),
    white: review.side(Color::White),
    black_scores: review.black_scores().collect(),
    complete: review.is_complete(),
    opening: review.opening(),
});

#[derive(Serialize)]
#[serde(rename = "Puzzle")]
struct PuzzleForm<'a> {
    position: Position,
    solution: &'a [Move],
    margin: i32,
    difficulty: u32,
}

serialize_as!(Puzzle, |puzzle| PuzzleForm {
    position: puzzle.position(),
    solution: puzzle.solution(),
    margin: puzzle.margin(),
    difficulty: puzzle.difficulty(),
});

#[derive(Serialize)]
#[serde(rename = "Attempt")]
struct AttemptForm {
    right: bool,
    solved: bool,
    wrong_move: Option<usize>,
    reply: Option<Move>,
}

serialize_as!(Attempt, |attempt| AttemptForm {
    right: attempt.is_right(),
    solved: attempt.is_solved(),
    wrong_move: attempt.wrong_move(),
    reply: attempt.reply(),
});

#[derive(Serialize)]
#[serde(rename = "BookMove")]
struct BookMoveForm {
    r#move: Move,
    score: Score,
    stays_in_book: bool,
}

serialize_as!(BookMove, |found| BookMoveForm {
    r#move: found.mv(),
    score: found.score(),
    stays_in_book: found.stays_in_book(),
});
