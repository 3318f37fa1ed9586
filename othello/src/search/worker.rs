//! One thread's share of a search.

use core::sync::atomic::Ordering::Relaxed;

#[cfg(feature = "std")]
use super::split::crew::{Crew, Member};
use super::{
    endgame::{Cache, Solver},
    estimates::Estimates,
    history::History,
    shared_cell::Word,
    table::Table,
    task::{Choice, Interrupted, Task},
};
use crate::eval::network::{EvalCpu, Network};

/// Positions between two looks at the limits.
const POLL_INTERVAL: u64 = 1024;

/// What the threads on one task have in common. It lies on the lead's stack, but on cache lines of its own.
#[repr(align(128))]
pub(super) struct Shared<'a> {
    pub(super) table: &'a Table,
    pub(super) network: Option<Network>,
    /// There if several threads take part.
    #[cfg(feature = "std")]
    pub(super) crew: Option<&'a Crew>,
    /// The squares to search at the root.
    pub(super) root_moves: u64,
    pub(super) nodes: Word,
    /// Their count when the root's first move had its score, or 0.
    pub(super) nodes_after_first_move: Word,
}

/// What one thread keeps from one search to the next. It writes here all the time, so no other shares its cache lines.
#[repr(align(128))]
pub(super) struct Caches {
    pub(super) bounds: Cache,
    pub(super) estimates: Estimates,
    pub(super) history: History,
}

impl Caches {
    /// None is larger than the shared table, so that small devices can have them all.
    pub(super) fn new(hash_bytes: usize) -> Option<Caches> {
        Some(Caches {
            bounds: Cache::new(hash_bytes)?,
            estimates: Estimates::new(hash_bytes)?,
            history: History::new(hash_bytes)?,
        })
    }

    /// Forgets all that could change a later search. The static scores cannot.
    pub(super) fn clear(&mut self) {
        self.bounds.clear();
        self.history.clear();
    }
}

pub(super) struct Worker<'a, C> {
    pub(super) cpu: C,
    pub(super) shared: &'a Shared<'a>,
    pub(super) solver: Solver<'a, C>,
    pub(super) estimates: &'a mut Estimates,
    pub(super) history: &'a mut History,
    /// Rises whenever a result leans on ProbCut. While it stands still, results are certain.
    pub(super) guesses: u64,
    #[cfg(feature = "std")]
    pub(super) member: Member,
    pub(super) root: Task,
    /// The best move at the root so far, kept in case the search is stopped.
    pub(super) root_choice: Option<Choice>,
    reported_nodes: u64,
    /// The count of nodes at which to look around next.
    next_look: u64,
    /// Given the nodes of all threads, says whether to stop.
    should_stop: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a, C: EvalCpu> Worker<'a, C> {
    pub(super) fn new(
        cpu: C,
        shared: &'a Shared<'a>,
        caches: &'a mut Caches,
        root: Task,
        should_stop: &'a mut dyn FnMut(u64) -> bool,
    ) -> Self {
        let solver = Solver::new(cpu, &mut caches.bounds);
        Worker {
            cpu,
            shared,
            solver,
            estimates: &mut caches.estimates,
            history: &mut caches.history,
            guesses: 0,
            #[cfg(feature = "std")]
            member: Member::default(),
            root,
            root_choice: None,
            reported_nodes: 0,
            next_look: 0,
            should_stop,
        }
    }

    #[inline(always)]
    pub(super) fn count_node(&mut self) {
        self.solver.nodes += 1;
    }

    /// Adds this thread's latest nodes to the total, and returns that.
    fn report_nodes(&mut self) -> u64 {
        let fresh = self.solver.nodes - self.reported_nodes;
        self.reported_nodes = self.solver.nodes;
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    #[cold]
    pub(super) fn note_first_move_done(&mut self) {
        let unreported = self.solver.nodes - self.reported_nodes;
        self.shared.nodes_after_first_move.store(self.shared.nodes.load(Relaxed) + unreported, Relaxed);
    }

    /// Hands in the last nodes.
    pub(super) fn finish(&mut self) {
        #[cfg(feature = "std")]
        self.keep_pace();
        self.report_nodes();
    }

    #[inline(always)]
    pub(super) fn poll(&mut self) -> Result<(), Interrupted> {
        if self.solver.nodes < self.next_look { Ok(()) } else { self.look_around() }
    }

    #[cold]
    fn look_around(&mut self) -> Result<(), Interrupted> {
        if self.solver.nodes - self.reported_nodes >= POLL_INTERVAL {
            self.check_limits()?;
        }
        self.next_look = self.reported_nodes + POLL_INTERVAL;
        #[cfg(feature = "std")]
        if let Some(crew) = self.shared.crew {
            self.next_look = self.solver.nodes + super::parameters::glance_nodes() as u64;
            return self.check_above(crew);
        }
        Ok(())
    }

    pub(super) fn check_limits(&mut self) -> Result<(), Interrupted> {
        let nodes = self.report_nodes();
        if !(self.should_stop)(nodes) {
            return Ok(());
        }
        #[cfg(feature = "std")]
        self.shared.crew.inspect(|crew| crew.dismiss());
        Err(Interrupted)
    }
}
