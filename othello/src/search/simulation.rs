//! Lets a benchmark stand in for the system's threads, so that it can simulate more cores than it has.

use std::{boxed::Box, cell::Cell, thread_local, time::Duration, vec::Vec};

/// Runs the threads of a search in turns. The lead is thread 0. No call is made while a lock is held.
pub trait Cores {
    /// Runs the threads side by side until all have returned.
    fn run(&self, threads: Vec<Box<dyn FnOnce() + '_>>);
    /// The running thread has searched this many more nodes.
    fn search(&self, nodes: u64);
    /// It is about to lock the split points of this thread.
    fn lock(&self, owner: usize);
    /// It found no work, and will look again.
    fn spin(&self);
    /// It sleeps until it is woken, or for this long.
    fn sleep(&self, longest: Duration);
    /// It wakes another thread.
    fn wake(&self, thread: usize);
}

thread_local! {
    /// While this is set, searches that begin on this thread run on these cores.
    pub static CORES: Cell<Option<&'static dyn Cores>> = const { Cell::new(None) };
}

pub(super) fn run<'a, R>(
    cores: &dyn Cores,
    lead: impl FnOnce() -> R,
    helpers: impl Iterator<Item = impl FnOnce() + 'a>,
) -> R {
    let mut result = None;
    let mut threads: Vec<Box<dyn FnOnce()>> = std::vec![Box::new(|| result = Some(lead()))];
    helpers.for_each(|helper| threads.push(Box::new(helper)));
    cores.run(threads);
    result.expect("the lead has returned")
}
