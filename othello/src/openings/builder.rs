//! Builds a book: searches new positions, and backs their scores up.

use core::{cell::RefCell, cmp::Reverse, time::Duration};
use std::{collections::HashMap, fmt, io, path::Path, sync::mpsc, time::Instant, vec::Vec};

use super::{
    Book,
    growth::{Scores, back_up, cheapest_exits, children, main_line_exits},
};
use crate::{
    board::Discs,
    eval::DISC,
    files::FileClaim,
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
const SAVE_EVERY: Duration = Duration::from_secs(10);

/// Builds or extends a [`Book`] with the engine's own search.
///
/// ```
/// use othello::{BookBuilder, Searcher};
///
/// let mut builder = BookBuilder::new().depth(4);
/// let line = "f5d6c3d3c4".parse()?;
/// builder.add_game(&line, 20);
/// builder.grow(&mut [Searcher::new()], 30, |_| {}, || false)?;
/// let book = builder.book();
/// assert_eq!((book.len(), book.exit(&line)), (30, None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
#[doc = include_str!("book.md")]
#[must_use]
pub struct BookBuilder {
    scores: Scores,
    /// The positions of the caller's games, with how many reach each.
    roots: HashMap<Discs, u32>,
    depth: u32,
    file: Option<SavedBook>,
}

/// The file of a builder, with the time and the size of its last save.
struct SavedBook {
    claim: FileClaim,
    at: Instant,
    size: usize,
}

impl BookBuilder {
    /// The depth unless another is given.
    pub const USUAL_DEPTH: u32 = 16;

    /// An empty book, to be grown from the standard start.
    pub fn new() -> BookBuilder {
        BookBuilder { scores: Scores::new(), roots: HashMap::new(), depth: BookBuilder::USUAL_DEPTH, file: None }
    }

    /// Keeps the book in a file, which [`grow`](Self::grow) saves at its start, every ten seconds and
    /// at its end. A book that is there already takes the place of the positions so far.
    ///
    /// # Errors
    /// As for [`Book::load`] if the file holds anything else, and as for [`FileClaim::new`].
    pub fn saved_in(mut self, path: impl AsRef<Path>) -> io::Result<BookBuilder> {
        let claim = FileClaim::new(path)?;
        if claim.has_content() {
            self.scores = Book::load(claim.path())?.entries().collect();
        }
        Ok(BookBuilder { file: Some(SavedBook { claim, at: Instant::now(), size: self.len() }), ..self })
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
    /// is called after each. It and `should_stop` run on the caller's thread. Returns false if
    /// `should_stop` ended the work, which keeps what was finished.
    ///
    /// # Errors
    /// If the book is [saved in a file](Self::saved_in), and that fails.
    pub fn grow(
        &mut self,
        searchers: &mut [Searcher],
        size: usize,
        mut on_position: impl FnMut(&BookBuilder),
        mut should_stop: impl FnMut() -> bool,
    ) -> io::Result<bool> {
        let size = size.min(Book::MAX_POSITIONS);
        // A file that cannot be written is found before any work is done.
        self.save()?;
        loop {
            // Backing up takes time in step with the book, so a larger one does it less often.
            let round = (self.len() / 100).max(16).min(size.saturating_sub(self.len()));
            let wanted = self.wanted(round, self.len() >= size - size / MAIN_LINE_SHARE);
            if wanted.is_empty() || !self.add(&wanted, searchers, &mut on_position, &mut should_stop)? {
                return self.save().map(|()| wanted.is_empty());
            }
        }
    }

    /// Searches one round of positions, and returns whether all were done.
    fn add(
        &mut self,
        wanted: &[Discs],
        searchers: &mut [Searcher],
        mut on_position: impl FnMut(&BookBuilder),
        mut should_stop: impl FnMut() -> bool,
    ) -> io::Result<bool> {
        let (depth, (sender, finished), mut saving) = (self.depth, mpsc::channel(), Ok(()));
        let search = |searcher: &mut Searcher, index: usize, should_stop: ShouldStop<'_>| {
            let scores = score_moves(searcher, Position::from_view(wanted[index]), depth, should_stop);
            if should_stop() { None } else { sender.send((wanted[index], scores)).ok() }
        };
        // This also runs during a search, so that finished work never waits for a long one.
        let take_in = RefCell::new(|| {
            for (position, scores) in finished.try_iter() {
                self.scores.insert(position, scores);
                on_position(self);
            }
            let is_due = |file: &SavedBook| file.size < self.len() && file.at.elapsed() >= SAVE_EVERY;
            if saving.is_ok() && self.file.as_ref().is_some_and(is_due) {
                saving = self.save();
            }
            saving.is_ok()
        });
        let should_stop = || !take_in.borrow_mut()() || should_stop();
        let is_done = run_tasks(searchers, wanted.len(), search, |_, ()| _ = take_in.borrow_mut()(), should_stop);
        take_in.borrow_mut()();
        saving.map(|()| is_done)
    }

    fn save(&mut self) -> io::Result<()> {
        let book = self.file.is_some().then(|| self.book());
        if let (Some(file), Some(book)) = (&mut self.file, book) {
            file.claim.write(|output| output.write_all(book.as_bytes()))?;
            (file.at, file.size) = (Instant::now(), book.len());
        }
        Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finished_work_is_saved_during_a_long_search() {
        let folder = tempfile::tempdir().unwrap();
        let (path, searchers) = (folder.path().join("own.book"), &mut [Searcher::new()]);
        let mut builder = BookBuilder::new().depth(2).saved_in(&path).unwrap();
        builder.save().unwrap();
        assert!(builder.add(&[Position::START.view().canonical().0], searchers, |_| {}, || false).unwrap());

        builder = builder.depth(50);
        builder.file.as_mut().unwrap().at -= SAVE_EVERY;
        let wanted = builder.wanted(1, false);
        assert!(!builder.add(&wanted, searchers, |_| {}, || true).unwrap());
        assert_eq!(Book::load(&path).unwrap().len(), 1);
    }
}
