//! The arguments that give a match clocks, a handicap or a dealt opening.

use othello::{Color, DealtOpening, Handicap, MatchOptions, TimeControl};
use pyo3::{exceptions::PyValueError, prelude::*, types::PyBool};
use std::time::Duration;

use crate::{
    arguments,
    convert::{Object, python},
    errors::Raise,
    exit::call,
};

pub struct SetUp<'a, 'py> {
    pub time: Option<&'a Object<'py>>,
    pub increment: Option<&'a Object<'py>>,
    pub handicap: Option<&'a Object<'py>>,
    pub handicap_for: Color,
    pub deal: Option<&'a Object<'py>>,
    pub seed: u64,
}

impl SetUp<'_, '_> {
    pub fn add_to(&self, mut options: MatchOptions) -> PyResult<MatchOptions> {
        let increment =
            self.increment.map_or(Ok(Duration::ZERO), |seconds| arguments::seconds(seconds, "increment"))?;
        if let Some(time) = self.time {
            options = options.clock(TimeControl::new(arguments::seconds(time, "time")?, increment).or_raise()?);
        } else if !increment.is_zero() {
            return Err(PyValueError::new_err("an increment needs a time"));
        }
        let corners = self.handicap.map_or(Ok(0), |corners| arguments::whole(corners, "handicap", 0..=4))?;
        if corners > 0 {
            options = options.handicap(Handicap::new(self.handicap_for, corners as u32).or_raise()?);
        }
        let deal_seed = match self.deal {
            Some(deal) if deal.is_instance_of::<PyBool>() => deal.is_truthy()?.then_some(self.seed),
            deal => deal.map(arguments::seed).transpose()?,
        };
        Ok(deal_seed.map_or(options, |seed| options.dealt_opening(DealtOpening::new(seed))).seed(self.seed))
    }
}

/// The moment in seconds, which may be a Unix time. The default is `time.monotonic()`.
pub fn now(py: Python<'_>, seconds: Option<&Object<'_>>) -> PyResult<Duration> {
    let seconds = match seconds {
        Some(seconds) => arguments::amount(seconds, "now")?,
        None => call(python!(py, "time", "monotonic"), ())?.extract()?,
    };
    Duration::try_from_secs_f64(seconds).map_err(|_| PyValueError::new_err("now must be a finite number of seconds"))
}
