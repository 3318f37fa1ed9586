//! The engine's puzzles, for `othello._puzzles`.

use othello::{
    Date, Game, Move, Position,
    review::{Attempt, Puzzle, PuzzleFinder},
};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arguments,
    classes::PyRecord,
    convert::{FromPython, Native, Object, ToPython, python, tuple},
    errors::Raise,
    exit::call,
    interrupt::Exclusive,
    results::field,
};

impl ToPython for Puzzle {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let solution = tuple(py, self.solution().iter().copied())?;
        call(
            python!(py, "othello._puzzles", "Puzzle"),
            (Native(self.position()), solution, self.margin(), self.difficulty()),
        )
    }
}

impl FromPython for Puzzle {
    fn from_python(object: &Object<'_>) -> PyResult<Puzzle> {
        let solution =
            object.getattr("solution")?.try_iter()?.map(|mv| Move::from_python(&mv?)).collect::<PyResult<_>>()?;
        let (margin, difficulty) = (object.getattr("margin")?.extract()?, object.getattr("difficulty")?.extract()?);
        let position = field(object, "position")?;
        object.py().detach(|| Puzzle::restore(position, solution, margin, difficulty)).or_raise()
    }
}

impl ToPython for Attempt {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fields = (self.is_right(), self.is_solved(), self.wrong_move(), self.reply().map(Native));
        call(python!(py, "othello._puzzles", "Attempt"), fields)
    }
}

/// Finds puzzles with these numbers of empty squares, and remembers those that games have given.
#[pyclass(name = "PuzzleFinder", module = "othello._core", frozen)]
pub struct PyPuzzleFinder(Exclusive<PuzzleFinder>);

#[pymethods]
impl PyPuzzleFinder {
    #[new]
    fn new(least: &Object<'_>, most: &Object<'_>) -> PyResult<PyPuzzleFinder> {
        let allowed = u64::from(*Puzzle::EMPTIES.start())..=u64::from(*Puzzle::EMPTIES.end());
        let [least, most] = [least, most].map(|empties| arguments::whole(empties, "empties", allowed.clone()));
        Ok(PyPuzzleFinder(Exclusive::new(PuzzleFinder::new(least? as u32..=most? as u32).or_raise()?)))
    }

    fn in_game<'py>(&self, py: Python<'py>, game: Native<Game>) -> PyResult<Bound<'py, PyTuple>> {
        tuple(py, self.0.with(py, |finder| Ok(py.detach(|| finder.in_game(&game.0))))?)
    }

    fn by_seed(&self, py: Python<'_>, #[pyo3(from_py_with = arguments::seed)] seed: u64) -> PyResult<Native<Puzzle>> {
        self.0.with(py, |finder| Ok(Native(py.detach(|| finder.by_seed(seed)))))
    }
}

#[pyfunction]
pub fn puzzle_of(py: Python<'_>, position: Native<Position>) -> PyResult<Native<Puzzle>> {
    py.detach(|| Puzzle::new(position.0)).map(Native).or_raise()
}

#[pyfunction]
pub fn daily_puzzle(py: Python<'_>, date: Option<Native<Date>>) -> PyResult<Native<Puzzle>> {
    let date = date.map_or_else(Date::today, |date| Ok(date.0)).or_raise()?;
    Ok(Native(py.detach(|| Puzzle::daily(date))))
}

#[pyfunction]
pub fn puzzle_record(puzzle: Native<Puzzle>) -> PyRecord {
    PyRecord(puzzle.0.to_record())
}

#[pyfunction]
pub fn puzzle_reasons(py: Python<'_>, puzzle: Native<Puzzle>) -> PyResult<Bound<'_, PyTuple>> {
    tuple(py, puzzle.0.reasons())
}

/// The game starts at the puzzle's position.
#[pyfunction]
pub fn check_puzzle(py: Python<'_>, puzzle: Native<Puzzle>, game: Native<Game>) -> PyResult<Native<Attempt>> {
    py.detach(|| puzzle.0.check(game.0.moves())).map(Native).or_raise()
}
