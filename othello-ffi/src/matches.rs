//! Making, copying, saving and freeing a match. Moves are in `match_play`, and what to draw in `match_state`.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{Daily, Match};

use crate::{
    codes::othello_error,
    date::{othello_date, read_date},
    failure::{Result, guard},
    game::othello_game,
    match_options::{PASSES, othello_match_options, othello_passes},
    options::read_options,
    pointers::{produce, produce_text, read_path, read_text, required},
    record::othello_record,
};

/// A game in which each side is a person, a tier or a level: all that an app needs besides drawing.
pub struct othello_match(pub(crate) Match);

fn produce_match(
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
    make: impl FnOnce() -> Result<Match>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_match(make()?))))
}

/// A new match. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_new(
    options: *const othello_match_options,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || unsafe { read_options(options)?.start() })
}

/// The daily game of a date. It allows no undo, redo or take back, and keeps its date past midnight.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_new_daily(
    date: Option<&othello_date>,
    passes: othello_passes,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || Ok(Daily::new(read_date(date)?).start(PASSES.read(passes)?)))
}

/// A new match with the same players, rules and set-up and the next seed, or another try at a daily game.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_new_rematch(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || Ok(required(r#match)?.0.rematch()))
}

/// A copy, undone moves included.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_clone(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || Ok(required(r#match)?.0.clone()))
}

/// A copy of the moves so far, for a review. It knows those that were dealt.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_copy_game(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_game>>>,
) -> othello_error {
    produce(out, || {
        let state = required(r#match)?.0.state();
        Ok(othello_game::new(state.game, state.dealt_moves))
    })
}

/// The match so far as a record, with the computer's name, the result, and the tags `Termination`,
/// `TimeControl`, `Handicap` and `Dealt` where they apply.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_copy_record(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_record>>>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_record(required(r#match)?.0.record()))))
}

/// Frees a match. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_free(r#match: Option<Box<othello_match>>) {
    drop(r#match);
}

/// Writes the whole match in the saved format, which is versioned and has a checksum.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_format(
    r#match: Option<&othello_match>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(&required(r#match)?.0)) }
}

/// Reads what `othello_match_format` wrote.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || Ok(unsafe { read_text(text) }?.parse()?))
}

/// Writes the saved format to a file, all at once or not at all.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_save(r#match: Option<&othello_match>, path: *const c_char) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    guard(|| Ok(required(r#match)?.0.save(unsafe { read_path(path) }?)?))
}

/// Reads a file that `othello_match_save` wrote.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || Ok(Match::load(unsafe { read_path(path) }?)?))
}
