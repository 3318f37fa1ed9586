use othello::{Color, Daily, DailyResult, Date, Game, Move, Passes, Position, Tier};
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments::date_or_today,
    classes::PyDaily,
    convert::{self, FromPython, Native, Object},
    errors::Raise,
    matches::PyMatch,
};

#[pymethods]
impl PyDaily {
    #[new]
    #[pyo3(signature = (date = None))]
    fn new(date: Option<Native<Date>>) -> PyResult<PyDaily> {
        Ok(PyDaily(Daily::new(date_or_today(date)?)))
    }

    /// Its UTC date.
    #[getter]
    fn date(&self) -> Native<Date> {
        Native(self.0.date())
    }

    /// The player's colour.
    #[getter]
    fn color(&self) -> Native<Color> {
        Native(self.0.color())
    }

    /// The opponent.
    #[getter]
    fn tier(&self) -> Native<Tier> {
        Native(self.0.tier())
    }

    /// The seed of the computer's replies.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The computer's move in a position on this day.
    fn reply(&self, position: Native<Position>) -> PyResult<Native<Move>> {
        self.0.reply(position.0).map(Native).or_raise()
    }

    /// A match for this day. It allows no undo, redo or take back.
    #[pyo3(signature = (*, passes = Native(Passes::Automatic)), text_signature = "($self, *, passes='automatic')")]
    fn start(&self, passes: Native<Passes>) -> PyMatch {
        PyMatch(self.0.start(passes.0))
    }

    /// Replays a submitted transcript or game, and gives its result.
    ///
    /// Raises `DailyError` if the computer would have played otherwise or the game is not finished,
    /// and `ParseError` if the transcript cannot be read or played.
    fn verify(&self, transcript: &Object<'_>) -> PyResult<Native<DailyResult>> {
        let result = match transcript.cast::<PyString>() {
            Ok(text) => self.0.verify(text.to_str()?),
            Err(_) => self.0.verify_game(&Game::from_python(transcript)?),
        };
        result.map(Native).or_raise()
    }

    fn __repr__(&self) -> String {
        format!("Daily('{}')", self.0.date())
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::reduce(slf, (slf.get().0.date().to_string(),))
    }

    #[staticmethod]
    fn _from_state(date: Native<Date>) -> PyDaily {
        PyDaily(Daily::new(date.0))
    }
}
