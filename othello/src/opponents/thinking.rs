//! The computer's move, found on a thread of its own.

use std::{
    io, mem,
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Answer, Request, TierError};
use crate::{board::Kernel, process::this_process};

/// A [`Request`] being answered in the background. Any thread may use it, and dropping it cancels it.
///
/// It does not hold the match, so the app stays free to undo or start again:
/// [`Match::accept`](crate::Match::accept) refuses an answer that comes too late.
///
/// A fork leaves the thread with the parent. The child has the answer if it was found by then, and
/// otherwise [`TierError::Forked`].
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
    process: u32,
    /// Stands in for `shared` in a forked child, where a thread that is gone may hold its lock.
    after_fork: OnceLock<Shared>,
}

#[derive(Debug)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Clone, Copy, Debug)]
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
    fn new() -> Shared {
        let (spent, last_change) = (Duration::ZERO, Instant::now());
        let state = Mutex::new(State { paused: false, cancelled: false, result: None, spent, last_change });
        Shared { state, changed: Condvar::new() }
    }

    /// A copy that has a result, since no thread will give it one.
    fn forked(&self) -> Shared {
        let copy = Shared::new();
        if let Ok(state) = self.state.try_lock() {
            *copy.lock() = *state;
        }
        copy.change(|state| {
            // A pause would only hide the error, and `wait` would never return.
            state.paused &= state.result.is_some();
            state.result.get_or_insert(Err(TierError::Forked));
        });
        copy
    }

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

    fn should_stop(&self) -> bool {
        self.wait_until(|state| state.cancelled || !state.paused).cancelled
    }

    fn think(&self, answer: impl FnOnce() -> Result<Answer, TierError>) {
        // Whatever happens to this thread, those who wait for it must wake.
        let result = panic::catch_unwind(AssertUnwindSafe(answer)).unwrap_or(Err(TierError::Internal));
        self.change(|state| state.result = Some(result));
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
        // If the thread made this choice, a fork could leave it half made.
        Kernel::active();
        let shared = Arc::new(Shared::new());
        let for_thread = Arc::clone(&shared);
        let think = move || for_thread.think(|| request.answer_unless(|| for_thread.should_stop()));
        let thread = Some(thread::Builder::new().name("othello-thinking".into()).spawn(think)?);
        Ok(Thinking { request, shared, thread, process: this_process(), after_fork: OnceLock::new() })
    }

    fn shared(&self) -> &Shared {
        if self.process == this_process() { &self.shared } else { self.after_fork.get_or_init(|| self.shared.forked()) }
    }

    /// What is being answered. Once [`Match::request`](crate::Match::request) differs, drop this.
    pub const fn request(&self) -> Request {
        self.request
    }

    /// What [`wait`](Self::wait) would return, or `None` while it is thinking or paused.
    pub fn poll(&self) -> Option<Result<Answer, TierError>> {
        self.shared().lock().visible_result()
    }

    /// Blocks until there is an answer. While paused, that is until another thread resumes or cancels.
    ///
    /// # Errors
    /// [`TierError::Stopped`] after [`cancel`](Self::cancel), and otherwise as for [`Request::answer`].
    pub fn wait(&self) -> Result<Answer, TierError> {
        let state = self.shared().wait_until(|state| state.visible_result().is_some());
        state.visible_result().unwrap_or(Err(TierError::Stopped))
    }

    /// Like [`wait`](Self::wait), but gives up with `None` after `timeout`.
    pub fn wait_timeout(&self, timeout: Duration) -> Option<Result<Answer, TierError>> {
        let is_pending = |state: &mut State| state.visible_result().is_none();
        let woken = self.shared().changed.wait_timeout_while(self.shared().lock(), timeout, is_pending);
        woken.unwrap_or_else(PoisonError::into_inner).0.visible_result()
    }

    /// Puts the thread to sleep and holds back the answer. Pausing does not change the move.
    ///
    /// ```
    /// # use othello::{Position, Request, Thinking, Tier};
    /// let thinking = Thinking::start(Request::with_opponent(Position::START, Tier::Club, 0))?;
    /// thinking.pause();
    /// assert_eq!(thinking.poll(), None);
    /// thinking.resume();
    /// thinking.wait()?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn pause(&self) {
        self.shared().change(|state| state.paused = true);
    }

    /// Carries on after [`pause`](Self::pause).
    pub fn resume(&self) {
        self.shared().change(|state| state.paused = false);
    }

    /// Whether it has been paused and not resumed.
    pub fn is_paused(&self) -> bool {
        self.shared().lock().paused
    }

    /// Stops for good and returns at once. No answer is given after this, even one already found.
    pub fn cancel(&self) {
        self.shared().change(|state| state.cancelled = true);
    }

    /// How long it has thought, pauses left out. An app can use it to mention a long search.
    pub fn elapsed(&self) -> Duration {
        self.shared().lock().spent_by(Instant::now())
    }
}

/// Cancels, and waits for the thread, which stops within a few thousand positions.
impl Drop for Thinking {
    fn drop(&mut self) {
        if self.process != this_process() {
            return mem::forget(self.thread.take());
        }
        self.cancel();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_an_internal_error_and_not_a_cancellation() {
        let shared = Shared::new();
        shared.think(|| panic!("on purpose"));
        assert_eq!(shared.lock().visible_result(), Some(Err(TierError::Internal)));
    }

    #[test]
    fn a_fork_does_not_wait_for_a_lock_that_was_held() {
        let shared = Shared::new();
        let _held = shared.lock();
        assert_eq!(shared.forked().lock().visible_result(), Some(Err(TierError::Forked)));
    }
}
