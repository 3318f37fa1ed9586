//! Watching and stopping a search.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;
#[cfg(feature = "std")]
use core::time::Duration;
#[cfg(feature = "std")]
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use super::SearchResult;

/// Cancels a search from another thread. Clones share one flag, which stays set.
#[cfg(feature = "std")]
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

#[cfg(feature = "std")]
impl CancelToken {
    /// A token that is not cancelled.
    pub fn new() -> CancelToken {
        CancelToken::default()
    }

    /// Makes every search that watches this token return its best result so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

type Progress<'a> = Box<dyn FnMut(&SearchResult) + 'a>;

/// Callbacks that watch a search and can stop it. They run on the thread that called the search.
///
/// ```
/// use othello::{Control, Limits, Position, Searcher};
///
/// let mut depths = Vec::new();
/// let mut control = Control::new().on_progress(|result| depths.push(result.depth()));
/// Searcher::new().search_with(Position::START, Limits::new().depth(3), &mut control);
/// drop(control);
/// assert_eq!(depths, [1, 2, 3]);
/// ```
#[derive(Default)]
#[must_use]
pub struct Control<'a> {
    progress: Option<Progress<'a>>,
    stops: Vec<Box<dyn FnMut() -> bool + 'a>>,
    #[cfg(feature = "std")]
    time_source: Option<Box<dyn FnMut() -> Duration + 'a>>,
}

impl<'a> Control<'a> {
    /// No callbacks.
    pub fn new() -> Control<'a> {
        Control::default()
    }

    /// Calls `progress` with the best result each time the search completes a stage. Most stages add two plies,
    /// or four if the only limit is on depth.
    pub fn on_progress(mut self, progress: impl FnMut(&SearchResult) + 'a) -> Control<'a> {
        self.progress = Some(Box::new(progress));
        self
    }

    /// Stops once `condition` holds. It is asked every few thousand positions, so it should be
    /// quick. Without `std`, this is the way to a time limit. Conditions add up.
    pub fn stop_when(mut self, condition: impl FnMut() -> bool + 'a) -> Control<'a> {
        self.stops.push(Box::new(condition));
        self
    }

    /// Stops once `token` is cancelled.
    #[cfg(feature = "std")]
    pub fn cancel_on(self, token: &CancelToken) -> Control<'a> {
        let token = token.clone();
        self.stop_when(move || token.is_cancelled())
    }

    /// Measures time limits by `now`, which gives the time since any fixed moment, in place of the
    /// system's clock. `wasm32-unknown-unknown` has none, and without this counts each position as
    /// a microsecond.
    #[cfg(feature = "std")]
    pub fn time_source(mut self, now: impl FnMut() -> Duration + 'a) -> Control<'a> {
        self.time_source = Some(Box::new(now));
        self
    }

    #[cfg(feature = "std")]
    pub(super) fn now(&mut self) -> Option<Duration> {
        self.time_source.as_mut().map(|now| now())
    }

    pub(crate) fn should_stop(&mut self) -> bool {
        self.stops.iter_mut().any(|condition| condition())
    }

    pub(super) fn report(&mut self, result: &SearchResult) {
        if let Some(progress) = &mut self.progress {
            progress(result);
        }
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control").finish_non_exhaustive()
    }
}
