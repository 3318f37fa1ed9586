//! Builds a book: searches new positions, and backs their scores up.

use core::cmp::Reverse;
use std::{collections::HashMap, fmt, io, path::Path, vec::Vec};

use super::{
    book_bytes::Book,
    book_file::BookFile,
    findings::{Findings, USUAL_DEPTH},
    growth::{cheapest_exits, main_line_exits},
    job::{Job, options_for_depth, shallow_move},
    ledger::Ledger,
    workers::Workers,
};
use crate::{
    board::Discs,
    rules::{Game, Position},
    search::SearcherOptions,
};

/// One position in this many, the last of a build, goes to following the main lines.
const MAIN_LINE_SHARE: usize = 5;
/// A round adds one position for this many that are there, since planning it takes time in step with the book.
const GROWTH: usize = 32;
const LEAST_ROUND: usize = 16;
/// After a round of less than one position in this many, as along the main lines, the whole book is not gone through.
const BRIEF_ROUND: usize = 64;

/// Builds, extends or deepens a [`Book`] with the engine's own search.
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
    ledger: Ledger,
    /// The positions of the caller's games, with how many reach each.
    roots: HashMap<Discs, u32>,
    depth: u32,
    /// During a round, how many of its jobs that deepen are not done.
    deepening: Option<usize>,
    file: Option<BookFile>,
}

impl BookBuilder {
    /// The depth unless another is given.
    pub const USUAL_DEPTH: u32 = USUAL_DEPTH;

    /// An empty book, to be grown from the standard start.
    pub fn new() -> BookBuilder {
        BookBuilder {
            ledger: Ledger::default(),
            roots: HashMap::new(),
            depth: USUAL_DEPTH,
            deepening: None,
            file: None,
        }
    }

    /// Keeps the book in a file, which [`grow`](Self::grow) saves at its start, every ten seconds and at its end.
    /// A book that is there already takes the place of the positions so far. Runs that share a file add to each other's work.
    ///
    /// # Errors
    /// As for [`Book::load`] if the file holds anything but a book of ours.
    pub fn saved_in(self, path: impl AsRef<Path>) -> io::Result<BookBuilder> {
        let (file, book) = BookFile::open(path.as_ref())?;
        Ok(BookBuilder { file: Some(file), ledger: book.as_ref().map_or(self.ledger, Ledger::from), ..self })
    }

    /// Looks this many discs ahead in each position, also in those that the book has at a lesser depth.
    pub fn depth(self, depth: u32) -> BookBuilder {
        BookBuilder { depth: depth.max(1), ..self }
    }

    /// One thread and a table that suits its depth, for the searchers of [`grow`](Self::grow).
    pub fn searcher_options(&self) -> SearcherOptions {
        options_for_depth(self.depth)
    }

    /// Takes in what another book knows, as [`Book::merge`] does.
    pub fn merge(&mut self, book: &Book) {
        self.ledger.merge(book);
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
        self.ledger.positions.len()
    }

    /// Whether it has none yet.
    pub fn is_empty(&self) -> bool {
        self.ledger.positions.is_empty()
    }

    /// How many positions of the games that were added it still lacks.
    pub fn waiting(&self) -> usize {
        self.roots.keys().filter(|root| !self.ledger.positions.contains_key(root)).count()
    }

    /// How many positions are still to be deepened or added, if it is to [`grow`](Self::grow) to `size`.
    pub fn left(&self, size: usize) -> usize {
        self.deepening.unwrap_or_else(|| self.shallow_positions().count()) + size.saturating_sub(self.len())
    }

