//! The thinking of a tier or a level, as plain data.

use core::{ffi::c_void, mem::MaybeUninit};

use engine::Request;

use crate::{
    codes::othello_error,
    failure::Result,
    moves::{move_number, othello_move},
    pointers::{produce, required},
    position::{othello_position, read_position},
    stop::{othello_stop_callback, stop_condition},
    tier::{opponent_number, othello_tier, read_opponent},
};

/// All that is needed to find the computer's move. Its bytes can go to another thread, process or Web Worker.
#[repr(C)]
pub struct othello_request {
    /// The position to move in.
    pub position: othello_position,
    /// As for `othello_tier_choose`.
    pub seed: u64,
    /// The tier or level that is to move.
    pub tier: othello_tier,
}

impl From<Request> for othello_request {
    fn from(request: Request) -> Self {
        Self { position: request.position().into(), seed: request.seed(), tier: opponent_number(request.opponent()) }
    }
}

pub(crate) fn read_request(request: Option<&othello_request>) -> Result<Request> {
    let request = required(request)?;
    Ok(Request::with_opponent(read_position(Some(&request.position))?, read_opponent(request.tier)?, request.seed))
}

/// `othello_tier_choose` for a request. `should_stop` may be null; it gets `context`, and once it
/// returns true the call gives `OTHELLO_ERROR_CANCELLED`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_request_answer(
    request: Option<&othello_request>,
    should_stop: othello_stop_callback,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    // SAFETY: the caller gave this callback for this context.
    let should_stop = unsafe { stop_condition(should_stop, context) };
    produce(out, || Ok(move_number(read_request(request)?.answer_unless(should_stop)?.chosen_move())))
}
