//! Grows a book by drop-out expansion: the next position is the one that is cheapest to reach, where
//! each move costs a little and each disc given away costs more.

use core::cmp::Reverse;
use std::{collections::HashMap, fmt, vec::Vec};

use super::Book;
use crate::{
    board::Discs,
    eval::DISC,
    parallel::{ShouldStop, run_tasks},
    rules::{Game, Position},
    search::{Control, Limits, Score, Searcher, SearcherOptions},
};

/// A move costs as much as a disc's parts, so these are the moves that giving a disc away costs.
/// The book's owner keeps close to the best, but has to be ready for an opponent who does not.
const OWN_LOSS_COST: i32 = 6;
const OPPONENTS_LOSS_COST: i32 = 2;
/// All moves are first searched this much less deeply.
const FIRST_LOOK_REDUCTION: u32 = 6;
/// Those that then trail the best by no more than this get the full depth.
const CANDIDATE_LOSS: i32 = 3 * DISC / 2;

/// The scores of each canonical position's legal moves, in their order.
type Scores = HashMap<Discs, Vec<Score>>;

/// Builds or extends a [`Book`] with the engine's own search.
///
/// ```
/// use othello::{BookBuilder, Searcher};
///
/// let mut builder = BookBuilder::new().depth(4);
/// let line = "f5d6c3d3c4".parse()?;
/// builder.add_game(&line, 20);
/// builder.grow(&mut [Searcher::new()], 30, |_| {}, || false);
/// let book = builder.book();
/// assert_eq!((book.len(), book.exit(&line)), (30, None));
/// # Ok::<(), othello::TranscriptError>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct BookBuilder {
    scores: Scores,
    /// The positions of the caller's games, with how many reach each.
    roots: HashMap<Discs, u32>,
    depth: u32,
}

impl BookBuilder {
    /// The depth unless another is given.
    pub const USUAL_DEPTH: u32 = 16;

    /// An empty book, to be grown from the standard start.
    pub fn new() -> BookBuilder {
        BookBuilder { scores: Scores::new(), roots: HashMap::new(), depth: BookBuilder::USUAL_DEPTH }
    }

    /// Looks this many discs ahead in each new position.
    pub fn depth(self, depth: u32) -> BookBuilder {
        BookBuilder { depth, ..self }
    }

    /// One thread and a table that suits its depth, for the searchers of [`grow`](Self::grow).
    pub fn searcher_options(&self) -> SearcherOptions {
        // The table is cleared for each position, so it is kept small.
        SearcherOptions::new().hash_for(64, Limits::new().depth(self.depth.saturating_sub(4)))
    }

    /// Takes the positions of a game's first `moves` moves into the book before any others, those of
    /// most games first. It then grows from them, as it otherwise does from the standard start.
    pub fn add_game(&mut self, game: &Game, moves: usize) {
        for position in game.positions().take(moves.saturating_add(1)).filter(|position| !position.is_game_over()) {
            *self.roots.entry(position.view().canonical().0).or_default() += 1;
        }
    }

    /// How many positions the book has so far.
    pub fn len(&self) -> usize {
        self.scores.len()
    }

    /// Whether it has none yet.
    pub fn is_empty(&self) -> bool {
        self.scores.is_empty()
    }

    /// How many positions of the games that were added it still lacks.
    pub fn waiting(&self) -> usize {
        self.roots.keys().filter(|root| !self.scores.contains_key(root)).count()
    }

    /// Adds positions until the book has `size`, or no line goes on, one on each of `searchers` at a time.
    ///
    /// With equal one-thread searchers the book does not depend on how many there are. `on_position`
    /// is called after each, and may save the [`book`](Self::book). It and `should_stop` run on the
    /// caller's thread. Returns false if `should_stop` ended the work, which keeps what was finished.
    pub fn grow(
        &mut self,
        searchers: &mut [Searcher],
        size: usize,
        mut on_position: impl FnMut(&BookBuilder),
        mut should_stop: impl FnMut() -> bool,
    ) -> bool {
        let depth = self.depth;
        loop {
            // Backing up takes time in step with the book, so a larger one does it less often.
            let round = (self.len() / 100).max(16).min(size.min(Book::MAX_POSITIONS).saturating_sub(self.len()));
            let wanted = self.wanted(round);
            if wanted.is_empty() {
                return true;
            }
            let search = |searcher: &mut Searcher, index: usize, should_stop: ShouldStop<'_>| {
                Some(score_moves(searcher, Position::from_view(wanted[index]), depth, should_stop))
            };
            let add = |index: usize, scores| {
                self.scores.insert(wanted[index], scores);
                on_position(self);
            };
            if !run_tasks(searchers, wanted.len(), search, add, &mut should_stop) {
                return false;
            }
        }
    }

    /// The book so far, with its scores backed up.
    pub fn book(&self) -> Book {
        let mut scores = self.scores.clone();
        back_up(&mut scores);
        Book::from_entries(scores.into_iter().collect())
    }

    /// The next positions to add, at most `count`.
    fn wanted(&mut self, count: usize) -> Vec<Discs> {
        let start = HashMap::from([(Position::START.view().canonical().0, 1)]);
        let roots = if self.roots.is_empty() { &start } else { &self.roots };
        let mut wanted: Vec<Discs> = roots.keys().copied().filter(|root| !self.scores.contains_key(root)).collect();
        wanted.sort_unstable_by_key(|root| (Reverse((roots[root], root.empty_count())), *root));
        if wanted.is_empty() {
            back_up(&mut self.scores);
            wanted = cheapest_exits(&self.scores, roots.keys().copied());
        }
        wanted.truncate(count);
        wanted
    }
}

