//! Calendar days, with no clock and no time zone.

use core::{fmt, str::FromStr};

use time::{Month, UtcDateTime};

const YEAR_1_JULIAN_DAY: i32 = 1_721_426;

/// A day of the Gregorian calendar, from 0001-01-01 to 9999-12-31. The daily game takes it as UTC.
///
/// ```
/// use othello::Date;
///
/// let date: Date = "2028-02-28".parse()?;
/// assert_eq!(date.add_days(1)?, Date::new(2028, 2, 29)?);
/// assert_eq!(Date::from_unix_time(1_798_761_600)?.to_string(), "2027-01-01");
/// # Ok::<(), othello::DateError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(time::Date);

/// Why there is no such date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DateError {
    /// The text has another form.
    #[error("expected a date as YYYY-MM-DD")]
    Malformed,
    /// The year is below 1 or above 9999.
    #[error("the year must be from 1 to 9999")]
    OutOfRange,
    /// The year has no such month, or the month no such day.
    #[error("the calendar has no such day")]
    NoSuchDay,
}

impl Date {
    /// The date with this year, month (1 to 12) and day (from 1).
    ///
    /// # Errors
    /// If there is no such date.
    pub const fn new(year: i32, month: u32, day: u32) -> Result<Date, DateError> {
        if year < 1 || year > 9999 {
            return Err(DateError::OutOfRange);
        }
        if month < 1 || month > 12 || day > 31 {
            return Err(DateError::NoSuchDay);
        }
        match time::Date::from_calendar_date(year, Month::December.nth_next(month as u8), day as u8) {
            Ok(date) => Ok(Date(date)),
            Err(_) => Err(DateError::NoSuchDay),
        }
    }

    /// The UTC date of a time in seconds since 1970-01-01 00:00 UTC.
    ///
    /// # Errors
    /// If the year is out of range.
    pub fn from_unix_time(seconds: i64) -> Result<Date, DateError> {
        Date::in_range(UtcDateTime::from_unix_timestamp(seconds).ok().map(UtcDateTime::date))
    }

    /// The UTC date by the system clock.
    ///
    /// # Errors
    /// If the clock's year is out of range.
    #[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
    pub fn today() -> Result<Date, DateError> {
        let seconds = match std::time::UNIX_EPOCH.elapsed() {
            Ok(after) => after.as_secs().try_into(),
            Err(before) => (-1 - i128::from(before.duration().as_secs())).try_into(),
        };
        Date::from_unix_time(seconds.map_err(|_| DateError::OutOfRange)?)
    }

    /// From 1 to 9999.
    pub const fn year(self) -> i32 {
        self.0.year()
    }

    /// From 1 for January to 12.
    pub const fn month(self) -> u32 {
        self.0.month() as u32
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u32 {
        self.0.day() as u32
    }

    /// The date that many days later, or earlier if `days` is negative.
    ///
    /// # Errors
    /// If the year is out of range.
    pub fn add_days(self, days: i32) -> Result<Date, DateError> {
        Date::in_range(self.0.to_julian_day().checked_add(days).and_then(|day| time::Date::from_julian_day(day).ok()))
    }

    /// The days from `earlier` to this date; negative if this one comes first.
    ///
    /// ```
    /// # use othello::Date;
    /// assert_eq!(Date::new(2028, 3, 1)?.days_since(Date::new(2028, 2, 28)?), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn days_since(self, earlier: Date) -> i32 {
        self.day_number() - earlier.day_number()
    }

    /// The days since 0001-01-01.
    pub(crate) fn day_number(self) -> i32 {
        self.0.to_julian_day() - YEAR_1_JULIAN_DAY
    }

    fn in_range(date: Option<time::Date>) -> Result<Date, DateError> {
        date.filter(|date| (1..=9999).contains(&date.year())).map(Date).ok_or(DateError::OutOfRange)
    }
}

/// Writes `2027-01-31`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year(), self.month(), self.day())
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads `2027-01-31`.
impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Date, DateError> {
        let mut parts = text.split('-');
        let mut number = |digits: usize| {
            let part = parts.next().filter(|part| part.len() == digits && part.bytes().all(|b| b.is_ascii_digit()));
            part.and_then(|part| part.parse::<u16>().ok()).ok_or(DateError::Malformed)
        };
        let (year, month, day) = (number(4)?, number(2)?, number(2)?);
        match parts.next() {
            None => Date::new(year.into(), month.into(), day.into()),
            Some(_) => Err(DateError::Malformed),
        }
    }
}
