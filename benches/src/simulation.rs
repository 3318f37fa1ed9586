//! Many cores, simulated on one. Each thread of the real search is a coroutine with a clock of its own, and the one
//! furthest behind runs. Contention for memory is left out, so the figures are optimistic.
#![allow(unsafe_code)]

use std::{
    cell::{Cell, RefCell},
    mem, ptr,
    time::Duration,
};

use corosensei::{Coroutine, Yielder, stack::DefaultStack};
use othello::training::{CORES, Cores};

// What things take, in nanoseconds.
const NODE: u64 = 80;
const OWN_LOCK: u64 = 60;
/// The lock, and the split point and position behind it, come from another core's cache.
const OTHERS_LOCK: u64 = 600;
const SPIN: u64 = 250;
/// The call to the system that wakes a thread, and then the time until that runs.
const WAKING: u64 = 3_000;
const RISING: u64 = 30_000;
/// A thread runs on until it is this far ahead, which saves most switches.
const SLACK: u64 = 1_000;
const STACK_BYTES: usize = 2 << 20;

type Body<'a> = Box<dyn FnOnce(&Yielder<(), ()>) + 'a>;

#[derive(Clone, Copy)]
struct Core {
    clock: u64,
    /// Since when it has slept.
    asleep: Option<u64>,
    /// Null until it has started.
    yielder: *const Yielder<(), ()>,
}

/// The clocks of the searches that this thread makes from now on.
#[derive(Default)]
pub struct Simulation {
    /// Empty between the tasks that threads share.
    cores: RefCell<Vec<Core>>,
    running: Cell<usize>,
    /// The time at which the running thread must let another run.
    turn_end: Cell<u64>,
    elapsed: Cell<u64>,
    stacks: RefCell<Vec<DefaultStack>>,
}

impl Simulation {
    /// Takes the place of the system's threads for good.
    pub fn install() -> &'static Simulation {
        let simulation: &Simulation = Box::leak(Box::default());
        CORES.set(Some(simulation));
        simulation
    }

    /// The simulated time since the last call.
    pub fn lap(&self) -> Duration {
        Duration::from_nanos(self.elapsed.take())
    }

    fn spend(&self, time: u64) {
        let core = self.cores.borrow_mut().get_mut(self.running.get()).map(|core| {
            core.clock += time;
            *core
        });
        match core {
            None => self.elapsed.update(|elapsed| elapsed + time),
            // SAFETY: this is the running coroutine's own yielder, which lives as long as it does.
            Some(core) if core.clock > self.turn_end.get() => unsafe { (*core.yielder).suspend(()) },
            Some(_) => {}
        }
    }

    fn coroutine(&self, thread: Box<dyn FnOnce() + '_>) -> Coroutine<(), (), ()> {
        let body: Body<'_> = Box::new(move |yielder| {
            self.cores.borrow_mut()[self.running.get()].yielder = yielder;
            thread();
        });
        // SAFETY: `run` finishes or drops every coroutine before it returns, so none outlives what it borrows.
        let body: Body<'static> = unsafe { mem::transmute(body) };
        let stack = self.stacks.borrow_mut().pop();
        let stack = stack.unwrap_or_else(|| DefaultStack::new(STACK_BYTES).expect("there is memory for a stack"));
        Coroutine::with_stack(stack, move |yielder, ()| body(yielder))
    }
}

impl Cores for Simulation {
    fn run(&self, threads: Vec<Box<dyn FnOnce() + '_>>) {
        let start = |thread| if thread == 0 { WAKING } else { RISING };
        let core = |thread| Core { clock: start(thread), asleep: None, yielder: ptr::null() };
        self.cores.replace((0..threads.len()).map(core).collect());
        let mut unfinished = Vec::from_iter(threads.into_iter().map(|thread| self.coroutine(thread)).enumerate());
        while !unfinished.is_empty() {
            let (mut behind, mut next_clock) = ((u64::MAX, 0), u64::MAX);
            for (place, &(thread, _)) in unfinished.iter().enumerate() {
                let clock = self.cores.borrow()[thread].clock;
                next_clock = next_clock.min(clock.max(behind.0));
                behind = behind.min((clock, place));
            }
            let (thread, coroutine) = &mut unfinished[behind.1];
            self.running.set(*thread);
            self.turn_end.set(next_clock.saturating_add(SLACK));
            self.cores.borrow_mut()[*thread].asleep = None;
            if coroutine.resume(()).as_return().is_some() {
                self.stacks.borrow_mut().push(unfinished.remove(behind.1).1.into_stack());
            }
        }
        let span = self.cores.take().iter().map(|core| core.clock).max();
        self.spend(span.unwrap_or_default());
    }

    fn search(&self, nodes: u64) {
        self.spend(nodes * NODE);
    }

    fn lock(&self, owner: usize) {
        self.spend(if owner == self.running.get() { OWN_LOCK } else { OTHERS_LOCK });
    }

    fn spin(&self) {
        self.spend(SPIN);
    }

    fn sleep(&self, longest: Duration) {
        let mut cores = self.cores.borrow_mut();
        let core = &mut cores[self.running.get()];
        core.asleep = Some(core.clock);
        drop(cores);
        self.spend(longest.as_nanos() as u64);
    }

    fn wake(&self, thread: usize) {
        let mut cores = self.cores.borrow_mut();
        let now = cores[self.running.get()].clock;
        if let Some(since) = cores[thread].asleep.take() {
            cores[thread].clock = cores[thread].clock.min(now.max(since) + RISING);
            self.turn_end.update(|end| end.min(cores[thread].clock + SLACK));
        }
        drop(cores);
        self.spend(WAKING);
    }
}
