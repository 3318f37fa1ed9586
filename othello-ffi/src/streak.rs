//! The run of days on which the daily game was won.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{ErrorCode, Streak, StreakChange};

use crate::{
    codes::othello_error,
    date::{othello_date, read_date},
    failure::guard,
    matches::othello_match,
    numbering::Numbering,
    outcome::{VERDICTS, othello_verdict},
    pointers::{produce, produce_text, read_path, read_text, required, write_if_wanted},
};

/// The days in a row on which the daily game was won.
pub struct othello_streak(pub(crate) Streak);

/// What a result did to a streak: one of the `OTHELLO_STREAK_` numbers.
pub type othello_streak_change = i32;
/// A draw or a loss changes nothing, and the day can still be won.
pub const OTHELLO_STREAK_NOT_A_WIN: othello_streak_change = 0;
/// This is the first win, or the first since a missed day.
pub const OTHELLO_STREAK_STARTED: othello_streak_change = 1;
/// The streak is a day longer.
pub const OTHELLO_STREAK_EXTENDED: othello_streak_change = 2;
/// That day was won already.
pub const OTHELLO_STREAK_ALREADY_COUNTED: othello_streak_change = 3;
/// The day comes before the last one won, and does not count.
pub const OTHELLO_STREAK_BACKDATED: othello_streak_change = 4;

pub(crate) const CHANGES: Numbering<StreakChange> = Numbering {
    what: "streak change",
    pairs: &[
        (StreakChange::NotAWin, OTHELLO_STREAK_NOT_A_WIN),
        (StreakChange::Started, OTHELLO_STREAK_STARTED),
        (StreakChange::Extended, OTHELLO_STREAK_EXTENDED),
        (StreakChange::AlreadyCounted, OTHELLO_STREAK_ALREADY_COUNTED),
        (StreakChange::Backdated, OTHELLO_STREAK_BACKDATED),
    ],
};

/// A streak as it stands on one day.
#[repr(C)]
pub struct othello_streak_state {
    /// Its length. It lasts through the day after the last win, and is then 0.
    pub current: u32,
    /// The longest so far.
    pub best: u32,
    /// The last day that counted, or all zeros.
    pub last_win: othello_date,
}

/// A streak with no wins.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_streak_new(out: Option<&mut MaybeUninit<Box<othello_streak>>>) -> othello_error {
    produce(out, || Ok(Box::new(othello_streak(Streak::new()))))
}

/// Frees a streak. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_streak_free(streak: Option<Box<othello_streak>>) {
    drop(streak);
}

/// The streak as it stands on `today`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_streak_get_state(
    streak: Option<&othello_streak>,
    today: Option<&othello_date>,
    out: Option<&mut MaybeUninit<othello_streak_state>>,
) -> othello_error {
    produce(out, || {
        let streak = &required(streak)?.0;
        let last_win = streak.last_win().map(Into::into).unwrap_or_default();
        Ok(othello_streak_state { current: streak.current(read_date(today)?), best: streak.best(), last_win })
    })
}

/// Records a finished daily game under its own date. Doing so twice does no harm. `change` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_streak_record_match(
    streak: Option<&mut othello_streak>,
    r#match: Option<&othello_match>,
    change: Option<&mut MaybeUninit<othello_streak_change>>,
) -> othello_error {
    guard(|| {
        let (streak, game) = (&mut required(streak)?.0, &required(r#match)?.0);
        let refusal = if game.daily().is_some() { ErrorCode::Unfinished } else { ErrorCode::NotDaily };
        let result = game.daily_result().ok_or(refusal)?;
        write_if_wanted(change, CHANGES.number(streak.record(result)));
        Ok(())
    })
}

/// Records a result that is taken on trust, such as one from `othello_daily_verify`. `change` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_streak_record_verdict(
    streak: Option<&mut othello_streak>,
    date: Option<&othello_date>,
    verdict: othello_verdict,
    change: Option<&mut MaybeUninit<othello_streak_change>>,
) -> othello_error {
    guard(|| {
        let recorded = required(streak)?.0.record_verdict(read_date(date)?, VERDICTS.read(verdict)?);
        write_if_wanted(change, CHANGES.number(recorded));
        Ok(())
    })
}

/// Writes the streak in the saved format, which is versioned and has a checksum.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_streak_format(
    streak: Option<&othello_streak>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(&required(streak)?.0)) }
}

/// Reads what `othello_streak_format` wrote.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_streak_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_streak>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_streak(unsafe { read_text(text) }?.parse()?))))
}

/// Writes the saved format to a file, all at once or not at all.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_streak_save(streak: Option<&othello_streak>, path: *const c_char) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    guard(|| Ok(required(streak)?.0.save(unsafe { read_path(path) }?)?))
}

/// Reads a file that `othello_streak_save` wrote.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_streak_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_streak>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(Box::new(othello_streak(Streak::load(unsafe { read_path(path) }?)?))))
}
