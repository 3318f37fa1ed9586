//! Numbers and dates, which each language has a type of its own for.

use std::{fmt::Display, ops::RangeInclusive, time::Duration};

use crate::error::{Result, invalid};

/// Both languages count in signed numbers.
pub(crate) fn within<T: Display + PartialOrd>(name: &str, range: RangeInclusive<T>, number: T) -> Result<T> {
    match range.contains(&number) {
        true => Ok(number),
        false => Err(invalid(format!("{name} must be from {} to {}, not {number}", range.start(), range.end()))),
    }
}

/// A date in UTC.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Day(pub(crate) String);

impl Day {
    pub(crate) fn read(&self) -> Result<engine::Date> {
        Ok(self.0.parse()?)
    }
}

impl From<engine::Date> for Day {
    fn from(date: engine::Date) -> Day {
        Day(date.to_string())
    }
}

/// A length of time, held in milliseconds.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct TimeSpan(pub(crate) f64);

impl TimeSpan {
    pub(crate) fn read(self) -> Result<Duration> {
        Duration::try_from_secs_f64(self.0 / 1000.0).map_err(|_| invalid("a time must be finite and not negative"))
    }
}

impl From<Duration> for TimeSpan {
    fn from(time: Duration) -> TimeSpan {
        TimeSpan(time.as_micros() as f64 / 1000.0)
    }
}

/// The 64 bits that decide between equal choices.
#[derive(Clone, Copy)]
pub struct Seed(pub(crate) i64);

impl Seed {
    pub(crate) fn read(self) -> u64 {
        self.0.cast_unsigned()
    }
}

impl From<u64> for Seed {
    fn from(seed: u64) -> Seed {
        Seed(seed.cast_signed())
    }
}
