//! Grades and accuracy. Both rest on a move's cost, which weighs the result as well as the discs.

use core::fmt;

use super::{
    MoveReview,
    move_review::{DECIDED_LEAD, LEAST_LOSS},
};
use crate::search::Score;

/// What a disc counts for once the game is decided.
const DECIDED_SHARE: f32 = 1.0 / 3.0;
/// What it costs, in discs, to turn a win into a draw or a draw into a loss.
const RESULT_COST: f32 = 4.0;
/// The least lead that wins. An estimate needs half a disc more for each empty square beyond `SURE_EMPTIES`.
const WINNING_LEAD: f32 = 2.0;
const SURE_EMPTIES: u32 = 24;
/// The least cost of each grade below [`Grade::Good`].
const GRADES: [(f32, Grade); 3] = [(12.0, Grade::Blunder), (6.0, Grade::Mistake), (3.0, Grade::Inaccuracy)];
/// The mean cost at which accuracy is 50.
const HALF_ACCURACY_COST: f32 = 4.0;

/// How good a move was. Later variants are worse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// No move is better. Forced and dealt moves have this grade too.
    Best,
    /// It costs less than 3.
    Good,
    /// It costs less than 6.
    Inaccuracy,
    /// It costs less than 12. A move that is proven to throw away a win or a draw is at least this.
    Mistake,
    /// It costs 12 or more, as does every move that is proven to turn a win into a loss.
    Blunder,
}

impl Grade {
    /// From best to worst.
    pub const ALL: [Grade; 5] = [Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    /// The name, such as `inaccuracy`.
    pub const fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Inaccuracy => "inaccuracy",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }

    pub(super) fn of(review: &MoveReview) -> Grade {
        let least = if review.best() == review.played() { Grade::Best } else { Grade::Good };
        GRADES.into_iter().find(|&(from, _)| cost(review) >= from).map_or(least, |(_, grade)| grade)
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

pub(super) fn cost(review: &MoveReview) -> f32 {
    let unsure_empties = review.position().empty_mask().count().saturating_sub(SURE_EMPTIES);
    let winning_lead = WINNING_LEAD + if review.is_exact() { 0.0 } else { unsure_empties as f32 / 2.0 };
    let (best, played) = (review.best_score(), review.played_score());
    let fall_within = |limit: f32| {
        let held = |score: Score| score.discs().clamp(-limit, limit);
        held(best) - held(played)
    };
    let undecided = fall_within(DECIDED_LEAD);
    let results = if review.loss() < LEAST_LOSS { 0.0 } else { fall_within(winning_lead) / winning_lead };
    undecided + (review.loss() - undecided) * DECIDED_SHARE + RESULT_COST * results
}

/// From 0 to 100, over the moves that the player had to choose.
pub(super) fn accuracy<'a>(moves: impl Iterator<Item = &'a MoveReview>) -> f32 {
    let choices = moves.filter(|review| review.position().legal_moves().len() > 1);
    let (count, total) = choices.fold((0, 0.0), |(count, total), review| (count + 1, total + cost(review)));
    100.0 / (1.0 + total / count.max(1) as f32 / HALF_ACCURACY_COST)
}
