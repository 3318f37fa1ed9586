//! A review as plain values.

use engine::review::{self, Findings};
use macros::value;

use crate::{
    error::{Result, invalid},
    values::{Color, Move, Position, list, mirror, squares, within},
};

/// What each move of a game cost.
#[value]
pub struct Review {
    /// In the order of play, passes included.
    pub moves: Vec<MoveReview>,
    pub black: SideReview,
    pub white: SideReview,
    /// The points of a graph: Black's score before the first move reviewed, and after each.
    pub black_scores: Vec<f64>,
    /// The name of the opening, if it has one.
    pub opening: Option<String>,
    /// False if it was cancelled. It then has only the game's last moves.
    pub complete: bool,
}

/// The verdict on one move. Scores are final margins in discs for the side that played it.
#[value]
pub struct MoveReview {
    /// The move's index in the game, where passes count.
    pub ply: i32,
    /// Its number as players count: from 1, without passes.
    pub number: i32,
    pub color: Color,
    /// The position before the move.
    pub position: Position,
    pub played: Move,
    pub best: Move,
    pub played_score: f64,
    pub best_score: f64,
    /// The score after the move played, for Black.
    pub black_score: f64,
    /// The discs that the move gave away.
    pub loss: f64,
    /// Whether both scores are proven.
    pub exact: bool,
    /// Whether the move was dealt, and so is charged to nobody.
    pub dealt: bool,
    /// Whether it is a move of the embedded book, which says that it is known, not that it is good.
    pub book: bool,
    /// Whether it is proven that no move but the best keeps the result.
    pub only_move: bool,
    pub grade: Grade,
    /// The expected play from the best move on, passes included.
    pub line: Vec<Move>,
    /// The same from the move played on.
    pub played_line: Vec<Move>,
    /// What speaks for a best move, or against one that is worse than good, weightiest first. There may be none.
    pub reasons: Vec<Reason>,
    /// The verdict and its reasons in English, with `~` before an estimate.
    pub comment: String,
}

/// How good a move was.
#[value]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}
mirror!(Grade = review::Grade: Best, Good, Inaccuracy, Mistake, Blunder);

/// A fact about a move, checked on the board or the expected lines.
#[value]
pub struct Reason {
    /// A key that never changes, such as `gives_up_corner`. Later releases may add keys.
    pub kind: String,
    /// The move that it is about.
    pub subject: Move,
    /// The squares that show it on the board.
    pub squares: Vec<Move>,
    /// The number of moves or discs that its kind names, or 0.
    pub count: i32,
    /// The number that `count` is compared with, or 0.
    pub other_count: i32,
    /// The fact in English, such as `g2 gives up the corner h1`.
    pub text: String,
}

/// How one side played, without its passes and dealt moves.
#[value]
pub struct SideReview {
    pub move_count: i32,
    pub total_loss: f64,
    pub mean_loss: f64,
    /// From 0 to 100.
    pub accuracy: f64,
    /// Whether all its losses are proven.
    pub exact: bool,
    /// Its last move that threw away a win or a draw, or else its costliest. There may be none.
    pub turning_point: Option<MoveReview>,
}

impl MoveReview {
    pub(crate) fn read(&self) -> Result<review::MoveReview> {
        let score = |discs| within("a score", -64.0..=64.0, discs).map(|discs| Findings::score(discs as f32));
        let findings = Findings {
            ply: within("ply", 0..=128, self.ply)? as usize,
            number: within("number", 0..=128, self.number)? as usize,
            position: self.position.read()?,
            played: self.played.read(),
            best: self.best.read(),
            played_score: score(self.played_score)?,
            best_score: score(self.best_score)?,
            played_line: self.played_line.iter().map(|mv| mv.read()).collect(),
            best_line: self.line.iter().map(|mv| mv.read()).collect(),
            is_exact: self.exact,
            is_only_move: self.only_move,
            is_dealt: self.dealt,
        };
        findings.checked().map_err(invalid)
    }
}

/// The sum turns -0 into 0, which JSON would do later.
fn number(discs: f32) -> f64 {
    f64::from(discs) + 0.0
}

impl From<review::Review> for Review {
    fn from(review: review::Review) -> Review {
        let [black, white] = engine::Color::ALL.map(|color| review.side(color)).map(|side| SideReview {
            move_count: side.move_count() as i32,
            total_loss: number(side.total_loss()),
            mean_loss: number(side.mean_loss()),
            accuracy: number(side.accuracy()),
            exact: side.is_exact(),
            turning_point: side.turning_point().map(Into::into),
        });
        Review {
            moves: review.moves().iter().map(|&verdict| verdict.into()).collect(),
            black,
            white,
            black_scores: review.black_scores().map(|score| number(score.discs())).collect(),
            opening: review.opening().map(|opening| opening.name().into()),
            complete: review.is_complete(),
        }
    }
}

impl From<review::MoveReview> for MoveReview {
    fn from(verdict: review::MoveReview) -> MoveReview {
        let reason = |reason: review::Reason| Reason {
            kind: reason.kind().name().into(),
            subject: reason.subject().into(),
            squares: squares(reason.squares()),
            count: reason.count() as i32,
            other_count: reason.other_count() as i32,
            text: reason.to_string(),
        };
        MoveReview {
            ply: verdict.ply() as i32,
            number: verdict.number() as i32,
            color: verdict.color().into(),
            position: verdict.position().into(),
            played: verdict.played().into(),
            best: verdict.best().into(),
            played_score: number(verdict.played_score().discs()),
            best_score: number(verdict.best_score().discs()),
            black_score: number(verdict.black_score().discs()),
            loss: number(verdict.loss()),
            exact: verdict.is_exact(),
            dealt: verdict.is_dealt(),
            book: verdict.is_book(),
            only_move: verdict.is_only_move(),
            grade: verdict.grade().into(),
            line: list(verdict.line()),
            played_line: list(verdict.played_line()),
            reasons: verdict.reasons().into_iter().map(reason).collect(),
            comment: verdict.comment(),
        }
    }
}
