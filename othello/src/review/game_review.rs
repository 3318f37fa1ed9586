//! What a review found in a whole game.

use alloc::vec::Vec;

use super::{Grade, MoveReview, grade};
use crate::{board::Color, openings::Opening, search::Score};

/// The verdicts on the moves of one game. Komi and the result that a file states play no part.
///
/// Exact losses add up: from the first exact move on, one side's total less the other's is its perfect result less
/// its real one. Estimates do not, because each position is searched on its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Review {
    pub(crate) moves: Vec<MoveReview>,
    pub(crate) is_complete: bool,
    pub(crate) opening: Option<Opening>,
}

impl Review {
    /// The moves reviewed, passes included, in the order of play.
    pub fn moves(&self) -> &[MoveReview] {
        &self.moves
    }

    /// The game's opening, if it has a name.
    pub const fn opening(&self) -> Option<Opening> {
        self.opening
    }

    /// False if the review was stopped. It then has only the game's last moves.
    pub const fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The same review with the game's first `count` moves charged to nobody, as
    /// [`of_record`](Self::of_record) does with [`Record::dealt_moves`](crate::records::Record::dealt_moves).
    #[must_use]
    pub fn with_dealt_moves(mut self, count: usize) -> Review {
        self.moves.iter_mut().filter(|review| review.number() <= count).for_each(|review| *review = review.dealt());
        self
    }

    /// The points of a graph: Black's score before the first move reviewed, and after each.
    pub fn black_scores(&self) -> impl Iterator<Item = Score> {
        let before = self.moves.first().map(|first| first.for_black(first.best_score()));
        before.into_iter().chain(self.moves.iter().map(MoveReview::black_score))
    }

    /// How one side played.
    ///
    /// ```
    /// # use othello::{Color, Limits, Searcher, review::{Grade, Review, ReviewOptions}};
    /// let options = ReviewOptions::new().limits(Limits::new().depth(4));
    /// let review = Review::new(&mut Searcher::new(), &"c4c5e6e3e2d6c6b4a4".parse()?, options);
    /// let [black, white] = Color::ALL.map(|color| review.side(color));
    /// assert!(white.accuracy() < black.accuracy() && white.count(Grade::Blunder) > 0);
    /// # Ok::<(), othello::TranscriptError>(())
    /// ```
    pub fn side(&self, color: Color) -> SideReview {
        let is_own = |review: &&MoveReview| review.color() == color && !review.played().is_pass() && !review.is_dealt();
        let moves = || self.moves.iter().filter(is_own);
        let slips = || moves().filter(|review| review.grade() > Grade::Good && !review.is_decided());
        let costliest = || slips().rev().max_by(|a, b| grade::cost(a).total_cmp(&grade::cost(b)));
        SideReview {
            counts: Grade::ALL.map(|grade| moves().filter(|review| review.grade() == grade).count()),
            total_loss: moves().fold(0.0, |total, review| total + review.loss()),
            accuracy: grade::accuracy(moves()),
            is_exact: moves().all(MoveReview::is_exact),
            turning_point: slips().rfind(|review| review.changes_result()).or_else(costliest).copied(),
        }
    }
}

/// A complete review of just these verdicts, which come in the order of play.
impl FromIterator<MoveReview> for Review {
    fn from_iter<I: IntoIterator<Item = MoveReview>>(moves: I) -> Review {
        let moves: Vec<MoveReview> = moves.into_iter().collect();
        let opening = Opening::last_among(moves.iter().map(|review| review.position().play_unchecked(review.played())));
        Review { moves, is_complete: true, opening }
    }
}

/// One side's part in a [`Review`], without its passes and dealt moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideReview {
    counts: [usize; Grade::ALL.len()],
    total_loss: f32,
    accuracy: f32,
    is_exact: bool,
    turning_point: Option<MoveReview>,
}

impl SideReview {
    /// How many of the side's moves were reviewed.
    pub const fn move_count(&self) -> usize {
        let [best, good, inaccuracies, mistakes, blunders] = self.counts;
        best + good + inaccuracies + mistakes + blunders
    }

    /// How many of them have this grade.
    pub const fn count(&self, grade: Grade) -> usize {
        self.counts[grade as usize]
    }

    /// The sum of its losses, in discs.
    pub const fn total_loss(&self) -> f32 {
        self.total_loss
    }

    /// Its loss for each move, or 0 if it had none.
    pub fn mean_loss(&self) -> f32 {
        self.total_loss / self.move_count().max(1) as f32
    }

    /// From 0 to 100: 100 if no choice cost anything, and 50 if each cost as much as four discs.
    pub const fn accuracy(&self) -> f32 {
        self.accuracy
    }

    /// Whether all its losses are proven.
    pub const fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Its last move that threw away a win or a draw, or else its costliest. Good moves do not count, nor
    /// do those in a game that was already decided, so there may be none.
    pub const fn turning_point(&self) -> Option<MoveReview> {
        self.turning_point
    }
}
