//! A searcher's other threads. They start when first needed, and sleep between its searches.

use std::{
    mem,
    panic::{RefUnwindSafe, UnwindSafe},
    thread::{self, JoinHandle},
    vec::Vec,
};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

use crate::process::this_process;

#[derive(Default)]
pub(super) struct Helpers {
    /// The process that last tried to start them.
    process: Option<u32>,
    pool: Option<ThreadPool>,
    threads: Vec<JoinHandle<()>>,
}

// A panic dismisses the helpers, and leaves them as ready as before.
impl UnwindSafe for Helpers {}
impl RefUnwindSafe for Helpers {}

impl Helpers {
    fn start(count: usize) -> Helpers {
        let mut threads = Vec::new();
        let builder = ThreadPoolBuilder::new().num_threads(count).spawn_handler(|worker| {
            threads.push(thread::Builder::new().name("othello-search".into()).spawn(|| worker.run())?);
            Ok(())
        });
        let pool = builder.build().ok();
        Helpers { process: Some(this_process()), pool, threads }
    }

    /// Runs `lead` on this thread, and meanwhile `help` on another for each of `states`, with its index. Whichever ends
    /// first calls `dismiss`, and the others must then return soon. Where the system refuses threads, `lead` runs alone.
    pub(super) fn run_beside<S: Send, R>(
        &mut self,
        states: &mut [S],
        help: impl Fn(usize, &mut S) + Sync,
        lead: impl FnOnce() -> R,
        dismiss: impl Fn() + Sync,
    ) -> R {
        /// Even a panic must not leave the others waiting.
        struct OnDrop<F: Fn()>(F);

        impl<F: Fn()> Drop for OnDrop<F> {
            fn drop(&mut self) {
                (self.0)();
            }
        }

        let (count, help, dismiss) = (states.len(), &help, &dismiss);
        let lead = || {
            let _dismiss = OnDrop(dismiss);
            lead()
        };
        let helpers = states.iter_mut().enumerate().map(|(index, state)| {
            move || {
                let _dismiss = OnDrop(dismiss);
                help(index, state);
            }
        });
        simulated!(|cores| return super::simulation::run(cores, lead, helpers));

        if self.process != Some(this_process()) {
            *self = Helpers::start(count);
        }
        let Some(pool) = &self.pool else { return lead() };
        pool.in_place_scope(|scope| {
            helpers.for_each(|helper| scope.spawn(|_| { helper }()));
            lead()
        })
    }
}

impl Drop for Helpers {
    fn drop(&mut self) {
        let (pool, threads) = (self.pool.take(), mem::take(&mut self.threads));
        if self.process.is_some_and(|process| process != this_process()) {
            // A fork left the threads with the parent, perhaps holding the pool's locks.
            return mem::forget((pool, threads));
        }
        drop(pool);
        // An app may unload the library next, so none of its code must still be running.
        threads.into_iter().for_each(|thread| drop(thread.join()));
    }
}
