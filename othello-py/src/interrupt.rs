//! Long work without the GIL, which Ctrl-C still stops.

use std::{
    cell::{Cell, OnceCell},
    process,
    sync::{Mutex, MutexGuard, PoisonError, TryLockError},
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::{arguments::Callback, exit::call};

/// Each look takes the GIL, which a busy thread gives up only after 5 ms.
pub const POLL: Duration = Duration::from_millis(20);

/// The way back to Python from inside [`detached`].
pub struct Watch<'a> {
    should_stop: Option<&'a Callback>,
    next_look: Cell<Instant>,
    next_report: Cell<Instant>,
    stopped: Cell<bool>,
    raised: OnceCell<PyErr>,
}

impl Watch<'_> {
    /// Whether a signal handler or a callback has raised, or the caller's condition holds.
    pub fn should_stop(&self) -> bool {
        if Instant::now() >= self.next_look.get() {
            let asked = self.attach(|py| {
                py.check_signals()?;
                self.should_stop.map_or(Ok(false), |condition| call(condition.0.bind(py), ())?.is_truthy())
            });
            self.stopped.set(asked != Some(false));
            self.next_look.set(Instant::now() + POLL);
        }
        self.stopped.get()
    }

    /// Passes a count to a progress bar's callback, unless that was done a moment ago.
    pub fn report(&self, callback: &Callback, count: usize) {
        if Instant::now() >= self.next_report.get() {
            self.attach(|py| call(callback.0.bind(py), (count,)).map(drop));
            self.next_report.set(Instant::now() + POLL);
        }
    }

    /// Runs Python code, unless the work is stopped. An exception stops it, and is kept for the caller.
    pub fn attach<T>(&self, run: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        if self.stopped.get() {
            return None;
        }
        let value = Python::try_attach(run).and_then(|result| result.map_err(|error| self.raised.set(error)).ok());
        self.stopped.set(value.is_none());
        value
    }
}

/// Does `work` without the GIL, and raises whatever Python raised meanwhile.
pub fn detached<T: Send>(
    py: Python<'_>,
    should_stop: Option<&Callback>,
    work: impl FnOnce(&Watch<'_>) -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        // A condition that holds from the start is seen at once.
        let first_look = Instant::now() + if should_stop.is_some() { Duration::ZERO } else { POLL };
        let watch = Watch {
            should_stop,
            next_look: first_look.into(),
            next_report: first_look.into(),
            stopped: false.into(),
            raised: OnceCell::new(),
        };
        let value = work(&watch);
        watch.raised.into_inner().map_or(Ok(value), Err)
    })
}

/// A value that Python's threads use in turn, also while the GIL is released.
pub struct Exclusive<T> {
    value: Mutex<T>,
    /// Who took `value` last. It is locked only with the GIL held, so never during a fork.
    user: Mutex<Option<User>>,
}

#[derive(Clone, Copy, PartialEq)]
struct User {
    process: u32,
    thread: ThreadId,
}

impl<T: Send> Exclusive<T> {
    pub const fn new(value: T) -> Exclusive<T> {
        Exclusive { value: Mutex::new(value), user: Mutex::new(None) }
    }

    /// Waits for the other threads. Ctrl-C ends the wait.
    pub fn with<R>(&self, py: Python<'_>, work: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        let caller = User { process: process::id(), thread: thread::current().id() };
        let mut value = loop {
            match self.value.try_lock() {
                Ok(value) => break value,
                Err(TryLockError::Poisoned(poisoned)) => break poisoned.into_inner(),
                Err(TryLockError::WouldBlock) => self.wait(py, caller)?,
            }
        };
        *self.user() = Some(caller);
        work(&mut value)
    }

    /// Sleeps for a moment, unless the value can never come free.
    fn wait(&self, py: Python<'_>, caller: User) -> PyResult<()> {
        let user = *self.user();
        match user {
            Some(user) if user.thread == caller.thread => {
                Err(PyRuntimeError::new_err("the object cannot be used from inside its own callback"))
            }
            Some(user) if user.process != caller.process => Err(PyRuntimeError::new_err(
                "another thread was using the object when this process was forked: make a new one",
            )),
            _ => {
                py.detach(|| thread::sleep(Duration::from_micros(200)));
                py.check_signals()
            }
        }
    }

    fn user(&self) -> MutexGuard<'_, Option<User>> {
        self.user.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
