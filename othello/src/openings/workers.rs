//! Who does the jobs of a build or a proof.

use core::cell::RefCell;
use std::sync::mpsc;

use super::job::{Job, JobResult};
use crate::{
    parallel::{ShouldStop, run_tasks},
    search::Searcher,
};

/// Gets a job's index with its result, or `None` while there is none, and returns whether to go on.
pub type Listener<'a> = &'a mut dyn FnMut(Option<(usize, JobResult)>) -> bool;

/// Whatever does [`Job`]s. One searcher does them in turn, and a list of searchers has a thread for each.
/// Implement it to send them to other processes or machines.
pub trait Workers {
    /// Does the jobs, the earlier ones first, until all are done or `hear` returns false. `hear` is called
    /// on this thread, with each result and every few milliseconds between.
    fn run(&mut self, jobs: &[Job], hear: Listener<'_>);
}

impl Workers for Searcher {
    fn run(&mut self, jobs: &[Job], hear: Listener<'_>) {
        jobs.iter()
            .enumerate()
            .all(|(index, job)| job.run(self, || !hear(None)).is_some_and(|result| hear(Some((index, result)))));
    }
}

impl<Searchers: AsMut<[Searcher]> + ?Sized> Workers for Searchers {
    fn run(&mut self, jobs: &[Job], hear: Listener<'_>) {
        let (sender, finished) = mpsc::channel();
        let work = |searcher: &mut Searcher, index: usize, should_stop: ShouldStop<'_>| {
            sender.send((index, jobs[index].run(searcher, should_stop)?)).ok()
        };
        // This also runs during the caller's own job, so that finished work never waits for a long one.
        let mut goes_on = true;
        let take_in = RefCell::new(|| {
            goes_on = finished.try_iter().fold(goes_on, |goes_on, result| hear(Some(result)) && goes_on) && hear(None);
            goes_on
        });
        run_tasks(self.as_mut(), jobs.len(), work, |_, ()| {}, || !take_in.borrow_mut()());
        take_in.borrow_mut()();
    }
}