    /// Deepens the positions that it has, and adds more until it has `size` or no line goes on.
    ///
    /// `workers` are searchers, or any other [`Workers`]. With equal one-thread searchers the book does not depend on
    /// how many there are. `on_position` is called after each position. It and `should_stop` run on the caller's
    /// thread. Returns false if `should_stop` ended the work, which keeps what was finished.
    ///
    /// # Errors
    /// If the book is [saved in a file](Self::saved_in), and that fails.
    pub fn grow(
        &mut self,
        workers: &mut (impl Workers + ?Sized),
        size: usize,
        mut on_position: impl FnMut(&BookBuilder),
        mut should_stop: impl FnMut() -> bool,
    ) -> io::Result<bool> {
        // A file that cannot be written is found before any work is done.
        self.save()?;
        let mut roots: Vec<Discs> = self.roots.keys().copied().collect();
        roots.sort_by_cached_key(|root| (Reverse((self.roots[root], root.empty_count())), *root));
        roots.extend(roots.is_empty().then(|| Position::START.view().canonical().0));
        let mut wanted = Vec::new();
        loop {
            wanted = self.next_round(&wanted, &roots, size.min(Book::MAX_POSITIONS));
            self.deepening = Some(wanted.iter().filter(|discs| self.ledger.positions.contains_key(discs)).count());
            let jobs: Vec<Job> = wanted.iter().map(|&discs| Job::deepen(&self.ledger, discs, self.depth)).collect();
            let (mut done, mut saved) = (0, Ok(()));
            workers.run(&jobs, &mut |result| {
                if let Some((index, result)) = result {
                    let was_known = self.ledger.positions.contains_key(&wanted[index]);
                    self.deepening = self.deepening.map(|left| left - usize::from(was_known));
                    self.ledger.merge(&result.book);
                    done += 1;
                    on_position(self);
                }
                if saved.is_ok() && self.file.as_ref().is_some_and(BookFile::is_due) {
                    saved = self.save();
                }
                saved.is_ok() && !should_stop()
            });
            self.deepening = None;
            saved?;
            if jobs.is_empty() || done < jobs.len() {
                return self.save().map(|()| jobs.is_empty());
            }
        }
    }

    /// Writes the book to its [file](Self::saved_in), if it has one.
    ///
    /// # Errors
    /// Those of the file system.
    pub fn save(&mut self) -> io::Result<()> {
        let Some(file) = &mut self.file else { return Ok(()) };
        // The copy is backed up, so that what is built does not depend on when it was saved.
        file.save(&mut self.ledger, backed_up)
    }

    /// The book so far, with its scores backed up.
    pub fn book(&self) -> Book {
        backed_up(&self.ledger)
    }

    fn shallow_positions(&self) -> impl Iterator<Item = Discs> {
        let is_shallow =
            |&(&discs, findings): &(&Discs, &Findings)| shallow_move(discs, findings, self.depth).is_some();
        self.ledger.positions.iter().filter(is_shallow).map(|(&discs, _)| discs)
    }

    /// Backs up the `last` round, and gives the positions of the next. `roots` are in the order in which they are wanted.
    fn next_round(&mut self, last: &[Discs], roots: &[Discs], size: usize) -> Vec<Discs> {
        let was_brief = (1..self.len() / BRIEF_ROUND).contains(&last.len());
        if was_brief {
            last.iter().for_each(|&discs| self.ledger.back_up_from(discs));
        } else {
            self.ledger.back_up();
        }
        let (room, round) = (size.saturating_sub(self.len()), (self.len() / GROWTH).max(LEAST_ROUND));
        let lacking = roots.iter().copied().filter(|root| !self.ledger.positions.contains_key(root));
        let mut new: Vec<Discs> = lacking.take(room.min(round)).collect();
        if new.is_empty() && (1..=size / MAIN_LINE_SHARE).contains(&room) {
            new = main_line_exits(&self.ledger, self.depth);
        }
        if new.is_empty() && room > 0 {
            new = cheapest_exits(&self.ledger, roots);
        }
        new.truncate(room.min(round));
        if was_brief && !new.is_empty() { new } else { self.shallow_positions().chain(new).collect() }
    }
}

fn backed_up(ledger: &Ledger) -> Book {
    let mut copy = ledger.clone();
    copy.back_up();
    copy.book()
}

impl Default for BookBuilder {
    fn default() -> BookBuilder {
        BookBuilder::new()
    }
}

/// Carries on from a book.
impl From<&Book> for BookBuilder {
    fn from(book: &Book) -> BookBuilder {
        BookBuilder { ledger: book.into(), ..BookBuilder::new() }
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
