//! A report on a player, for `othello._report`.

use othello::{
    Language, Text,
    records::Record,
    review::{Losses, MoveReview, Report, Review},
};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    classes::PyRecord,
    convert::{Native, Object, ToPython, python, tuple},
    errors::Raise,
    exit::call,
};

impl ToPython for Losses {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let (topic, examples) = (self.topic, tuple(py, self.examples.iter().map(|example| example.review))?);
        let name = topic.text(&Language::default());
        let fields = (topic.kind(), name, self.games, self.loss, self.others_loss, self.is_weakness, examples);
        call(python!(py, "othello._report", "Losses"), fields)
    }
}

/// What `othello.Report` wraps.
#[pyclass(name = "Sums", module = "othello._core", frozen)]
pub struct PySums(Report);

#[pymethods]
impl PySums {
    #[new]
    fn new(player: &str, games: Vec<(Native<Record>, Vec<Native<MoveReview>>)>) -> PyResult<PySums> {
        let reviewed = games.iter().map(|(record, moves)| (&record.0, Review::from_iter(moves.iter().map(|mv| mv.0))));
        Report::new(player, reviewed).map(PySums).or_raise()
    }

    /// The player's name, the number of games, and whether that is enough.
    fn facts(&self) -> (&str, usize, bool) {
        (self.0.player(), self.0.game_count(), self.0.has_enough_games())
    }

    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.rows().iter().cloned())
    }

    fn weaknesses<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.weaknesses().into_iter().cloned())
    }

    fn findings(&self, language: Native<Language>) -> Vec<String> {
        self.0.findings(&language.0)
    }

    fn puzzles<'py>(&self, py: Python<'py>, count: usize) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, py.detach(|| Vec::from_iter(self.0.puzzles().take(count))))
    }

    fn to_html(&self, py: Python<'_>, language: Native<Language>) -> String {
        py.detach(|| self.0.to_html(&language.0))
    }
}

#[pyfunction]
pub fn games_of(player: &str, records: Vec<Native<Record>>) -> PyResult<Vec<PyRecord>> {
    let games = Report::games_of(player, records.into_iter().map(|record| record.0)).or_raise()?;
    Ok(games.into_iter().map(PyRecord).collect())
}
