//! Limiting, watching and cancelling a search.

use std::{ffi::c_void, mem::MaybeUninit, time::Duration};

use engine::{CancelToken, Control, Limits};

use crate::{
    codes::othello_error,
    error::{Result, guard},
    library::require_system,
    pointers::{Options, produce, read_options, read_switch, required},
    search_result::othello_search_result,
    tier::othello_stop_callback,
};

/// Cancels searches and reviews from another thread. Once cancelled, it stays so.
pub struct othello_canceller(pub(crate) CancelToken);

/// Gets the best result each time a search completes a stage, on the thread that made the call.
/// `result` lasts until it returns. It must not use the searcher, throw or `longjmp`.
pub type othello_progress_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, result: *const othello_search_result)>;

/// A search ends at the first limit that it meets, or once the position is solved. 0 is no limit, so
/// the defaults solve exactly, which takes seconds at 26 empty squares and days at 40.
#[repr(C)]
pub struct othello_search_options {
    /// `sizeof(othello_search_options)`.
    pub size: u32,
    /// The most discs to look ahead.
    pub depth: u32,
    /// The most positions to visit, give or take a few thousand for each thread.
    pub nodes: u64,
    /// The most time to take. WebAssembly has no clock, and refuses it.
    pub milliseconds: u32,
    /// 1 stops once the winner is proven, which takes less work than the exact margin.
    pub win_draw_loss: u32,
    /// May be null. It must outlast the call.
    pub canceller: *const othello_canceller,
    /// May be null.
    pub on_progress: othello_progress_callback,
    /// May be null. It must not use the searcher.
    pub should_stop: othello_stop_callback,
    /// Passed to both callbacks.
    pub context: *mut c_void,
}

// SAFETY: it holds only integers and pointers that may be null.
unsafe impl Options for othello_search_options {}

/// A game clock, a soft time, or both. WebAssembly has no clock, and refuses them.
#[repr(C)]
pub struct othello_time_options {
    /// `sizeof(othello_time_options)`.
    pub size: u32,
    /// The mover's time for the rest of the game. The engine decides what to spend, and never
    /// oversteps. 0 is a clock that has run out, unless only `soft_milliseconds` is set.
    pub remaining_milliseconds: u32,
    /// What the clock gains after each move.
    pub increment_milliseconds: u32,
    /// After this long, the search finishes the stage that it is in, which can take several times
    /// as long. 0 is no limit.
    pub soft_milliseconds: u32,
}

// SAFETY: it holds only integers.
unsafe impl Options for othello_time_options {}

impl othello_time_options {
    fn add_to(&self, limits: Limits) -> Result<Limits> {
        require_system("clock")?;
        let [remaining, increment, soft] =
            [self.remaining_milliseconds, self.increment_milliseconds, self.soft_milliseconds]
                .map(|milliseconds| Duration::from_millis(milliseconds.into()));
        Ok(match (soft.is_zero(), remaining.is_zero() && increment.is_zero()) {
            (true, _) => limits.clock(remaining, increment),
            (false, true) => limits.soft_time(soft),
            (false, false) => limits.soft_time(soft).clock(remaining, increment),
        })
    }
}

pub(crate) fn read_limits(depth: u32, nodes: u64, milliseconds: u32) -> Result<Limits> {
    let mut limits = Limits::new();
    if depth > 0 {
        limits = limits.depth(depth);
    }
    if nodes > 0 {
        limits = limits.nodes(nodes);
    }
    if milliseconds > 0 {
        require_system("clock")?;
        limits = limits.time(Duration::from_millis(milliseconds.into()));
    }
    Ok(limits)
}

impl othello_search_options {
    /// `time` must be as for [`read_options`].
    pub(crate) unsafe fn limits(&self, time: *const othello_time_options) -> Result<Limits> {
        let limits = read_limits(self.depth, self.nodes, self.milliseconds)?;
        let limits = if read_switch("win_draw_loss", self.win_draw_loss)? { limits.win_draw_loss() } else { limits };
        // SAFETY: this function's contract.
        if time.is_null() { Ok(limits) } else { unsafe { read_options(time) }?.add_to(limits) }
    }

    /// The pointers in `self` must stay valid while the control lives.
    pub(crate) unsafe fn control(&self) -> Control<'_> {
        let mut control = Control::new();
        // SAFETY: this function's contract.
        if let Some(canceller) = unsafe { self.canceller.as_ref() } {
            control = control.cancel_on(&canceller.0);
        }
        if let Some(callback) = self.on_progress {
            // SAFETY: the caller gave this callback for this context, and the result outlives the call.
            control = control.on_progress(move |result| unsafe { callback(self.context, &result.into()) });
        }
        if let Some(callback) = self.should_stop {
            // SAFETY: the caller gave this callback for this context.
            control = control.stop_when(move || unsafe { callback(self.context) });
        }
        control
    }
}

/// A canceller that is not cancelled.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_canceller_new(out: Option<&mut MaybeUninit<Box<othello_canceller>>>) -> othello_error {
    produce(out, || Ok(Box::new(othello_canceller(CancelToken::new()))))
}

/// Frees a canceller. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_canceller_free(canceller: Option<Box<othello_canceller>>) {
    drop(canceller);
}

/// Stops all work that watches this canceller. A search succeeds, with its best result so far.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_canceller_cancel(canceller: Option<&othello_canceller>) -> othello_error {
    guard(|| required(canceller).map(|canceller| canceller.0.cancel()))
}

/// Whether it has been cancelled.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_canceller_is_cancelled(
    canceller: Option<&othello_canceller>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(required(canceller)?.0.is_cancelled()))
}
