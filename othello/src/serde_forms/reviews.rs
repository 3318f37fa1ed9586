//! Reviews and puzzles. Only what the searches found is read back, since all else follows from it.

use alloc::{string::String, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::{
    Color, Move, Opening, Position, Score, Square,
    review::{Attempt, Findings, Grade, MoveReview, Puzzle, Reason, ReasonKind, Review, SideReview},
};

serde_as_name!(Grade: Best, Good, Inaccuracy, Mistake, Blunder);
serde_as!(ReasonKind, |kind| kind.name());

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

serde_as!(Reason, |reason| ReasonForm {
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
    only_move: bool,
    grade: Grade,
    line: &'a [Move],
    played_line: &'a [Move],
    reasons: Vec<Reason>,
    comment: String,
}

serde_as!(MoveReview, |review| MoveReviewForm {
    ply: review.ply(),
    number: review.number(),
    color: review.color(),
    position: review.position(),
    played: review.played(),
    best: review.best(),
    played_score: review.played_score(),
    best_score: review.best_score(),
    black_score: review.black_score(),
    loss: review.loss().into(),
    exact: review.is_exact(),
    dealt: review.is_dealt(),
    book: review.is_book(),
    only_move: review.is_only_move(),
    grade: review.grade(),
    line: review.line(),
    played_line: review.played_line(),
    reasons: review.reasons(),
    comment: review.comment(),
});

#[derive(Deserialize)]
#[serde(rename = "MoveReview")]
struct FindingsForm {
    ply: u8,
    number: u8,
    position: Position,
    played: Move,
    best: Move,
    played_score: Score,
    best_score: Score,
    exact: bool,
    dealt: bool,
    #[serde(default)]
    only_move: bool,
    line: Vec<Move>,
    played_line: Vec<Move>,
}

serde_as!(MoveReview: FindingsForm, |form| Findings {
    ply: form.ply.into(),
    number: form.number.into(),
    position: form.position,
    played: form.played,
    best: form.best,
    played_score: form.played_score,
    best_score: form.best_score,
    played_line: form.played_line.into_iter().collect(),
    best_line: form.line.into_iter().collect(),
    is_exact: form.exact,
    is_only_move: form.only_move,
    is_dealt: form.dealt,
}
.checked());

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

serde_as!(SideReview, |side| SideReviewForm {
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

serde_as!(Review, |review| ReviewForm {
    moves: review.moves(),
    black: review.side(Color::Black),
    white: review.side(Color::White),
    black_scores: review.black_scores().collect(),
    complete: review.is_complete(),
    opening: review.opening(),
});

#[derive(Deserialize)]
#[serde(rename = "Review")]
struct ReviewedMoves {
    moves: Vec<MoveReview>,
    complete: bool,
    opening: Option<Opening>,
}

serde_as!(Review: ReviewedMoves, |form| {
    Ok::<_, &str>(Review { moves: form.moves, is_complete: form.complete, opening: form.opening })
});

#[derive(Serialize)]
#[serde(rename = "Puzzle")]
struct PuzzleForm<'a> {
    position: Position,
    solution: &'a [Move],
    margin: i32,
    difficulty: u32,
    exact: bool,
}

serde_as!(Puzzle, |puzzle| PuzzleForm {
    position: puzzle.position(),
    solution: puzzle.solution(),
    margin: puzzle.margin(),
    difficulty: puzzle.difficulty(),
    exact: puzzle.is_exact(),
});

#[derive(Deserialize)]
#[serde(rename = "Puzzle")]
struct StoredPuzzle {
    position: Position,
    #[serde(default)]
    solution: Vec<Move>,
    #[serde(default)]
    margin: i32,
    #[serde(default)]
    difficulty: u32,
}

serde_as!(Puzzle: StoredPuzzle, |form| Puzzle::restore(form.position, form.solution, form.margin, form.difficulty));

#[derive(Serialize, Deserialize)]
#[serde(rename = "Attempt")]
struct AttemptForm {
    right: bool,
    solved: bool,
    wrong_move: Option<usize>,
    reply: Option<Move>,
}

serde_as!(
    Attempt: AttemptForm,
    |attempt| AttemptForm {
        right: attempt.is_right(),
        solved: attempt.is_solved(),
        wrong_move: attempt.wrong_move(),
        reply: attempt.reply(),
    },
    |form| Ok::<_, &str>(Attempt { wrong_move: form.wrong_move, is_solved: form.solved, reply: form.reply })
);
