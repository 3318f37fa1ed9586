//! Reviews many games at once, each on a thread of its own.

use std::{
    collections::BTreeMap,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
    vec::Vec,
};

use super::{Review, ReviewOptions};
use crate::{
    rules::Game,
    search::{CancelToken, Searcher},
};

/// How many games each searcher may run ahead of a slow one.
const QUEUE: usize = 8;
const POLL: Duration = Duration::from_millis(10);

/// Reviews games, one on each of `searchers` at a time, and hands each item back with its review.
///
/// The reviews come in the order of `items`, which is read only a little ahead of them. Each starts
/// from a cleared table, so with equal one-thread searchers and no time limit they do not depend
/// on how many there are. `items`, `on_review` and `should_stop` run on the caller's thread, the
/// last at least every 10 ms. Returns false if `should_stop` ended the work, or there is no searcher.
///
/// ```
/// use othello::{Game, Limits, Searcher, records::Record, review::{ReviewOptions, review_many}};
///
/// let records = ["f5d6c3", "f5f6"].map(|text| Record::new(text.parse::<Game>().unwrap()));
/// let options = ReviewOptions::new().limits(Limits::new().depth(2));
/// let mut lengths = Vec::new();
/// let searchers = &mut [Searcher::new(), Searcher::new()];
/// review_many(searchers, &records, |record| record.game(), options, |_, review| lengths.push(review.moves().len()), || false);
/// assert_eq!(lengths, [3, 2]);
/// ```
pub fn review_many<T>(
    searchers: &mut [Searcher],
    items: impl IntoIterator<Item = T>,
    game_of: impl Fn(&T) -> &Game,
    options: ReviewOptions,
    mut on_review: impl FnMut(T, Review),
    mut should_stop: impl FnMut() -> bool,
) -> bool {
    let (jobs, queue) = mpsc::channel::<(usize, Game)>();
    let (results, finished) = mpsc::channel();
    let (queue, cancel) = (Mutex::new(queue), CancelToken::new());
    let next_job = || queue.lock().ok()?.recv().ok();
    let work = |searcher: &mut Searcher, results: mpsc::Sender<(usize, Review)>| {
        while let Some((index, game)) = next_job().filter(|_| !cancel.is_cancelled()) {
            searcher.clear();
            let review = Review::with_callbacks(searcher, &game, options, |_, _| {}, || cancel.is_cancelled());
            results.send((index, review)).ok();
        }
    };
    thread::scope(|scope| {
        let jobs = jobs;
        let workers: Vec<_> = searchers
            .iter_mut()
            .filter_map(|searcher| {
                let results = results.clone();
                thread::Builder::new().spawn_scoped(scope, || work(searcher, results)).ok()
            })
            .collect();
        let mut items = items.into_iter().enumerate().fuse();
        let (mut waiting, mut ready) = (BTreeMap::new(), BTreeMap::new());
        loop {
            // A worker ends early only by a panic, which the scope passes on.
            if workers.is_empty() || workers.iter().any(|worker| worker.is_finished()) || should_stop() {
                cancel.cancel();
                return false;
            }
            for (index, item) in items.by_ref().take(QUEUE * workers.len() - waiting.len()) {
                jobs.send((index, game_of(&item).clone())).ok();
                waiting.insert(index, item);
            }
            let Some(first) = waiting.first_entry() else { return true };
            match ready.remove(first.key()) {
                Some(review) => on_review(first.remove(), review),
                None => ready.extend(finished.recv_timeout(POLL)),
            }
        }
    })
}
