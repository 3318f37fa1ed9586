//! Builds a book: searches new positions, and backs their scores up.

use core::cmp::Reverse;
use std::{collections::HashMap, fmt, vec::Vec};

use super::{
    Book,
    growth::{Scores, back_up, cheapest_exits, children, main_line_exits},
};
use crate::{
    board::Discs,
    eval::DISC,
    parallel::{ShouldStop, run_tasks},
    rules::{Game, Position},
    search::{Control, Limits, Score, Searcher, SearcherOptions},
};

/// One position in this many, the last of a build, goes to following the main lines.
const MAIN_LINE_SHARE: usize = 5;
/// All moves are first searched this much less deeply.
const FIRST_LOOK_REDUCTION: u32 = 6;
/// Those that then trail the best by no more than this get the full depth.
const CANDIDATE_LOSS: i32 = 3 * DISC / 2;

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
        let (depth, size) = (self.depth, size.min(Book::MAX_POSITIONS));
        loop {
            // Backing up takes time in step with the book, so a larger one does it less often.
            let round = (self.len() / 100).max(16).min(size.saturating_sub(self.len()));
            let wanted = self.wanted(round, self.len() >= size - size / MAIN_LINE_SHARE);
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
    fn wanted(&mut self, count: usize, follows_main_lines: bool) -> Vec<Discs> {
        let start = HashMap::from([(Position::START.view().canonical().0, 1)]);
        let roots = if self.roots.is_empty() { &start } else { &self.roots };
        let mut wanted: Vec<Discs> = roots.keys().copied().filter(|root| !self.scores.contains_key(root)).collect();
        wanted.sort_unstable_by_key(|root| (Reverse((roots[root], root.empty_count())), *root));
        if wanted.is_empty() {
            back_up(&mut self.scores);
            wanted = if follows_main_lines { main_line_exits(&self.scores, self.depth) } else { Vec::new() };
        }
        if wanted.is_empty() {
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
