//! A search of every position, on many threads.

use std::{collections::BTreeMap, sync::OnceLock, vec::Vec};

use super::{Batch, PASS};
use crate::{
    parallel::{ShouldStop, run_tasks},
    rules::{Move, Position},
    search::{Control, Limits, Searcher, SearcherError, SearcherOptions, favourite_move, useful_hash_bytes},
};

/// A table is cleared for each position, so a small one saves more time than it costs.
const TABLE_SHRINK: usize = 4;
/// Enough tasks to share the work out evenly, each small enough for the progress to move.
const TASKS: usize = 4096;

/// Why a batch was not searched to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LabelError {
    /// The caller stopped it.
    #[error("the search was stopped")]
    Stopped,
    /// The number of threads is out of range, or there is no memory for a table.
    #[error(transparent)]
    Searcher(#[from] SearcherError),
}

/// A thread's searchers, by the size of their table. Each position gets the one that suits it, so
/// that its result depends on no other position.
#[derive(Default)]
struct Searchers(BTreeMap<usize, Searcher>);

impl Searchers {
    fn cleared_for(&mut self, position: Position, limits: Limits) -> Result<&mut Searcher, SearcherError> {
        use std::collections::btree_map::Entry;

        let bytes = (useful_hash_bytes(position.empty_mask().count(), limits) / TABLE_SHRINK).next_power_of_two();
        let searcher = match self.0.entry(bytes) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Searcher::with_options(SearcherOptions::new().hash_bytes(bytes))?),
        };
        searcher.clear();
        Ok(searcher)
    }
}

impl Batch {
    /// The best action in each game, and its score in discs for the side to move. A finished game gets a
    /// pass and its margin.
    ///
    /// The limits are for each position, which is searched from a cleared table. Without a limit of
    /// time, its result therefore depends neither on the threads nor on the other games. `on_progress`
    /// gets how many are done. It and `should_stop` run on the caller's thread.
    ///
    /// ```
    /// # use othello::{Limits, Square, batch::Batch};
    /// let ending = "OXX-O---OOOOO--OOXOOXXOOOOXXXOX-OOOXOOXOOOXOOOX--XOOXOXOXXXXXXX- X".parse()?;
    /// let labels = Batch::from_positions(vec![ending], 0).search(Limits::new(), 2, |_| {}, || false)?;
    /// assert_eq!(labels, [(Square::A7.index(), -10.0)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is stopped, `threads` is not from 1 to 64, or memory runs out.
    pub fn search(
        &self,
        limits: Limits,
        threads: usize,
        on_progress: impl FnMut(usize),
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<(u8, f32)>, LabelError> {
        let is_one_ply = limits == Limits::new().depth(1);
        let label = |searchers: &mut Searchers, position, control: &mut Control<'_>| {
            if is_one_ply && let Some((square, score)) = favourite_move(position) {
                return Ok((square.index(), score.discs()));
            }
            let result = searchers.cleared_for(position, limits)?.search_with(position, limits, control);
            Ok((result.best_move().map_or(PASS, Move::index), result.score().discs()))
        };
        self.label(threads, (PASS, 0.0), label, on_progress, should_stop)
    }

    /// [`search`](Self::search) with a score for each of the 65 actions. One that is not legal gets
    /// minus infinity, and the pass of a finished game its margin.
    ///
    /// # Errors
    /// As for `search`.
    pub fn analyse(
        &self,
        limits: Limits,
        threads: usize,
        on_progress: impl FnMut(usize),
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<[f32; 65]>, LabelError> {
        const NONE_LEGAL: [f32; 65] = [f32::NEG_INFINITY; 65];
        let label = |searchers: &mut Searchers, position: Position, control: &mut Control<'_>| {
            let searcher = searchers.cleared_for(position, limits)?;
            let results = match position.is_game_over() {
                true => std::vec![searcher.solve(position)],
                false => searcher.analyse_with(position, limits, control),
            };
            let mut scores = NONE_LEGAL;
            for result in results {
                scores[usize::from(result.best_move().map_or(PASS, Move::index))] = result.score().discs();
            }
            Ok(scores)
        };
        self.label(threads, NONE_LEGAL, label, on_progress, should_stop)
    }

    fn label<T: Copy + Send>(
        &self,
        threads: usize,
        blank: T,
        label: impl Fn(&mut Searchers, Position, &mut Control<'_>) -> Result<T, SearcherError> + Sync,
        mut on_progress: impl FnMut(usize),
        should_stop: impl FnMut() -> bool,
    ) -> Result<Vec<T>, LabelError> {
        if !(1..=SearcherOptions::MAX_THREADS).contains(&threads) {
            return Err(SearcherError::Threads(threads).into());
        }
        let (games, failure) = (self.starts.len(), OnceLock::new());
        let task_size = games / TASKS + 1;
        let task = |searchers: &mut Searchers, task: usize, should_stop: ShouldStop<'_>| {
            let control = &mut Control::new().stop_when(should_stop);
            let positions = (task * task_size..).take(task_size).map_while(|game| self.position(game));
            let labels = positions.map(|position| label(searchers, position, control));
            labels.collect::<Result<Vec<T>, _>>().map_err(|error| failure.set(error)).ok()
        };
        let (mut labels, mut done) = (std::vec![blank; games], 0);
        let deliver = |task: usize, part: Vec<T>| {
            labels[task * task_size..][..part.len()].copy_from_slice(&part);
            done += part.len();
            on_progress(done);
        };
        let searchers = &mut Vec::from_iter((0..threads).map(|_| Searchers::default()));
        match run_tasks(searchers, games.div_ceil(task_size), task, deliver, should_stop) {
            true => Ok(labels),
            false => Err(failure.into_inner().map_or(LabelError::Stopped, LabelError::Searcher)),
        }
    }
}
