//! Runs one task on all of a searcher's threads, within the limits.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use super::{
    budget::Budget,
    draft::{Draft, Window},
    endgame::Cache,
    table::Table,
    word::Word,
    worker::{Choice, Interrupted, Shared, Task, Worker},
};
use crate::{
    board::{
        Discs,
        kernel::{Backend, with_cpu},
    },
    eval::network::Network,
};

const BUSY_MARKS: usize = 4096;
/// Smaller searches end before a new thread would be of use.
#[cfg(feature = "std")]
const NODES_BEFORE_HELPERS: u64 = 5_000;

/// What a searcher keeps from one search to the next.
pub(super) struct Resources {
    pub(super) backend: Backend,
    pub(super) network: Option<Network>,
    pub(super) table: Table,
    /// One for each thread.
    pub(super) caches: Vec<Cache>,
    busy: Vec<Word>,
}

impl Resources {
    pub(super) fn new(backend: Backend, table: Table, threads: usize) -> Option<Resources> {
        let caches = (0..threads).map(|_| Cache::new(table.bytes())).collect::<Option<_>>()?;
        let busy = (0..if threads > 1 { BUSY_MARKS } else { 0 }).map(|_| Word::default()).collect();
        Some(Resources { backend, network: Network::embedded(), table, caches, busy })
    }
}

/// The search was stopped, perhaps after a root move had beaten the window's lower end.
pub(super) struct Stopped(pub(super) Option<Choice>);

/// A searcher's resources, for the length of one call.
pub(super) struct Team<'a, 'c> {
    pub(super) resources: &'a mut Resources,
    pub(super) nodes: u64,
    pub(super) budget: Budget<'a, 'c>,
}

impl<'a, 'c> Team<'a, 'c> {
    pub(super) fn new(resources: &'a mut Resources, budget: Budget<'a, 'c>) -> Self {
        resources.table.start_search();
        Team { resources, nodes: 0, budget }
    }

    /// The static score, which no limit holds back.
    pub(super) fn evaluate(&mut self, discs: Discs) -> i32 {
        let task = Task { discs, draft: Draft::midgame(0), window: Window::above(0) };
        let Resources { backend, network, table, caches, .. } = self.resources;
        let shared = Shared { table, network: *network, busy: &[], nodes: Word::default() };
        self.nodes += 1;
        with_cpu!(*backend, |cpu| Worker::new(cpu, &shared, &mut caches[0], task, &mut |_| false).evaluate(discs))
    }

    /// Searches `task`, whose mover has a legal square. A task of one ply is never stopped.
    pub(super) fn run(&mut self, task: Task) -> Result<Choice, Stopped> {
        if task.draft.depth > 1 && self.budget.is_spent(self.nodes) {
            return Err(Stopped(None));
        }
        let Resources { backend, network, table, caches, busy } = self.resources;
        let shared = Shared { table, network: *network, busy, nodes: Word::default() };
        shared.nodes.store(self.nodes, Relaxed);
        let (own_cache, helper_caches) = caches.split_at_mut(1);
        let mut lead = || work(*backend, &shared, &mut own_cache[0], task, &mut |nodes| self.budget.is_spent(nodes));

        #[cfg(feature = "std")]
        let outcome = if helper_caches.is_empty() || self.nodes < NODES_BEFORE_HELPERS || !task.is_divisible() {
            lead()
        } else {
            with_helpers(*backend, &shared, helper_caches, task, lead)
        };
        #[cfg(not(feature = "std"))]
        let (outcome, _) = (lead(), helper_caches);

        self.nodes = shared.nodes.load(Relaxed);
        outcome
    }
}

fn work(
    backend: Backend,
    shared: &Shared<'_>,
    cache: &mut Cache,
    task: Task,
    should_stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Choice, Stopped> {
    with_cpu!(backend, |cpu| {
        let mut worker = Worker::new(cpu, shared, cache, task, should_stop);
        let outcome = worker.search_root();
        worker.report_nodes();
        outcome.map_err(|Interrupted| Stopped(worker.root_choice))
    })
}

/// Runs `lead` while other threads search the same task. Their results reach it through the table.
#[cfg(feature = "std")]
fn with_helpers<R>(
    backend: Backend,
    shared: &Shared<'_>,
    caches: &mut [Cache],
    task: Task,
    lead: impl FnOnce() -> R,
) -> R {
    /// Stops the helpers even if a callback panics.
    struct Dismiss<'a>(&'a Word);

    impl Drop for Dismiss<'_> {
        fn drop(&mut self) {
            self.0.store(1, Relaxed);
        }
    }

    let finished = &Word::default();
    std::thread::scope(|scope| {
        let _dismiss = Dismiss(finished);
        for cache in caches {
            let help = move || work(backend, shared, cache, task, &mut |_| finished.load(Relaxed) != 0);
            // Where the system refuses a thread, the others do its share.
            let _ = std::thread::Builder::new().name("othello-search".into()).spawn_scoped(scope, help);
        }
        lead()
    })
}
