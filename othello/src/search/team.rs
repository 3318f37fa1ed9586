//! Runs one task on all of a searcher's threads, within the limits.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use super::{
    budget::Budget,
    frontier::static_score,
    shared_cell::Word,
    table::Table,
    task::{Choice, Interrupted, Task},
    worker::{Caches, Shared, Worker},
};
#[cfg(feature = "std")]
use super::{helpers::Helpers, split::crew::Crew};
use crate::{
    board::{
        Discs,
        kernel::{Backend, with_cpu},
    },
    eval::network::Network,
};

/// Smaller searches end before another thread would be of use.
#[cfg(feature = "std")]
const NODES_BEFORE_HELPERS: u64 = 500;

/// What a searcher keeps from one search to the next.
pub(super) struct Resources {
    pub(super) backend: Backend,
    pub(super) network: Option<Network>,
    pub(super) table: Table,
    /// One for each thread.
    pub(super) caches: Vec<Caches>,
    #[cfg(feature = "std")]
    helpers: Helpers,
}

impl Resources {
    pub(super) fn new(backend: Backend, table: Table, threads: usize) -> Option<Resources> {
        let caches = (0..threads).map(|_| Caches::new(table.bytes())).collect::<Option<_>>()?;
        Some(Resources {
            backend,
            network: Network::embedded(),
            table,
            caches,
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
        Team::resume(resources, budget)
    }

    /// The last call's entries in the table count as this one's.
    pub(super) fn resume(resources: &'a mut Resources, budget: Budget<'a, 'c>) -> Self {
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
        let Resources { backend, network, table, caches, .. } = self.resources;
        #[cfg(feature = "std")]
        let crew = (caches.len() > 1 && self.nodes >= NODES_BEFORE_HELPERS && task.is_divisible())
            .then(|| Crew::new(caches.len()));
        let shared = Shared {
            table,
            network: *network,
            #[cfg(feature = "std")]
            crew: crew.as_ref(),
            root_moves: moves,
            nodes: Word::default(),
            nodes_after_first_move: Word::default(),
        };
        shared.nodes.store(self.nodes, Relaxed);
        let ((own_caches, helper_caches), limits) = (caches.split_at_mut(1), self.budget.limits);
        let mut lead = || {
            let should_stop = &mut |nodes| self.budget.is_spent(nodes);
            with_cpu!(*backend, |cpu| {
                let mut worker = Worker::new(cpu, &shared, &mut own_caches[0], task, should_stop);
                let outcome = worker.search_root();
                worker.finish();
                outcome.map_err(|Interrupted| Stopped(worker.root_choice))
            })
        };

        #[cfg(feature = "std")]
        let outcome = match &crew {
            None => lead(),
            Some(crew) => {
                let help = |index: usize, caches: &mut Caches| {
                    // The lead may be asleep, so the others watch the limit on nodes too.
                    let should_stop = &mut |nodes| limits.nodes.is_some_and(|limit| nodes >= limit);
                    with_cpu!(*backend, |cpu| Worker::new(cpu, &shared, caches, task, should_stop)
                        .help(crew, 1 + index));
                };
                self.resources.helpers.run_beside(helper_caches, help, lead, || crew.dismiss())
            }
        };
        #[cfg(not(feature = "std"))]
        let (outcome, ..) = (lead(), helper_caches, limits);

        self.nodes = shared.nodes.load(Relaxed);
        self.budget.rival_nodes += match shared.nodes_after_first_move.load(Relaxed) {
            0 => 0,
            nodes => self.nodes - nodes,
        };
        outcome
    }
}
