//! Works back from the last move, so that each search finds the later ones in the table.

use alloc::vec::Vec;

use super::{MoveReview, Review, ReviewOptions};
use crate::{
    rules::{Game, Move, Position},
    search::{Control, Limits, Score, SearchResult, Searcher},
};

/// An estimate that trails by fewer discs than this, which would be written as 0.0, counts as the best.
const NEGLIGIBLE_LOSS: f32 = 0.05;

impl Review {
    /// Reviews a game. What the searcher's table holds can change estimates, but no exact loss.
    ///
    /// ```
    /// # use othello::{Game, Searcher, Square, review::{Review, ReviewOptions}};
    /// let ending = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X".parse()?;
    /// let review = Review::new(&mut Searcher::new(), &Game::from_transcript(ending, "g2")?, ReviewOptions::new());
    /// assert_eq!((review.moves()[0].best(), review.moves()[0].loss()), (Square::A7.into(), 14.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(searcher: &mut Searcher, game: &Game, options: ReviewOptions) -> Review {
        Review::with_callbacks(searcher, game, options, |_, _| {}, || false)
    }

    /// [`new`](Self::new) with two callbacks, which run on the caller's thread.
    ///
    /// `on_move` gets each verdict, last move first, and how many are still to come. `should_stop`
    /// is asked every few thousand positions; once it returns true, the review returns at once
    /// with the moves that it has finished.
    pub fn with_callbacks(
        searcher: &mut Searcher,
        game: &Game,
        options: ReviewOptions,
        mut on_move: impl FnMut(&MoveReview, usize),
        mut should_stop: impl FnMut() -> bool,
    ) -> Review {
        let history: Vec<_> =
            game.history().enumerate().filter(|&(_, (position, _))| options.covers(position)).collect();
        let mut reviewer = Reviewer { searcher, options, should_stop: &mut should_stop };
        let mut moves: Vec<MoveReview> = Vec::new();
        for (left, &(ply, (position, played))) in history.iter().enumerate().rev() {
            let known = moves.last().filter(|next| next.is_exact).map(|next| -next.best_score);
            let Some((best, best_score, played_score, is_exact)) = reviewer.score_move(position, played, known) else {
                break;
            };
            let number = 1 + game.moves()[..ply].iter().filter(|mv| !mv.is_pass()).count();
            let review = MoveReview { ply, number, position, played, best, played_score, best_score, is_exact };
            on_move(&review, left);
            moves.push(review);
        }
        moves.reverse();
        Review { is_complete: moves.len() == history.len(), moves }
    }
}

struct Reviewer<'a> {
    searcher: &'a mut Searcher,
    options: ReviewOptions,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl Reviewer<'_> {
    /// The best move, its score, that of the move played, and whether both are exact. `known` is
    /// the exact score of the move played, if the review of the next move has proven it.
    fn score_move(
        &mut self,
        position: Position,
        played: Move,
        known: Option<Score>,
    ) -> Option<(Move, Score, Score, bool)> {
        let next = position.play_unchecked(played);
        let known = known.or_else(|| Some(Score::from_discs(next.outcome()?.margin(position.turn()))));
        if let Some(score) = known.filter(|_| position.legal_moves().len() == 1) {
            return (!(self.should_stop)()).then_some((played, score, score, true));
        }
        let limits = self.options.limits_for(position);
        let found = self.search(position, limits)?;
        let best = found.best_move()?;
        // The evaluation scores mirror images a little differently, yet neither is the better move.
        let best = if position.play_unchecked(best).canonical() == next.canonical() { played } else { best };
        let (played_score, is_proven) = match known {
            Some(score) => (score, true),
            None if best == played => (found.score(), found.is_exact()),
            None => {
                // Estimates are comparable only if they look equally far ahead.
                let reply = self.search(next, limits.depth(found.depth().saturating_sub(1)))?;
                (-reply.score(), reply.is_exact())
            }
        };
        let is_exact = is_proven && found.is_exact();
        Some(match best != played && found.score().discs() - played_score.discs() >= NEGLIGIBLE_LOSS {
            true => (best, found.score(), played_score, is_exact),
            false => (played, played_score, played_score, is_exact),
        })
    }

    /// `None` if the caller stopped it.
    fn search(&mut self, position: Position, limits: Limits) -> Option<SearchResult> {
        if (self.should_stop)() {
            return None;
        }
        let mut stopped = false;
        let stop = || {
            stopped = stopped || (self.should_stop)();
            stopped
        };
        let result = self.searcher.search_with(position, limits, &mut Control::new().stop_when(stop));
        (!stopped).then_some(result)
    }
}
