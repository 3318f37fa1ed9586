//! The computer's move, found on a thread of its own.

use std::{
    io,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Answer, Request, TierError};

/// A [`Request`] being answered in the background. Any thread may use it, and dropping it cancels it.
///
/// It does not hold the match, so the app stays free to undo or start again:
/// [`Match::accept`](super::Match::accept) refuses an answer that comes too late.
///
/// ```
/// use othello::{Color, Match, Thinking, Tier};
///
/// let mut game = Match::against(Tier::Club, Color::White);
/// let thinking = Thinking::start(game.request().expect("the computer has Black"))?;
/// // An app would call `thinking.poll()` once a frame.
/// game.accept(thinking.wait()?)?;
/// assert_eq!(game.move_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
#[must_use = "dropping it cancels the thinking"]
pub struct Thinking {
    request: Request,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
}

#[derive(Debug)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Debug)]
struct State {
    paused: bool,
    cancelled: bool,
    result: Option<Result<Answer, TierError>>,
    /// The time spent thinking up to `last_change`.
    spent: Duration,
    last_change: Instant,
}

impl State {
    /// A pause holds back even a finished answer, so that no move lands in a paused game.
    fn visible_result(&self) -> Option<Result<Answer, TierError>> {
        if self.cancelled { Some(Err(TierError::Stopped)) } else { self.result.filter(|_| !self.paused) }
    }

    fn spent_by(&self, now: Instant) -> Duration {
        let is_idle = self.paused || self.cancelled || self.result.is_some();
        if is_idle { self.spent } else { self.spent + now.duration_since(self.last_change) }
    }
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.lock();
        let now = Instant::now();
        (state.spent, state.last_change) = (state.spent_by(now), now);
        change(&mut state);
        self.changed.notify_all();
    }

    fn wait_until(&self, is_ready: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.changed.wait_while(self.lock(), |state| !is_ready(state)).unwrap_or_else(PoisonError::into_inner)
    }

    fn think(&self, request: Request) {
        let should_stop = || self.wait_until(|state| state.cancelled || !state.paused).cancelled;
        // Whatever happens to this thread, those who wait for it must wake.
        let result = panic::catch_unwind(AssertUnwindSafe(|| request.answer_unless(should_stop)));
        self.change(|state| state.result = Some(result.unwrap_or(Err(TierError::Stopped))));
    }
}

impl Thinking {
    /// Starts to answer `request` and returns at once.
    ///
    /// # Errors
    /// If the system cannot start a thread. [`Request::answer`] needs none.
    pub fn start(request: Request) -> io::Result<Thinking> {
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            // Even reading the clock would panic there.
            return Err(io::ErrorKind::Unsupported.into());
        }
        let (spent, last_change) = (Duration::ZERO, Instant::now());
        let state = Mutex::new(State { paused: false, cancelled: false, result: None, spent, last_change });
        let shared = Arc::new(Shared { state, changed: Condvar::new() });
        let for_thread = Arc::clone(&shared);
        let thread = thread::Builder::new().name("othello-thinking".into()).spawn(move || for_thread.think(request))?;
        Ok(Thinking { request, shared, thread: Some(thread) })
    }

    /// What is being answered. Once [`Match::request`](super::Match::request) differs, drop this.
    pub const fn request(&self) -> Request {
        self.request
    }

    /// What [`wait`](Self::wait) would return, or `None` while it is thinking or paused.
    pub fn poll(&self) -> Option<Result<Answer, TierError>> {
        self.shared.lock().visible_result()
    }

    /// Blocks until there is an answer. While paused, that is until another thread resumes or cancels.
    ///
    /// # Errors
    /// [`TierError::Stopped`] after [`cancel`](Self::cancel), and otherwise as for [`Request::answer`].
    pub fn wait(&self) -> Result<Answer, TierError> {
        let state = self.shared.wait_until(|state| state.visible_result().is_some());
        state.visible_result().unwrap_or(Err(TierError::Stopped))
    }

    /// Like [`wait`](Self::wait), but gives up with `None` after `timeout`.
    pub fn wait_timeout(&self, timeout: Duration) -> Option<Result<Answer, TierError>> {
        let is_pending = |state: &mut State| state.visible_result().is_none();
        let woken = self.shared.changed.wait_timeout_while(self.shared.lock(), timeout, is_pending);
        woken.unwrap_or_else(PoisonError::into_inner).0.visible_result()
    }

    /// Puts the thread to sleep and holds back the answer. Pausing does not change the move.
    pub fn pause(&self) {
        self.shared.change(|state| state.paused = true);
    }

    /// Carries on after [`pause`](Self::pause).
    pub fn resume(&self) {
        self.shared.change(|state| state.paused = false);
    }

    /// Whether it has been paused and not resumed.
    pub fn is_paused(&self) -> bool {
        self.shared.lock().paused
    }

    /// Stops for good and returns at once. No answer is given after this, even one already found.
    pub fn cancel(&self) {
        self.shared.change(|state| state.cancelled = true);
    }

    /// How long it has thought, pauses left out. An app can use it to mention a long search.
    pub fn elapsed(&self) -> Duration {
        self.shared.lock().spent_by(Instant::now())
    }
}

/// Cancels, and waits for the thread, which stops within a few thousand positions.
impl Drop for Thinking {
    fn drop(&mut self) {
        self.cancel();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
