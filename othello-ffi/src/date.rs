//! Days of the calendar, which are plain values.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::Date;

use crate::{
    codes::othello_error,
    failure::{Result, guard},
    pointers::{produce, produce_text, read_text, required},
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
