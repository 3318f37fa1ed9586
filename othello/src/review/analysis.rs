//! Works back from the last move, so that each search finds the later ones in the table.

use alloc::vec::Vec;

use super::{Findings, MoveReview, Review, ReviewOptions, line::Line};
use crate::{
    board::Symmetry,
    openings::Opening,
    opponents::TierError,
    records::Record,
    rules::{Game, Move, Position},
    search::{Limits, Score, SearchResult, Searcher},
};

/// An estimate that trails by fewer discs than this, which would be written as 0.0, counts as the best.
const NEGLIGIBLE_LOSS: f32 = 0.05;
/// An estimated loss of this many discs gets a second look.
const SUSPECT_LOSS: f32 = 1.0;
/// So does an ending that is no further from a draw, where an overlooked move would change the result.
const CLOSE_MARGIN: f32 = 6.0;
/// With more empty squares, proving that no other move keeps the result costs too much.
const ONLY_MOVE_EMPTIES: u32 = 20;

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

    /// Reviews a record's main line, and charges its [dealt moves](Record::dealt_moves) to nobody.
    ///
    /// ```
    /// # use othello::{Searcher, review::{Preset, Review}};
    /// let review = Review::of_record(&mut Searcher::new(), &"[Dealt \"2\"] f5 f4 e3".parse()?, Preset::Quick.into());
    /// assert!(review.moves()[1].is_dealt() && review.moves()[1].loss() == 0.0);
    /// # Ok::<(), othello::records::ReadError>(())
    /// ```
    pub fn of_record(searcher: &mut Searcher, record: &Record, options: ReviewOptions) -> Review {
        Review::new(searcher, record.game(), options).with_dealt_moves(record.dealt_moves())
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
            let Some(findings) = reviewer.judge(position, played, moves.last()) else { break };
            let number = 1 + game.moves()[..ply].iter().filter(|mv| !mv.is_pass()).count();
            let review = MoveReview(Findings { ply, number, ..findings });
            on_move(&review, left);
            moves.push(review);
        }
        moves.reverse();
        Review { is_complete: moves.len() == history.len(), moves, opening: Opening::of(game) }
    }
}

/// The best move with its line and reasons, as a review would judge it. It is searched on one thread with a
/// table of its own, so without a limit of time the same position and options always give the same hint.
///
/// ```
/// use othello::review::{ReviewOptions, hint};
///
/// let position = "c4c5e6e3e2d6c6b4".parse::<othello::Game>()?.position();
/// let hint = hint(position, ReviewOptions::new())?;
/// assert!(hint.reasons().iter().any(|reason| reason.to_string() == "a4 leads to a wipe-out"));
/// # Ok::<(), othello::Error>(())
/// ```
///
/// # Errors
/// If the game is over, or memory runs out.
pub fn hint(position: Position, options: ReviewOptions) -> Result<MoveReview, TierError> {
    hint_unless(position, options, || false)
}

/// [`hint`], which asks `should_stop` every few thousand positions.
///
/// # Errors
/// As for `hint`, and [`TierError::Stopped`] once `should_stop` returns true.
pub fn hint_unless(
    position: Position,
    options: ReviewOptions,
    mut should_stop: impl FnMut() -> bool,
) -> Result<MoveReview, TierError> {
    if position.is_game_over() {
        return Err(TierError::GameOver);
    }
    let searcher = &mut Searcher::with_options(options.searcher_options()).map_err(|_| TierError::OutOfMemory)?;
    let mut reviewer = Reviewer { searcher, options, should_stop: &mut should_stop };
    let (first_look, second_look) = options.looks(position);
    let best = reviewer.best(position, second_look.unwrap_or(first_look));
    let findings = best.and_then(|best| reviewer.conclude(position, Comparison::new(best, best)));
    findings.map(MoveReview).ok_or(TierError::Stopped)
}

/// What a move leads to, for the side that plays it.
#[derive(Clone, Copy)]
struct Prospect {
    /// It starts with the move.
    line: Line,
    score: Score,
    is_exact: bool,
}

impl Prospect {
    fn before(mv: Move, replies: &[Move], opponents_score: Score, is_exact: bool) -> Prospect {
        Prospect { line: Line::new(mv, replies), score: -opponents_score, is_exact }
    }

    /// The same prospect for `mv`, if that is its move or a mirror image of it.
    fn mirrored(self, position: Position, mv: Move) -> Option<Prospect> {
        let (own, wanted) = (position.play_unchecked(self.line[0]), position.play_unchecked(mv));
        let symmetry = Symmetry::ALL.into_iter().find(|&symmetry| own.transform(symmetry) == wanted)?;
        let replies = self.line[1..].iter().map(|reply| reply.transform(symmetry));
        Some(Prospect { line: [mv].into_iter().chain(replies).collect(), ..self })
    }
}

