//! Numbers, dates and callbacks as arguments. A number out of range is a `ValueError`.

use std::{ops::RangeInclusive, time::Duration};

use othello::Date;
use pyo3::{
    exceptions::{PyOverflowError, PyValueError},
    prelude::*,
    types::PyBool,
};

use crate::{
    convert::{FromPython, Native, Object, ToPython, python, text, wrong_type},
    errors::{self, Raise},
    exit::call,
};

pub fn whole(object: &Object<'_>, name: &str, range: RangeInclusive<u64>) -> PyResult<u64> {
    if object.is_instance_of::<PyBool>() {
        return Err(wrong_type(object, &format!("an int for {name}")));
    }
    match object.extract::<u64>() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(object.py()) => Err(error),
        _ => Err(PyValueError::new_err(format!("{name} must be from {} to {}", range.start(), range.end()))),
    }
}

pub fn seed(object: &Object<'_>) -> PyResult<u64> {
    whole(object, "seed", 0..=u64::MAX)
}

pub fn mask(object: &Object<'_>) -> PyResult<u64> {
    whole(object, "a mask", 0..=u64::MAX)
}

pub fn threads(object: &Object<'_>) -> PyResult<usize> {
    Ok(whole(object, "threads", 1..=othello::SearcherOptions::MAX_THREADS as u64)? as usize)
}

pub fn threads_or_cores(object: Option<&Object<'_>>) -> PyResult<usize> {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    object.map_or_else(|| Ok(cores().min(othello::SearcherOptions::MAX_THREADS)), threads)
}

/// A number that is not negative. It may be infinite.
pub fn amount(object: &Object<'_>, name: &str) -> PyResult<f64> {
    match object.extract::<f64>() {
        Ok(amount) if amount >= 0.0 => Ok(amount),
        Err(error) if !error.is_instance_of::<PyOverflowError>(object.py()) => Err(error),
        _ => Err(PyValueError::new_err(format!("{name} must be a number from 0 up"))),
    }
}

pub fn seconds(object: &Object<'_>, name: &str) -> PyResult<Duration> {
    // Some systems cannot add much more than this to the time now.
    const DECADE: f64 = 3.2e8;
    Ok(Duration::from_secs_f64(amount(object, name)?.min(DECADE)))
}

pub struct Callback(pub Py<PyAny>);

impl FromPyObject<'_, '_> for Callback {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Callback> {
        if object.is_callable() {
            Ok(Callback(object.to_owned().unbind()))
        } else {
            Err(wrong_type(&object, "a callable"))
        }
    }
}

pub fn date_or_today(date: Option<Native<Date>>) -> PyResult<Date> {
    date.map_or_else(|| Date::today().or_raise(), |date| Ok(date.0))
}

impl FromPython for Date {
    fn from_python(object: &Object<'_>) -> PyResult<Date> {
        let py = object.py();
        if !object.is_instance(python!(py, "datetime", "date"))? {
            return text(object, "a datetime.date or a str")?
                .parse()
                .map_err(|error| errors::unreadable(object, error));
        }
        let mut day = object.clone();
        if object.is_instance(python!(py, "datetime", "datetime"))? {
            if call(&object.getattr("utcoffset")?, ())?.is_none() {
                return Err(PyValueError::new_err("a datetime without a time zone has no UTC day: pass a date"));
            }
            day = call(&object.getattr("astimezone")?, (python!(py, "datetime", "UTC"),))?;
        }
        Date::new(day.getattr("year")?.extract()?, day.getattr("month")?.extract()?, day.getattr("day")?.extract()?)
            .or_raise()
    }
}

impl ToPython for Date {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        python!(py, "datetime", "date").call1((self.year(), self.month(), self.day()))
    }
}
