//! Scoring and solving positions.

use std::sync::{Arc, MutexGuard};

use engine::{Control, SearcherOptions};
use macros::{export, object, value};

use super::limits::Limits;
use crate::{
    control::{Canceller, Shared, stop_condition},
    error::{Result, refusal},
    values::{Move, Position, list, mirror, within},
};

/// Searches, and remembers what it found for the next search. It does one thing at a time.
#[object]
pub struct Searcher(Shared<engine::Searcher>);

/// What a search found.
#[value]
pub struct SearchResult {
    /// The first move of the line. Null only if the game is over.
    pub r#move: Option<Move>,
    /// The final margin in discs, for the side to move.
    pub score: f64,
    /// The true margin lies within this many discs of the score nine times in ten. It is 0 for an exact score.
    #[serde(default = "crate::values::unknown_error")]
    pub error: f64,
    pub accuracy: Accuracy,
    /// The expected play, passes included. An exact result's runs to the end of the game.
    pub line: Vec<Move>,
    /// How many discs ahead it looked.
    pub depth: i32,
    /// The positions visited by the whole call so far.
    pub nodes: i64,
}

/// How far a score can be trusted.
#[value]
pub enum Accuracy {
    Estimate,
    /// The winner is proven, and the margin is not.
    WinDrawLoss,
    /// The margin after perfect play.
    Exact,
}
mirror!(Accuracy = engine::Accuracy: Estimate, WinDrawLoss, Exact);

/// Watches a search. It must not throw; the overloads that take a lambda may.
#[cfg_attr(not(target_family = "wasm"), uniffi::export(with_foreign))]
pub trait SearchListener: Send + Sync {
    /// Gets the best result after each stage, on the thread that searches.
    fn on_progress(&self, result: SearchResult);
}

#[export]
impl Searcher {
    /// The defaults are a hash table of 64 MiB and one thread. With more, up to 64, estimates vary from run to run.
    pub fn new(hash_mb: Option<i32>, threads: Option<i32>) -> Result<Self> {
        Ok(Searcher(Shared::new(new_searcher(hash_mb, threads)?)))
    }

    /// The best move that can be found within the limits. A cancelled search returns its best so far.
    pub fn search(
        &self,
        position: Position,
        limits: Option<Limits>,
        canceller: Option<Arc<Canceller>>,
        listener: Option<Arc<dyn SearchListener>>,
    ) -> Result<SearchResult> {
        let (limits, mut control) = (limits.unwrap_or_default().read()?, control(canceller, listener));
        Ok(SearchResult::from(&self.take()?.search_with(position.read()?, limits, &mut control)))
    }

    /// One result for each legal move, best first. The limits are for the whole call.
    pub fn analyse(
        &self,
        position: Position,
        limits: Option<Limits>,
        canceller: Option<Arc<Canceller>>,
        listener: Option<Arc<dyn SearchListener>>,
    ) -> Result<Vec<SearchResult>> {
        let (limits, mut control) = (limits.unwrap_or_default().read()?, control(canceller, listener));
        Ok(self.take()?.analyse_with(position.read()?, limits, &mut control).iter().map(Into::into).collect())
    }

    /// What the evaluation makes of a position without looking ahead, in discs for the side to move.
    pub fn evaluate(&self, position: Position) -> Result<f64> {
        Ok(self.take()?.evaluate(position.read()?).discs().into())
    }
}

impl Searcher {
    /// Waiting could not be cancelled, and from a listener it would never end.
    pub(crate) fn take(&self) -> Result<MutexGuard<'_, engine::Searcher>> {
        self.0.try_lock().ok_or_else(|| refusal(engine::ErrorCode::Busy, "the searcher is in use"))
    }
}

pub(super) fn new_searcher(hash_mb: Option<i32>, threads: Option<i32>) -> Result<engine::Searcher> {
    let mut options = SearcherOptions::new();
    if let Some(size) = hash_mb {
        options = options.hash_mb(within("hashMb", 0..=i32::MAX, size)? as usize);
    }
    if let Some(count) = threads {
        options = options.threads(within("threads", 1..=SearcherOptions::MAX_THREADS as i32, count)? as usize);
    }
    Ok(engine::Searcher::with_options(options)?)
}

pub(super) fn control(
    canceller: Option<Arc<Canceller>>,
    listener: Option<Arc<dyn SearchListener>>,
) -> Control<'static> {
    let control = Control::new().stop_when(stop_condition(canceller));
    #[cfg(target_family = "wasm")]
    let control = control.time_source(crate::js::now);
    control.on_progress(move |result| listener.iter().for_each(|listener| listener.on_progress(result.into())))
}

impl From<&engine::SearchResult> for SearchResult {
    fn from(result: &engine::SearchResult) -> SearchResult {
        SearchResult {
            r#move: result.best_move().map(Into::into),
            score: result.score().discs().into(),
            error: result.error().into(),
            accuracy: result.accuracy().into(),
            line: list(result.line()),
            depth: result.depth() as i32,
            nodes: result.nodes().cast_signed(),
        }
    }
}
