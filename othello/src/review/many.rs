//! Reviews many games at once, each on a thread of its own.

use std::{
    collections::VecDeque,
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
/// [`ReviewOptions::searcher_options`] gives tables that are quick to clear, and
/// [`Review::with_dealt_moves`] excuses the moves that a record marks as dealt.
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
    let (jobs, queue) = mpsc::channel::<(Game, mpsc::Sender<Review>)>();
    let (queue, cancel) = (Mutex::new(queue), CancelToken::new());
    let next_job = || queue.lock().ok()?.recv().ok();
    let work = |searcher: &mut Searcher| {
        while let Some((game, reply)) = next_job().filter(|_| !cancel.is_cancelled()) {
            searcher.clear();
            reply.send(Review::with_callbacks(searcher, &game, options, |_, _| {}, || cancel.is_cancelled())).ok();
        }
    };
    thread::scope(|scope| {
        // However this closure ends, even by a callback's panic, dropping these two stops the workers.
        let (jobs, _cancel) = (jobs, CancelOnDrop(&cancel));
        let spawn = |searcher| thread::Builder::new().spawn_scoped(scope, move || work(searcher)).ok();
        let workers: Vec<_> = searchers.iter_mut().filter_map(spawn).collect();
        let (mut items, mut waiting) = (items.into_iter().fuse(), VecDeque::new());
        // A worker ends early only by a panic, which the scope passes on.
        while !(workers.is_empty() || workers.iter().any(|worker| worker.is_finished()) || should_stop()) {
            for item in items.by_ref().take(QUEUE * workers.len() - waiting.len()) {
                let (reply, review) = mpsc::channel();
                jobs.send((game_of(&item).clone(), reply)).ok();
                waiting.push_back((item, review));
            }
            let Some((item, pending)) = waiting.pop_front() else { return true };
            match pending.recv_timeout(POLL) {
                Ok(review) => on_review(item, review),
                Err(_) => waiting.push_front((item, pending)),
            }
        }
        false
    })
}

struct CancelOnDrop<'a>(&'a CancelToken);

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
