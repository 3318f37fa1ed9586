//! Numbered tasks on threads that last for one call, so that a fork never inherits any.

use core::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    time::Duration,
};
use std::{
    sync::mpsc::{self, RecvTimeoutError},
    thread,
};

const POLL: Duration = Duration::from_millis(5);

/// Asked during a task, which gives up once it is true.
pub(crate) type ShouldStop<'a> = &'a mut dyn FnMut() -> bool;

/// Does the tasks from 0 up to `count`, on the caller's thread and one more for each further state.
///
/// `deliver` gets each result, in any order. It and `should_stop` run on the caller's thread. A task
/// that gives `None`, or that was told to stop, has no result and ends the work. Returns whether
/// every task was done.
pub(crate) fn run_tasks<S: Send, R: Send>(
    states: &mut [S],
    count: usize,
    task: impl Fn(&mut S, usize, ShouldStop<'_>) -> Option<R> + Sync,
    mut deliver: impl FnMut(usize, R),
    mut should_stop: impl FnMut() -> bool,
) -> bool {
    /// Stops the other threads even if a callback panics.
    struct StopOnDrop<'a>(&'a AtomicBool);

    impl Drop for StopOnDrop<'_> {
        fn drop(&mut self) {
            self.0.store(true, Relaxed);
        }
    }

    let Some((own_state, other_states)) = states.split_first_mut() else { return count == 0 };
    let (next, is_stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
    let stop_if = |condition: bool| {
        if condition {
            is_stopped.store(true, Relaxed);
        }
        is_stopped.load(Relaxed)
    };
    let next_result = |state: &mut S, should_stop: ShouldStop<'_>| {
        let index = Some(next.fetch_add(1, Relaxed)).filter(|&index| index < count && !stop_if(should_stop()))?;
        let result = task(state, index, &mut || stop_if(should_stop()));
        if stop_if(result.is_none()) { None } else { Some((index, result?)) }
    };
    thread::scope(|scope| {
        let (_stop, (sender, results)) = (StopOnDrop(&is_stopped), mpsc::channel());
        for state in other_states.iter_mut().take(count.saturating_sub(1)) {
            let (sender, next_result) = (sender.clone(), &next_result);
            let help = move || {
                while let Some(result) = next_result(state, &mut || false) {
                    sender.send(result).ok();
                }
            };
            // The others do the work of a thread that cannot start.
            thread::Builder::new().spawn_scoped(scope, help).ok();
        }
        drop(sender);

        while let Some(own) = next_result(own_state, &mut should_stop) {
            results.try_iter().chain([own]).for_each(|(index, result)| deliver(index, result));
        }
        loop {
            match results.recv_timeout(POLL) {
                Ok((index, result)) => deliver(index, result),
                Err(RecvTimeoutError::Timeout) => _ = stop_if(should_stop()),
                Err(RecvTimeoutError::Disconnected) => return !is_stopped.load(Relaxed),
            }
        }
    })
}
