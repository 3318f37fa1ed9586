//! A tier's move, found on a thread of its own.

use std::{mem::MaybeUninit, time::Duration};

use engine::{Answer, ErrorCode, Thinking, TierError};

use crate::{
    codes::othello_error,
    failure::{Failure, guard},
    moves::{move_number, othello_move},
    pointers::{produce, required},
    request::{othello_request, read_request},
};

/// A request being answered in the background. It does not hold the match, so the app stays free to
/// undo or start again. In a forked child, one that had not finished is cancelled, and can be freed.
pub struct othello_thinking(Thinking);

fn produce_answer(
    thinking: Option<&othello_thinking>,
    out: Option<&mut MaybeUninit<othello_move>>,
    ask: impl FnOnce(&Thinking) -> Option<Result<Answer, TierError>>,
) -> othello_error {
    produce(out, || Ok(move_number(ask(&required(thinking)?.0).transpose()?.map(Answer::chosen_move))))
}

/// Starts to answer a copy of `request` on a new thread, and returns at once. Without threads, as
/// in WebAssembly, the error is `OTHELLO_ERROR_UNSUPPORTED`.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_new(
    request: Option<&othello_request>,
    out: Option<&mut MaybeUninit<Box<othello_thinking>>>,
) -> othello_error {
    produce(out, || {
        let no_thread = |error| Failure::new(ErrorCode::Unsupported, format_args!("cannot start a thread: {error}"));
        Ok(Box::new(othello_thinking(Thinking::start(read_request(request)?).map_err(no_thread)?)))
    })
}

/// Cancels, waits the moment that the thread needs to stop, and frees. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_free(thinking: Option<Box<othello_thinking>>) {
    drop(thinking);
}

/// What is being answered, for `othello_match_accept`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_get_request(
    thinking: Option<&othello_thinking>,
    out: Option<&mut MaybeUninit<othello_request>>,
) -> othello_error {
    produce(out, || Ok(required(thinking)?.0.request().into()))
}

/// The move, or `OTHELLO_NONE` while it is thinking or paused. It never blocks.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_poll(
    thinking: Option<&othello_thinking>,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce_answer(thinking, out, Thinking::poll)
}

/// Blocks until there is a move. While paused, that is until another thread resumes or cancels.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_wait(
    thinking: Option<&othello_thinking>,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce_answer(thinking, out, |thinking| Some(thinking.wait()))
}

/// Like `othello_thinking_wait`, but gives up with `OTHELLO_NONE` after a time.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_wait_for(
    thinking: Option<&othello_thinking>,
    milliseconds: u32,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce_answer(thinking, out, |thinking| thinking.wait_timeout(Duration::from_millis(milliseconds.into())))
}

/// Puts the thread to sleep and holds back the answer. Pausing does not change the move.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_pause(thinking: Option<&othello_thinking>) -> othello_error {
    guard(|| required(thinking).map(|thinking| thinking.0.pause()))
}

/// Carries on after a pause.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_resume(thinking: Option<&othello_thinking>) -> othello_error {
    guard(|| required(thinking).map(|thinking| thinking.0.resume()))
}

/// Whether it has been paused and not resumed.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_is_paused(
    thinking: Option<&othello_thinking>,
    out: Option<&mut MaybeUninit<bool>>,
) -> othello_error {
    produce(out, || Ok(required(thinking)?.0.is_paused()))
}

/// Stops for good and returns at once. Polling and waiting then give `OTHELLO_ERROR_CANCELLED`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_cancel(thinking: Option<&othello_thinking>) -> othello_error {
    guard(|| required(thinking).map(|thinking| thinking.0.cancel()))
}

/// How many seconds it has thought, pauses left out.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_thinking_get_elapsed(
    thinking: Option<&othello_thinking>,
    out: Option<&mut MaybeUninit<f64>>,
) -> othello_error {
    produce(out, || Ok(required(thinking)?.0.elapsed().as_secs_f64()))
}
