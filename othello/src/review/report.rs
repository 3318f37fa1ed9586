//! What a review found.

use alloc::vec::Vec;

use crate::{
    board::Color,
    rules::{Move, Position},
    search::Score,
};

/// The verdict on one move. Scores are final margins for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveReview {
    pub(super) ply: usize,
    pub(super) number: usize,
    pub(super) position: Position,
    pub(super) played: Move,
    pub(super) best: Move,
    pub(super) played_score: Score,
    pub(super) best_score: Score,
    pub(super) is_exact: bool,
}

impl MoveReview {
    /// The move's index in [`Game::moves`](crate::Game::moves), where passes count.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// The move's number as players count: from 1, without passes. A pass has the next move's.
    pub const fn number(&self) -> usize {
        self.number
    }

    /// The position before the move.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// Who played it.
    pub const fn color(&self) -> Color {
        self.position.turn()
    }

    /// The move played.
    pub const fn played(&self) -> Move {
        self.played
    }

    /// The best move, which is the one played unless another scores at least 0.05 discs more.
    pub const fn best(&self) -> Move {
        self.best
    }

    /// The score after the move played.
    pub const fn played_score(&self) -> Score {
        self.played_score
    }

    /// The score after the best move.
    pub const fn best_score(&self) -> Score {
        self.best_score
    }

    /// The score after the move played, for Black whoever played it.
    pub fn black_score(&self) -> Score {
        for_black(self.position, self.played_score)
    }

    /// The discs of final margin that the move gave away, from 0 to 128.
    pub const fn loss(&self) -> f32 {
        self.best_score.discs() - self.played_score.discs()
    }

    /// Whether both scores, and so the loss, are proven.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether it threw away a win or a draw. Two discs are the least that a proven score moves by,
    /// so an estimate has to move as much, and counts as a draw nearer than that to zero.
    fn changes_result(&self) -> bool {
        let result = |score: Score| (score.discs() as i32 / 2).signum();
        self.loss() >= 2.0 && result(self.played_score) < result(self.best_score)
    }
}

fn for_black(position: Position, score: Score) -> Score {
    if position.turn() == Color::Black { score } else { -score }
}

/// The verdicts on the moves of one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Review {
    pub(super) moves: Vec<MoveReview>,
    pub(super) is_complete: bool,
}

impl Review {
    /// The moves reviewed, passes included, in the order of play.
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// False if the review was stopped. It then has only the game's last moves.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The points of a graph: Black's score before the first move reviewed, and after each.
    pub fn black_scores(&self) -> impl Iterator<Item = Score> {
        let before = self.moves.first().map(|first| for_black(first.position, first.best_score));
        before.into_iter().chain(self.moves.iter().map(MoveReview::black_score))
    }

    /// How one side played.
    pub fn side(&self, color: Color) -> SideReview {
        let moves = || self.moves.iter().filter(|review| review.color() == color && !review.played.is_pass());
        let costliest =
            || moves().rev().filter(|review| review.loss() > 0.0).max_by(|a, b| a.loss().total_cmp(&b.loss()));
        SideReview {
            moves: moves().count(),
            total_loss: moves().fold(0.0, |total, review| total + review.loss()),
            is_exact: moves().all(MoveReview::is_exact),
            turning_point: moves().rfind(|review| review.changes_result()).or_else(costliest).copied(),
        }
    }
}

/// One side's part in a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideReview {
    moves: usize,
    total_loss: f32,
    is_exact: bool,
    turning_point: Option<MoveReview>,
}

impl SideReview {
    /// How many of the side's moves were reviewed, without its passes.
    pub const fn move_count(&self) -> usize {
        self.moves
    }

    /// The sum of its losses, in discs.
    pub const fn total_loss(&self) -> f32 {
        self.total_loss
    }

    /// Its loss for each move, or 0 if it had none.
    pub fn mean_loss(&self) -> f32 {
        self.total_loss / self.moves.max(1) as f32
    }

    /// Whether all its losses are proven.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Its last move that threw away a win or a draw, or else its costliest. `None` if it lost nothing.
    pub const fn turning_point(&self) -> Option<MoveReview> {
        self.turning_point
    }
}
