use std::path::PathBuf;

use othello::{Date, Streak, StreakChange, Verdict};
use pyo3::prelude::*;

use crate::{
    arguments::date_or_today,
    convert::{self, Native, Object},
    errors::{self, Raise},
    results::{check_class, field},
};

/// The days in a row on which the daily game was won.
///
/// >>> streak = Streak()
/// >>> streak.record_verdict("2027-01-04", Verdict.WIN)
/// StreakChange.STARTED
/// >>> streak.current("2027-01-05"), streak.current("2027-01-06")
/// (1, 0)
#[pyclass(name = "Streak", module = "othello", eq)]
#[derive(PartialEq)]
pub struct PyStreak(pub Streak);

#[pymethods]
impl PyStreak {
    #[new]
    fn new() -> PyStreak {
        PyStreak(Streak::new())
    }

    /// The streak on a date, by default today in UTC. It lasts through the day after the last win.
    #[pyo3(signature = (today = None))]
    fn current(&self, today: Option<Native<Date>>) -> PyResult<u32> {
        Ok(self.0.current(date_or_today(today)?))
    }

    /// The longest streak so far.
    #[getter]
    fn best(&self) -> u32 {
        self.0.best()
    }

    /// The last day that counted.
    #[getter]
    fn last_win(&self) -> Option<Native<Date>> {
        self.0.last_win().map(Native)
    }

    /// Records a finished daily game under its own date. Recording one twice does no harm.
    fn record(&mut self, result: &Object<'_>) -> PyResult<Native<StreakChange>> {
        check_class(result, "DailyResult")?;
        Ok(Native(self.0.record_verdict(field(result, "date")?, field(result, "verdict")?)))
    }

    /// Records a result that is taken on trust, such as one from a server.
    fn record_verdict(&mut self, date: Native<Date>, verdict: Native<Verdict>) -> Native<StreakChange> {
        Native(self.0.record_verdict(date.0, verdict.0))
    }

    /// The streak in the saved format.
    fn to_text(&self) -> String {
        self.0.to_string()
    }

    /// Reads what `to_text` wrote, or raises `ParseError`.
    #[staticmethod]
    fn from_text(text: &str) -> PyResult<PyStreak> {
        text.parse().map(PyStreak).or_raise()
    }

    /// Writes the streak to a file, all at once or not at all.
    fn save(slf: &Bound<'_, Self>, path: PathBuf) -> PyResult<()> {
        let streak = slf.try_borrow()?.0;
        slf.py().detach(|| streak.save(&path)).map_err(|error| errors::of_file(error, &path))
    }

    /// Reads a streak that `save` wrote.
    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<PyStreak> {
        py.detach(|| Streak::load(&path)).map(PyStreak).map_err(|error| errors::of_file(error, &path))
    }

    fn __repr__(&self) -> String {
        match self.0.last_win() {
            Some(day) => format!("<Streak of {} up to {day}, best {}>", self.0.current(day), self.0.best()),
            None => "<Streak with no wins>".into(),
        }
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::reduce(slf, (slf.try_borrow()?.to_text(),))
    }

    #[staticmethod]
    fn _from_state(text: &str) -> PyResult<PyStreak> {
        PyStreak::from_text(text)
    }
}
