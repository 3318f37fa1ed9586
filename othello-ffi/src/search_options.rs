//! Limiting and watching a search.

use std::{ffi::c_void, time::Duration};

use engine::{Control, Limits, Update};

use crate::{
    failure::Result,
    library::require_system,
    options::{Options, read_switch},
    search_result::othello_search_result,
    stop::{othello_stop_callback, stop_condition},
};

/// Gets the best result each time a search completes a stage, on the thread that made the call.
/// `result` lasts until it returns. It must not use the searcher, throw or `longjmp`.
pub type othello_progress_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, result: *const othello_search_result)>;

/// How far an analysis has come.
#[repr(C)]
pub struct othello_update {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// How many `rows` there are.
    pub row_count: u32,
    /// A result for each legal move, best first.
    pub rows: *const othello_search_result,
    /// How long a proof still needs. It is negative until that can be told.
    pub seconds_left: f64,
}

/// Gets the rows of an analysis as they change, under the same rules as `othello_progress_callback`.
pub type othello_update_callback = Option<unsafe extern "C" fn(context: *mut c_void, update: *const othello_update)>;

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
    /// The most time to take. WebAssembly has no clock, and refuses every limit of time.
    pub milliseconds: u32,
    /// 1 stops once the winner is proven, which takes less work than the exact margin.
    pub win_draw_loss: u32,
    /// After this long, the search finishes the stage that it is in, which can take several times as long.
    pub soft_milliseconds: u32,
    /// 1 puts the search on a game clock even if the next two fields are 0, as when the time has run out.
    pub has_clock: u32,
    /// The mover's time for the rest of the game. The engine decides what to spend, and never oversteps.
    pub remaining_milliseconds: u32,
    /// What that clock gains after each move.
    pub increment_milliseconds: u32,
    /// May be null.
    pub on_progress: othello_progress_callback,
    /// May be null. It must not use the searcher.
    pub should_stop: othello_stop_callback,
    /// Passed to each callback.
    pub context: *mut c_void,
    /// May be null. Only an analysis calls it.
    pub on_update: othello_update_callback,
}

// SAFETY: it holds only integers and pointers that may be null.
unsafe impl Options for othello_search_options {}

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
    pub(crate) fn limits(&self) -> Result<Limits> {
        let mut limits = read_limits(self.depth, self.nodes, self.milliseconds)?;
        let [soft, remaining, increment] =
            [self.soft_milliseconds, self.remaining_milliseconds, self.increment_milliseconds]
                .map(|milliseconds| Duration::from_millis(milliseconds.into()));
        if read_switch("win_draw_loss", self.win_draw_loss)? {
            limits = limits.win_draw_loss();
        }
        if !soft.is_zero() {
            require_system("clock")?;
            limits = limits.soft_time(soft);
        }
        if read_switch("has_clock", self.has_clock)? || !remaining.is_zero() || !increment.is_zero() {
            require_system("clock")?;
            limits = limits.clock(remaining, increment);
        }
        Ok(limits)
    }

    /// The caller must have given the callbacks for this context.
    pub(crate) unsafe fn control(&self) -> Control<'_> {
        let mut control = Control::new();
        if let Some(callback) = self.on_progress {
            // SAFETY: this function's contract, and the result outlives the call.
            control = control.on_progress(move |result| unsafe { callback(self.context, &result.into()) });
        }
        if self.should_stop.is_some() {
            // SAFETY: this function's contract.
            control = control.stop_when(unsafe { stop_condition(self.should_stop, self.context) });
        }
        control
    }

    /// The caller must have given the callback for this context.
    pub(crate) unsafe fn report(&self, update: &Update<'_>) {
        let Some(callback) = self.on_update else { return };
        let rows: Vec<othello_search_result> = update.rows.iter().map(Into::into).collect();
        let update = othello_update {
            size: size_of::<othello_update>() as u32,
            row_count: rows.len() as u32,
            rows: rows.as_ptr(),
            seconds_left: update.time_left.map_or(-1.0, |time| time.as_secs_f64()),
        };
        // SAFETY: this function's contract, and the rows outlive the call.
        unsafe { callback(self.context, &update) }
    }
}
