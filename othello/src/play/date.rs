//! Calendar days, with no clock and no time zone.

use core::{fmt, str::FromStr};

const SECONDS_A_DAY: i64 = 86_400;
/// The days from 0001-01-01 to 1970-01-01.
const UNIX_EPOCH: i64 = 719_162;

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
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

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
        if month < 1 || month > 12 || day < 1 || day > month_length(year, month) {
            return Err(DateError::NoSuchDay);
        }
        Ok(Date { year: year as u16, month: month as u8, day: day as u8 })
    }

    /// The UTC date of a time in seconds since 1970-01-01 00:00 UTC.
    ///
    /// # Errors
    /// If the year is out of range.
    pub fn from_unix_time(seconds: i64) -> Result<Date, DateError> {
        Date::from_day_number(seconds.div_euclid(SECONDS_A_DAY) + UNIX_EPOCH)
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
        self.year as i32
    }

    /// From 1 for January to 12.
    pub const fn month(self) -> u32 {
        self.month as u32
    }

    /// The day of the month, from 1.
    pub const fn day(self) -> u32 {
        self.day as u32
    }

    /// The date that many days later, or earlier if `days` is negative.
    ///
    /// # Errors
    /// If the year is out of range.
    pub fn add_days(self, days: i32) -> Result<Date, DateError> {
        Date::from_day_number(i64::from(self.day_number()) + i64::from(days))
    }

    /// The days from `earlier` to this date; negative if this one comes first.
    pub fn days_since(self, earlier: Date) -> i32 {
        self.day_number() - earlier.day_number()
    }

    /// The days since 0001-01-01.
    pub(super) fn day_number(self) -> i32 {
        let whole_months: u32 = (1..self.month()).map(|month| month_length(self.year(), month)).sum();
        days_before(self.year()) + (whole_months + self.day() - 1) as i32
    }

    fn from_day_number(number: i64) -> Result<Date, DateError> {
        if !(0..i64::from(days_before(10_000))).contains(&number) {
            return Err(DateError::OutOfRange);
        }
        let number = number as i32;
        let mut year = number / 366 + 1;
        while days_before(year + 1) <= number {
            year += 1;
        }
        let (mut month, mut day) = (1, (number - days_before(year)) as u32 + 1);
        while day > month_length(year, month) {
            day -= month_length(year, month);
            month += 1;
        }
        Date::new(year, month, day)
    }
}

const fn days_before(year: i32) -> i32 {
    let years = year - 1;
    years * 365 + years / 4 - years / 100 + years / 400
}

const fn month_length(year: i32, month: u32) -> u32 {
    match month {
        2 if days_before(year + 1) - days_before(year) == 366 => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Writes `2027-01-31`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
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
