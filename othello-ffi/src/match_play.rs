//! Moves in a match, resigning, and the passing of time.

use std::{mem::MaybeUninit, time::Duration};

use engine::{Answer, ErrorCode, Events, Match};

use crate::{
    codes::othello_error,
    events::othello_events,
    failure::{Result, guard},
    matches::othello_match,
    moves::{COLORS, move_number, othello_color, othello_move, read_move},
    pointers::{produce, required, write_if_wanted},
    request::{othello_request, read_request},
    tier::{othello_tier, read_opponent},
};

fn advance(
    game: Option<&mut othello_match>,
    events: Option<&mut MaybeUninit<othello_events>>,
    step: impl FnOnce(&mut Match) -> Result<Events>,
) -> othello_error {
    guard(|| {
        write_if_wanted(events, step(&mut required(game)?.0)?.into());
        Ok(())
    })
}

/// Plays a person's move. If it is refused, the error says why. `events` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_play(
    r#match: Option<&mut othello_match>,
    mv: othello_move,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.play(read_move(mv)?)?))
}

/// For a server: checks that it is the turn of the person with `color`, ticks at `now`, and plays. A refusal changes
/// nothing, the clocks included. If that side's time has run out, the game ends and the move is not played.
/// `events` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_play_as(
    r#match: Option<&mut othello_match>,
    color: othello_color,
    mv: othello_move,
    now: u64,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| {
        Ok(game.play_as(COLORS.read(color)?, read_move(mv)?, Duration::from_millis(now))?)
    })
}

/// Thinks on this thread and plays the computer's move. `events` may be null. A timed match gives
/// `OTHELLO_ERROR_NEEDS_TICK`: there, answer the request, then tick, then accept the answer.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_play_computer(
    r#match: Option<&mut othello_match>,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.play_computer()?))
}

/// The thinking to be done on the computer's turn, for `othello_thinking_new` or `othello_request_answer`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_request(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<othello_request>>,
) -> othello_error {
    produce(out, || {
        let game = &required(r#match)?.0;
        let refusal = if game.outcome().is_some() { ErrorCode::GameOver } else { ErrorCode::PersonsTurn };
        Ok(game.request().ok_or(refusal)?.into())
    })
}

/// Plays the move that answers `request`. If that request is no longer open, as after an undo, the
/// error is `OTHELLO_ERROR_STALE_ANSWER`. `events` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_accept(
    r#match: Option<&mut othello_match>,
    request: Option<&othello_request>,
    mv: othello_move,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.accept(Answer::new(read_request(request)?, read_move(mv)?))?))
}

/// The move of `othello_review_new_hint` for the side to move, found on this thread. A build without the weights
/// gives Club's move.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_hint(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(move_number(required(r#match)?.0.hint()?)))
}

/// Asks what `tier` would play for the side to move, as a request that can be answered in the background.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_hint_request(
    r#match: Option<&othello_match>,
    tier: othello_tier,
    out: Option<&mut MaybeUninit<othello_request>>,
) -> othello_error {
    produce(out, || Ok(required(r#match)?.0.hint_request(read_opponent(tier)?).into()))
}

/// Undoes the last move of either side, with any automatic pass that followed it.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_undo(r#match: Option<&mut othello_match>) -> othello_error {
    guard(|| Ok(required(r#match)?.0.undo()?))
}

/// Plays the last undone move again. `events` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_redo(
    r#match: Option<&mut othello_match>,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.redo()?))
}

/// Returns to a person's last decision: undoes that disc, and every reply and pass since.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_take_back(r#match: Option<&mut othello_match>) -> othello_error {
    guard(|| Ok(required(r#match)?.0.take_back()?))
}

/// Ends the game as a loss for `color`. It cannot be undone. `events` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_resign(
    r#match: Option<&mut othello_match>,
    color: othello_color,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.resign(COLORS.read(color)?)?))
}

/// Charges the side to move for the time since the last tick. `now` is in milliseconds from any
/// fixed moment. The first tick starts the clocks; without clocks, or in a pause, a tick does nothing.
/// A move, undo or redo without a tick of its own before it gets `OTHELLO_ERROR_NEEDS_TICK`. The tick that starts
/// the clocks serves a person, but not the computer. Tick as often as the clocks are drawn, too.
/// `events` may be null, and is empty unless the mover has now lost on time.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_tick(
    r#match: Option<&mut othello_match>,
    now: u64,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.tick(Duration::from_millis(now))?))
}

/// Ticks, then stops the clocks. Until they resume, moves, undo and redo are refused. `events` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_pause(
    r#match: Option<&mut othello_match>,
    now: u64,
    events: Option<&mut MaybeUninit<othello_events>>,
) -> othello_error {
    advance(r#match, events, |game| Ok(game.pause(Duration::from_millis(now))?))
}

/// Runs the clocks, if there are any, from `now`, and charges nobody for the time since the last
/// tick. `now` may count from a new moment, so this is also the call after a load.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_resume(r#match: Option<&mut othello_match>, now: u64) -> othello_error {
    guard(|| required(r#match).map(|game| game.0.resume(Duration::from_millis(now))))
}