#[derive(Clone, Copy)]
struct Comparison {
    played: Prospect,
    best: Prospect,
    is_exact: bool,
}

impl Comparison {
    fn new(played: Prospect, found: Prospect) -> Comparison {
        let is_better =
            found.line[0] != played.line[0] && found.score.discs() - played.score.discs() >= NEGLIGIBLE_LOSS;
        Comparison { played, best: if is_better { found } else { played }, is_exact: played.is_exact && found.is_exact }
    }

    fn is_in_doubt(&self, is_ending: bool) -> bool {
        let (best, played) = (self.best.score.discs(), self.played.score.discs());
        !self.is_exact && (best - played >= SUSPECT_LOSS || is_ending && played.abs() <= CLOSE_MARGIN)
    }
}

/// Its methods give `None` if the caller stopped them.
struct Reviewer<'a> {
    searcher: &'a mut Searcher,
    options: ReviewOptions,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl Reviewer<'_> {
    /// `next` is the verdict on the following move.
    fn judge(&mut self, position: Position, played: Move, next: Option<&MoveReview>) -> Option<Findings> {
        let after = position.play_unchecked(played);
        let known = match after.outcome() {
            Some(outcome) => Some(Prospect::before(played, &[], Score::from_discs(outcome.margin(after.turn())), true)),
            None => next.map(|next| Prospect::before(played, next.line(), next.best_score(), next.is_exact())),
        };
        if let Some(forced) = known.filter(|_| position.legal_moves().len() == 1) {
            return self.conclude(position, Comparison::new(forced, forced));
        }
        let (first_look, second_look) = self.options.looks(position);
        let (proven, is_ending) = (known.filter(|known| known.is_exact), self.options.reaches_the_end(position));
        // Searches to the end of the game can be compared; others only if they look equally far ahead.
        let comparable = if is_ending { known } else { proven };
        let mut comparison = self.compare(position, played, first_look, comparable)?;
        if let Some(limits) = second_look.filter(|_| comparison.is_in_doubt(is_ending)) {
            comparison = self.compare(position, played, limits, proven)?;
        }
        self.conclude(position, comparison)
    }

    /// `known` is the prospect of the move played, if that needs no search.
    fn compare(&mut self, position: Position, mv: Move, limits: Limits, known: Option<Prospect>) -> Option<Comparison> {
        let found = self.best(position, limits)?;
        // The evaluation scores mirror images a little differently, yet neither is the better move.
        let same = found.mirrored(position, mv);
        let played = match known.filter(|known| known.is_exact).or(same).or(known) {
            Some(played) => played,
            None => {
                let reply = self.search(position.play_unchecked(mv), limits.for_reply())?;
                Prospect::before(mv, reply.line(), reply.score(), reply.is_exact())
            }
        };
        Some(Comparison::new(played, same.unwrap_or(found)))
    }

    fn conclude(&mut self, position: Position, comparison: Comparison) -> Option<Findings> {
        let Comparison { played, best, is_exact } = comparison;
        let can_prove = is_exact && position.empty_mask().count() <= ONLY_MOVE_EMPTIES;
        let is_only_move = can_prove && self.is_only_move(position, best)?;
        (!(self.should_stop)()).then_some(Findings {
            ply: 0,
            number: 1,
            position,
            played: played.line[0],
            best: best.line[0],
            played_score: played.score,
            best_score: best.score,
            played_line: played.line,
            best_line: best.line,
            is_exact,
            is_only_move,
            is_dealt: false,
        })
    }

    /// Whether there are other moves, and none of them keeps the win or the draw of `best`.
    fn is_only_move(&mut self, position: Position, best: Prospect) -> Option<bool> {
        let result = best.score.round().signum();
        let others = position.legal_moves().filter(|&mv| mv != best.line[0]);
        let mut others: Vec<Position> = others.map(|mv| position.play_unchecked(mv)).collect();
        if result < 0 || others.is_empty() {
            return Some(false);
        }
        others.sort_by_cached_key(|&next| self.searcher.evaluate(next));
        for next in others {
            if -self.search(next, Limits::new().win_draw_loss())?.score().round().signum() == result {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Also `None` if the game is over.
    fn best(&mut self, position: Position, limits: Limits) -> Option<Prospect> {
        let found = self.search(position, limits)?;
        let (&mv, replies) = found.line().split_first()?;
        Some(Prospect::before(mv, replies, -found.score(), found.is_exact()))
    }

    fn search(&mut self, position: Position, limits: Limits) -> Option<SearchResult> {
        if (self.should_stop)() {
            return None;
        }
        let mut stopped = false;
        let stop = || {
            stopped = stopped || (self.should_stop)();
            stopped
        };
        let result = self.searcher.search_with(position, limits, &mut self.options.control().stop_when(stop));
        (!stopped).then_some(result)
    }
}
