use alloc::{
    alloc::{Layout, handle_alloc_error},
    vec::Vec,
};
use core::fmt;

use super::{
    Control, Limits, Score, SearchResult, SearcherError, SearcherOptions,
    budget::Budget,
    frontier::static_score,
    table::Table,
    team::{Resources, Team},
    worker::Caches,
};
use crate::{
    board::{
        Kernel,
        kernel::{Backend, with_cpu},
    },
    rules::Position,
};

/// Finds best moves and scores. Its hash table lasts from one call to the next.
///
/// What the table holds can change estimates and the choice among equal moves, but never a proven
/// score. For a move that depends on the position alone, use a [`Tier`](crate::Tier).
///
/// A forced wipe-out within five discs is always proven by a search of depth 5 or more, and longer ones as the
/// effort grows. From depth 9, a search keeps its best move until another scores 3/8 of a disc more, since a smaller
/// lead is mostly noise. Without the `weights` feature it uses Club's evaluation, and is much weaker and slower.
///
/// Further threads start when first needed and sleep between searches; a forked child starts its own. Beside the
/// table, each thread has caches of under 300 KiB. An unoptimised search needs 1 MiB of stack, or 2 MiB beyond depth 30.
///
/// ```
/// use othello::{Limits, Position, Searcher, Square};
///
/// let mut searcher = Searcher::new();
/// let opening = searcher.search(Position::START, Limits::new().depth(8));
/// assert!(!opening.is_exact());
///
/// let ending: Position = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X".parse()?;
/// let solved = searcher.solve(ending);
/// assert_eq!(solved.best_move(), Some(Square::A7.into()));
/// assert_eq!(solved.score().round(), -10);
/// # Ok::<(), othello::ParsePositionError>(())
/// ```
pub struct Searcher {
    pub(super) resources: Resources,
}

impl Searcher {
    /// A searcher with the [default options](SearcherOptions::new), or with the smallest table if
    /// there is no memory for theirs.
    pub fn new() -> Searcher {
        let options = SearcherOptions::new();
        Searcher::with_options(options)
            .or_else(|_| Searcher::with_options(options.hash_bytes(0)))
            .unwrap_or_else(|_| handle_alloc_error(Layout::new::<Searcher>()))
    }

    /// A searcher with chosen threads, table size or kernel.
    ///
    /// # Errors
    /// If the number of threads is out of range, the table cannot be allocated, or the kernel
    /// cannot run here.
    pub fn with_options(options: SearcherOptions) -> Result<Searcher, SearcherError> {
        if !(1..=SearcherOptions::MAX_THREADS).contains(&options.threads) {
            return Err(SearcherError::Threads(options.threads));
        }
        let backend = options.kernel.map_or(Ok(Backend::active()), Kernel::backend)?;
        let resources = Table::new(options.hash_bytes, options.threads)
            .and_then(|table| Resources::new(backend, table, options.threads));
        Ok(Searcher { resources: resources.ok_or(SearcherError::OutOfMemory(options.hash_bytes))? })
    }

    /// The kernel that this searcher runs on.
    pub fn kernel(&self) -> Kernel {
        self.resources.backend.kernel()
    }

    /// How many threads it uses.
    pub fn threads(&self) -> usize {
        self.resources.caches.len()
    }

    /// The size of its hash table.
    pub fn hash_bytes(&self) -> usize {
        self.resources.table.bytes()
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.resources.table.clear();
        self.resources.caches.iter_mut().for_each(Caches::clear);
    }

    /// The exact score, a best move and a line of perfect play.
    ///
    /// The work grows two- to threefold with each empty square, to seconds at about 26.
    pub fn solve(&mut self, position: Position) -> SearchResult {
        self.search(position, Limits::new())
    }

    /// Proves who wins, and gives a move that keeps that result.
    pub fn solve_win_draw_loss(&mut self, position: Position) -> SearchResult {
        self.search(position, Limits::new().win_draw_loss())
    }

    /// The best move that can be found within `limits`.
    pub fn search(&mut self, position: Position, limits: Limits) -> SearchResult {
        self.search_with(position, limits, &mut Control::new())
    }

    /// [`search`](Self::search) with callbacks. If they stop it, it returns the best result so far.
    pub fn search_with(&mut self, position: Position, limits: Limits, control: &mut Control<'_>) -> SearchResult {
        Team::new(&mut self.resources, Budget::start(position, limits, control)).best_move(position)
    }

    /// One result for each legal move, best first; none if the game is over. The limits are for
    /// the whole call, and without any, every move is solved.
    pub fn analyse(&mut self, position: Position, limits: Limits) -> Vec<SearchResult> {
        self.analyse_with(position, limits, &mut Control::new())
    }

    /// [`analyse`](Self::analyse) with callbacks. If they stop it, some moves may have been searched
    /// one stage further than the others.
    pub fn analyse_with(&mut self, position: Position, limits: Limits, control: &mut Control<'_>) -> Vec<SearchResult> {
        Team::new(&mut self.resources, Budget::start(position, limits, control)).every_move(position)
    }

    /// The static score: what the evaluation makes of the position without looking ahead. A
    /// blocked side passes first, and a finished game has its true margin.
    ///
    /// ```
    /// use othello::{Position, Searcher};
    ///
    /// assert!(Searcher::new().evaluate(Position::START).discs().abs() < 8.0);
    /// ```
    pub fn evaluate(&self, position: Position) -> Score {
        let Resources { backend, network, .. } = self.resources;
        let discs = position.view();
        Score::from_parts(with_cpu!(backend, |cpu| static_score(cpu, network, discs)))
    }

    #[cfg(feature = "unstable-training")]
    pub(crate) fn network(&self) -> Option<crate::eval::network::Network> {
        self.resources.network
    }

    #[cfg(feature = "unstable-training")]
    pub(crate) fn set_network(&mut self, network: Option<crate::eval::network::Network>) {
        self.resources.network = network;
        self.resources.caches.iter_mut().for_each(|caches| caches.estimates.clear());
    }
}

impl Default for Searcher {
    fn default() -> Searcher {
        Searcher::new()
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher")
            .field("kernel", &self.kernel())
            .field("threads", &self.threads())
            .field("hash_bytes", &self.hash_bytes())
            .finish()
    }
}
