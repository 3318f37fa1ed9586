//! Sharing an object between threads, and stopping what it does.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Stops thinking from another thread. Once cancelled, it stays so.
#[derive(Default)]
#[cfg_attr(not(target_family = "wasm"), derive(uniffi::Object))]
pub struct Canceller(pub(crate) engine::CancelToken);

pub(crate) fn stop_condition(canceller: Option<Arc<Canceller>>) -> impl Fn() -> bool {
    move || canceller.as_ref().is_some_and(|canceller| canceller.0.is_cancelled())
}

/// The state of an object, which Kotlin may call from any thread.
#[derive(Default)]
pub(crate) struct Shared<T>(Mutex<T>);

impl<T> Shared<T> {
    pub(crate) fn new(state: T) -> Shared<T> {
        Shared(Mutex::new(state))
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn try_lock(&self) -> Option<MutexGuard<'_, T>> {
        self.0.clear_poison();
        self.0.try_lock().ok()
    }
}
