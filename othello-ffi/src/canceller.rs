//! A stop condition that another thread can set.

use std::{ffi::c_void, mem::MaybeUninit};

use engine::CancelToken;

use crate::{
    codes::othello_error,
    failure::guard,
    pointers::{produce, required},
};

/// Stops work from another thread. Give the work `othello_canceller_is_cancelled` as its `should_stop`, and the
/// canceller as its `context`. Once cancelled, it stays so.
pub struct othello_canceller(CancelToken);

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

/// Stops all work that watches this canceller.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_canceller_cancel(canceller: Option<&othello_canceller>) -> othello_error {
    guard(|| required(canceller).map(|canceller| canceller.0.cancel()))
}

/// Whether an `othello_canceller` has been cancelled; false for null. It is an `othello_stop_callback`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_canceller_is_cancelled(canceller: *mut c_void) -> bool {
    // SAFETY: the header has the caller vouch for this pointer.
    unsafe { canceller.cast::<othello_canceller>().as_ref() }.is_some_and(|canceller| canceller.0.is_cancelled())
}
