//! Runs one task on all of a searcher's threads, within the limits.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

#[cfg(feature = "std")]
use super::helpers::Helpers;
use super::{
    budget::Budget,
    frontier::static_score,
    shared_cell::Word,
    table::Table,
    worker::{Caches, Choice, Interrupted, Shared, Task, Worker},
};
use crate::{
    board::{
        Discs,
        kernel::{Backend, with_cpu},
    },
    eval::network::Network,
};

const BUSY_MARKS: usize = 4096;
/// Smaller searches end before another thread would be of use.
#[cfg(feature = "std")]
const NODES_BEFORE_HELPERS: u64 = 5_000;

/// What a searcher keeps from one search to the next.
pub(super) struct Resources {
    pub(super) backend: Backend,
    pub(super) network: Option<Network>,
    pub(super) table: Table,
    /// One for each thread.
    pub(super) caches: Vec<Caches>,
    busy: Vec<Word>,
    #[cfg(feature = "std")]
    helpers: Helpers,
}

impl Resources {
    pub(super) fn new(backend: Backend, table: Table, threads: usize) -> Option<Resources> {
        let caches = (0..threads).map(|_| Caches::new(table.bytes())).collect::<Option<_>>()?;
        let busy = (0..if threads > 1 { BUSY_MARKS } else { 0 }).map(|_| Word::default()).collect();
        Some(Resources {
            backend,
            network: Network::embedded(),
            table,
            caches,
            busy,
            #[cfg(feature = "std")]
            helpers: Helpers::default(),
        })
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
        self.nodes += 1;
        with_cpu!(self.resources.backend, |cpu| static_score(cpu, self.resources.network, discs))
    }

    /// Searches `task` among `moves`, of which there is one at least. A task of one ply is never stopped.
    pub(super) fn run(&mut self, task: Task, moves: u64) -> Result<Choice, Stopped> {
        if task.draft.depth > 1 && self.budget.is_spent(self.nodes) {
            return Err(Stopped(None));
        }
        let Resources { backend, network, table, caches, busy, .. } = self.resources;
        let shared = Shared { table, network: *network, busy, root_moves: moves, nodes: Word::default() };
        shared.nodes.store(self.nodes, Relaxed);
        let (own_caches, helper_caches) = caches.split_at_mut(1);
        let mut lead = || work(*backend, &shared, &mut own_caches[0], task, &mut |nodes| self.budget.is_spent(nodes));

        #[cfg(feature = "std")]
        let outcome = if helper_caches.is_empty() || self.nodes < NODES_BEFORE_HELPERS || !task.is_divisible() {
            lead()
        } else {
            let help = |caches: &mut Caches, is_dismissed: &dyn Fn() -> bool| {
                // Their results reach the lead through the table.
                let _ = work(*backend, &shared, caches, task, &mut |_| is_dismissed());
            };
            self.resources.helpers.run_beside(helper_caches, help, lead)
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
    caches: &mut Caches,
    task: Task,
    should_stop: &mut dyn FnMut(u64) -> bool,
) -> Result<Choice, Stopped> {
    with_cpu!(backend, |cpu| {
        let mut worker = Worker::new(cpu, shared, caches, task, should_stop);
        let outcome = worker.search_root();
        worker.report_nodes();
        outcome.map_err(|Interrupted| Stopped(worker.root_choice))
    })
}
