//! Moves in a match, resigning, and the passing of time.

use std::{mem::MaybeUninit, time::Duration};

use engine::{Answer, Events, Match, Request};

use crate::{
    codes::{OTHELLO_ERROR_GAME_OVER, OTHELLO_ERROR_PERSONS_TURN, othello_error},
    error::{Failure, Result, guard},
    events::othello_events,
    levels::read_opponent,
    matches::othello_match,
    moves::{COLORS, move_number, othello_color, othello_move, read_move},
    pointers::{produce, required, write_if_wanted},
    tier::{othello_request, othello_tier, read_request},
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

/// Thinks on this thread and plays the computer's move. `events` may be null. No tick comes between
/// the two, so with clocks use `othello_match_get_request` and `othello_match_accept` instead.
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
        let refusal = if game.outcome().is_some() { OTHELLO_ERROR_GAME_OVER } else { OTHELLO_ERROR_PERSONS_TURN };
        game.request().map(Into::into).ok_or_else(|| Failure::plain(refusal))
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

/// A good move for the side to move, found on this thread: Master's, or Club's in a build without the weights.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_hint(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(move_number(required(r#match)?.0.hint()?)))
}

/// A hint from `tier`, as a request that can be answered in the background.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_get_hint_request(
    r#match: Option<&othello_match>,
    tier: othello_tier,
    out: Option<&mut MaybeUninit<othello_request>>,
) -> othello_error {
    produce(out, || {
        let game = &required(r#match)?.0;
        Ok(Request::with_opponent(game.position(), read_opponent(tier)?, game.seed()).into())
    })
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
/// Tick just before each move, undo or redo, and as often as the clocks are drawn. `events`
/// may be null, and is empty unless the mover has now lost on time.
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