impl Default for BookBuilder {
    fn default() -> BookBuilder {
        BookBuilder::new()
    }
}

/// Carries on from a book.
impl From<&Book> for BookBuilder {
    fn from(book: &Book) -> BookBuilder {
        BookBuilder { scores: book.entries().collect(), ..BookBuilder::new() }
    }
}

impl fmt::Debug for BookBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BookBuilder")
            .field("positions", &self.len())
            .field("depth", &self.depth)
            .finish_non_exhaustive()
    }
}

/// The canonical position after each legal move.
fn children(discs: Discs) -> impl Iterator<Item = Discs> {
    let position = Position::from_view(discs);
    position.legal_moves().map(move |mv| position.play_unchecked(mv).view().canonical().0)
}

/// The positions, each before all that its moves lead to.
fn parents_first(scores: &Scores) -> Vec<Discs> {
    let mut order: Vec<Discs> = scores.keys().copied().collect();
    order.sort_by_cached_key(|&discs| Reverse((discs.empty_count(), Position::from_view(discs).must_pass())));
    order
}

/// Negamax: a move to another of the book's positions takes that position's best score.
fn back_up(scores: &mut Scores) {
    for discs in parents_first(scores).into_iter().rev() {
        let of_child = |child| scores.get(&child).and_then(|replies| replies.iter().max()).map(|&best| -best);
        let backed_up = children(discs).zip(&scores[&discs]).map(|(child, &own)| of_child(child).unwrap_or(own));
        scores.insert(discs, backed_up.collect());
    }
}

/// The unfinished positions that are one move outside the book, cheapest first.
fn cheapest_exits(scores: &Scores, roots: impl Iterator<Item = Discs>) -> Vec<Discs> {
    // What it costs to reach a position with the book's owner to move, and with the opponent.
    let mut costs: HashMap<Discs, [i32; 2]> = roots.map(|root| (root, [0; 2])).collect();
    for discs in parents_first(scores) {
        let (Some(&[as_owner, as_opponent]), Some(best)) = (costs.get(&discs), scores[&discs].iter().max()) else {
            continue;
        };
        for (child, score) in children(discs).zip(&scores[&discs]) {
            let loss = best.parts() - score.parts();
            let cost = [as_opponent + DISC + OPPONENTS_LOSS_COST * loss, as_owner + DISC + OWN_LOSS_COST * loss];
            let known = costs.entry(child).or_insert(cost);
            *known = [known[0].min(cost[0]), known[1].min(cost[1])];
        }
    }
    let is_exit = |discs: &Discs| !scores.contains_key(discs) && !Position::from_view(*discs).is_game_over();
    let exits = costs.into_iter().filter(|(discs, _)| is_exit(discs));
    let mut exits: Vec<(i32, Discs)> = exits.map(|(discs, [first, second])| (first.min(second), discs)).collect();
    exits.sort_unstable();
    exits.into_iter().map(|(_, discs)| discs).collect()
}

/// A score for each legal move, in their order. Only the moves that may be best get the full depth.
fn score_moves(searcher: &mut Searcher, position: Position, depth: u32, should_stop: ShouldStop<'_>) -> Vec<Score> {
    let control = &mut Control::new().stop_when(should_stop);
    let is_solved = depth >= position.empty_mask().count();
    let first_depth = if is_solved { depth } else { depth.saturating_sub(FIRST_LOOK_REDUCTION) };
    searcher.clear();
    let mut by_child: HashMap<Discs, Score> = HashMap::new();
    let mut best: Option<Score> = None;
    for first_look in searcher.analyse_with(position, Limits::new().depth(first_depth), control) {
        let child = position.play_unchecked(first_look.line()[0]);
        let is_candidate = best.is_none_or(|best| first_look.score().parts() >= best.parts() - CANDIDATE_LOSS);
        let score = by_child.entry(child.view().canonical().0).or_insert_with(|| match is_candidate && !is_solved {
            true => -searcher.search_with(child, Limits::new().depth(depth).for_reply(), control).score(),
            false => first_look.score(),
        });
        best = best.max(Some(*score));
    }
    children(position.view()).map(|child| by_child[&child]).collect()
}
