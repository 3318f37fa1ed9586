//! Analysis that lasts.

use std::sync::{Arc, MutexGuard};

use macros::{export, object, value};

use super::{
    limits::Limits,
    searcher::{SearchResult, control, new_searcher},
};
use crate::{
    control::{Canceller, Shared},
    error::{Result, refusal},
    values::Position,
};

/// Scores all the moves of positions, and never loses or repeats what it has finished. What is learned in a position
/// flows back to those before it. It does one thing at a time.
#[object]
pub struct Analysis(Shared<engine::Analysis>);

/// How far an analysis has come.
#[value]
pub struct Update {
    /// A result for each legal move, best first.
    pub rows: Vec<SearchResult>,
    /// How long a proof still needs. Null until it can tell.
    pub seconds_left: Option<f64>,
}

/// Watches an analysis. It must not throw; the overloads that take a lambda may.
#[cfg_attr(not(target_family = "wasm"), uniffi::export(with_foreign))]
pub trait UpdateListener: Send + Sync {
    /// Gets the rows as they change, on the thread that searches.
    fn on_update(&self, update: Update);
}

#[export]
impl Analysis {
    /// One that lives in memory. The defaults are those of a searcher.
    pub fn new(hash_mb: Option<i32>, threads: Option<i32>) -> Result<Self> {
        Ok(Analysis(Shared::new(engine::Analysis::new(new_searcher(hash_mb, threads)?))))
    }

    /// Deepens all the moves together, the close ones most, and gives a row for each, best first. It carries on
    /// from what is known. Without limits, it solves every move.
    pub fn run(
        &self,
        position: Position,
        limits: Option<Limits>,
        canceller: Option<Arc<Canceller>>,
        listener: Option<Arc<dyn UpdateListener>>,
    ) -> Result<Vec<SearchResult>> {
        let (limits, mut control) = (limits.unwrap_or_default().read()?, control(canceller, None));
        Ok(rows(
            &self.take()?.run(position.read()?, limits, &mut control, |update| report(listener.as_deref(), update))?,
        ))
    }

    /// The exact result of a position with up to 40 empty squares. If it is cancelled, a later call carries on.
    pub fn solve(
        &self,
        position: Position,
        canceller: Option<Arc<Canceller>>,
        listener: Option<Arc<dyn UpdateListener>>,
    ) -> Result<SearchResult> {
        #[cfg(target_family = "wasm")]
        let mut checkpoints = crate::js::Checkpoints::new();
        let report = |update: &engine::Update<'_>| {
            #[cfg(target_family = "wasm")]
            checkpoints.offer(update);
            report(listener.as_deref(), update);
        };
        Ok(SearchResult::from(&self.take()?.solve(position.read()?, None, &mut control(canceller, None), report)?))
    }

    /// The rows that are known of a position, without a search.
    pub fn known(&self, position: Position) -> Result<Vec<SearchResult>> {
        Ok(rows(&self.take()?.known(position.read()?)))
    }

    /// All that it knows, as a book's file.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        Ok(self.take()?.book().as_bytes().into())
    }

    /// Takes in what the file of a book knows.
    pub fn merge(&self, bytes: Vec<u8>) -> Result<()> {
        Ok(self.take()?.merge(&engine::Book::from_bytes(bytes)?)?)
    }
}

#[cfg(not(target_family = "wasm"))]
#[export]
impl Analysis {
    /// One that starts from the book at `path`, if there is one, and saves to it every ten seconds and at the end of each call.
    pub fn open(path: String, hash_mb: Option<i32>, threads: Option<i32>) -> Result<Self> {
        Ok(Analysis(Shared::new(engine::Analysis::new(new_searcher(hash_mb, threads)?).saved_in(path)?)))
    }
}

impl Analysis {
    fn take(&self) -> Result<MutexGuard<'_, engine::Analysis>> {
        self.0.try_lock().ok_or_else(|| refusal(engine::ErrorCode::Busy, "the analysis is in use"))
    }
}

fn rows(results: &[engine::SearchResult]) -> Vec<SearchResult> {
    results.iter().map(Into::into).collect()
}

fn report(listener: Option<&dyn UpdateListener>, update: &engine::Update<'_>) {
    if let Some(listener) = listener {
        listener.on_update(Update {
            rows: rows(&update.rows),
            seconds_left: update.time_left.map(|time| time.as_secs_f64()),
        });
    }
}
