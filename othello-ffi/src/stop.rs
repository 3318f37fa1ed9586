//! The one way to stop a search, a review, a hint or a tier's move.

use core::ffi::c_void;

/// Asked every few thousand positions, on the thread that made the call; true stops the work. It
/// must be quick, and must not throw or `longjmp`. `othello_canceller_is_cancelled` is a ready one.
pub type othello_stop_callback = Option<unsafe extern "C" fn(context: *mut c_void) -> bool>;

/// The caller must have given this callback for this context.
pub(crate) unsafe fn stop_condition(should_stop: othello_stop_callback, context: *mut c_void) -> impl Fn() -> bool {
    // SAFETY: this function's contract.
    move || should_stop.is_some_and(|callback| unsafe { callback(context) })
}
