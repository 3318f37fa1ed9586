//! Thinking on threads.

use macros::{export, object};

use crate::{
    control::Canceller,
    error::Result,
    play::Request,
    search::Searcher,
    values::{Move, TimeSpan},
};

#[export]
impl Canceller {
    /// One that is not cancelled.
    pub fn new() -> Self {
        Canceller::default()
    }

    /// Stops all that watches it. A search or a review returns what it has, and a move or a hint throws.
    pub fn cancel(&self) {
        self.0.cancel();
    }

    /// Whether `cancel` has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

#[export]
impl Searcher {
    /// Forgets all earlier searches.
    pub fn clear(&self) -> Result<()> {
        self.take().map(|mut searcher| searcher.clear())
    }
}

/// The computer's move, found on a thread of its own, for a game loop to poll. Closing it cancels it.
#[object]
pub struct Thinking(engine::Thinking);

#[export]
impl Thinking {
    /// Starts to think, and returns at once.
    pub fn new(request: Request) -> Result<Self> {
        Ok(Thinking(engine::Thinking::start(request.read()?)?))
    }

    /// What is being answered.
    pub fn request(&self) -> Request {
        self.0.request().into()
    }

    /// The move, or null while it is thinking or paused. It waits for up to `timeout`, which by default is not at all.
    pub fn poll(&self, timeout: Option<TimeSpan>) -> Result<Option<Move>> {
        let answer = self.0.wait_timeout(timeout.map(TimeSpan::read).transpose()?.unwrap_or_default());
        Ok(answer.transpose()?.map(|answer| answer.chosen_move().into()))
    }

    /// Blocks until it has the move and is not paused.
    pub fn join(&self) -> Result<Move> {
        Ok(self.0.wait()?.chosen_move().into())
    }

    /// Stops using the processor, and holds back even a finished move.
    pub fn pause(&self) {
        self.0.pause();
    }

    /// Carries on after a pause.
    pub fn resume(&self) {
        self.0.resume();
    }

    /// Whether it is paused.
    pub fn is_paused(&self) -> bool {
        self.0.is_paused()
    }

    /// Ends it. `poll` and `join` then throw.
    pub fn cancel(&self) {
        self.0.cancel();
    }

    /// The time spent thinking, without pauses.
    pub fn elapsed(&self) -> TimeSpan {
        self.0.elapsed().into()
    }
}
