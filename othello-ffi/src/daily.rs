//! Dates and the daily game, which are plain values.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::{Daily, Date, Verdict};

use crate::{
    codes::othello_error,
    error::{Result, guard},
    moves::{COLORS, Numbering, move_number, othello_color, othello_move},
    pointers::{produce, produce_text, read_text, required},
    position::{othello_outcome, othello_position, read_position},
    tier::{TIERS, othello_tier},
};

/// A day of the Gregorian calendar, in UTC. As an output, all zeros stand for no date.
#[repr(C)]
#[derive(Default)]
pub struct othello_date {
    /// From 1 to 9999.
    pub year: i32,
    /// From 1 to 12.
    pub month: u32,
    /// From 1.
    pub day: u32,
}

impl From<Date> for othello_date {
    fn from(date: Date) -> Self {
        Self { year: date.year(), month: date.month(), day: date.day() }
    }
}

pub(crate) fn read_date(date: Option<&othello_date>) -> Result<Date> {
    let date = required(date)?;
    Ok(Date::new(date.year, date.month, date.day)?)
}

/// A finished game as one side sees it: one of the `OTHELLO_VERDICT_` numbers.
pub type othello_verdict = i32;
/// Fewer discs than the other side.
pub const OTHELLO_VERDICT_LOSS: othello_verdict = 0;
/// As many discs as the other side.
pub const OTHELLO_VERDICT_DRAW: othello_verdict = 1;
/// More discs than the other side.
pub const OTHELLO_VERDICT_WIN: othello_verdict = 2;

pub(crate) const VERDICTS: Numbering<Verdict> = Numbering {
    what: "verdict",
    pairs: &[
        (Verdict::Loss, OTHELLO_VERDICT_LOSS),
        (Verdict::Draw, OTHELLO_VERDICT_DRAW),
        (Verdict::Win, OTHELLO_VERDICT_WIN),
    ],
};

/// The game that everyone plays on one day.
#[repr(C)]
pub struct othello_daily {
    /// The seed of the computer's replies.
    pub seed: u64,
    /// The opponent.
    pub tier: othello_tier,
    /// The player's colour.
    pub color: othello_color,
}

/// A finished daily game whose replies are right.
#[repr(C)]
pub struct othello_daily_result {
    /// The final counts.
    pub outcome: othello_outcome,
    /// How the player did.
    pub verdict: othello_verdict,
}

/// Reads `2027-01-31`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_date_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_date>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(unsafe { read_text(text) }?.parse::<Date>()?.into()))
}

/// Writes `2027-01-31`, in 11 bytes.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_date_format(
    date: Option<&othello_date>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || read_date(date)) }
}

/// The UTC date of a time in seconds since 1970. `time(NULL)` gives today.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_date_from_unix_time(
    seconds: i64,
    out: Option<&mut MaybeUninit<othello_date>>,
) -> othello_error {
    produce(out, || Ok(Date::from_unix_time(seconds)?.into()))
}

/// Moves a date on, in place, or back if `days` is negative.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_date_add_days(date: Option<&mut othello_date>, days: i32) -> othello_error {
    guard(|| {
        let date = required(date)?;
        *date = read_date(Some(date))?.add_days(days)?.into();
        Ok(())
    })
}

/// The days from `earlier` to `date`; negative if `date` comes first.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_date_get_days_since(
    date: Option<&othello_date>,
    earlier: Option<&othello_date>,
    out: Option<&mut MaybeUninit<i32>>,
) -> othello_error {
    produce(out, || Ok(read_date(date)?.days_since(read_date(earlier)?)))
}

/// The game of a date. `othello_match_new_daily` starts it.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_daily_get(
    date: Option<&othello_date>,
    out: Option<&mut MaybeUninit<othello_daily>>,
) -> othello_error {
    produce(out, || {
        let daily = Daily::new(read_date(date)?);
        Ok(othello_daily { seed: daily.seed(), tier: TIERS.number(daily.tier()), color: COLORS.number(daily.color()) })
    })
}

/// The computer's move in `position` on that day.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_daily_reply(
    date: Option<&othello_date>,
    position: Option<&othello_position>,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(move_number(Daily::new(read_date(date)?).reply(read_position(position)?)?)))
}

/// Replays a submitted transcript and gives its result. It fails at the first move that cannot be
/// read or played, or that the computer would not have played, and if the game is not finished.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_daily_verify(
    date: Option<&othello_date>,
    transcript: *const c_char,
    out: Option<&mut MaybeUninit<othello_daily_result>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let result = Daily::new(read_date(date)?).verify(unsafe { read_text(transcript) }?)?;
        Ok(othello_daily_result { outcome: result.outcome().into(), verdict: VERDICTS.number(result.verdict()) })
    })
}
