//! Named openings and books, for `othello._openings`.

use std::path::PathBuf;

use othello::{Book, BookBuilder, BookMove, Game, Move, Opening, Position, Searcher, Workers, records::Record};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arguments::{self, Callback},
    convert::{FromPython, Native, Object, ToPython, python, tuple},
    errors::{self, Raise},
    exit::{call, iterate},
    interrupt,
    jobs::Pool,
    names,
};

impl ToPython for Opening {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        call(python!(py, "othello._openings", "Opening"), (self.name(),))
    }
}

impl FromPython for Opening {
    fn from_python(object: &Object<'_>) -> PyResult<Opening> {
        let is_opening = object.is_instance(python!(object.py(), "othello._openings", "Opening"))?;
        names::parse(&if is_opening { object.getattr("name")? } else { object.clone() }, "an Opening or its name")
    }
}

impl ToPython for BookMove {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let fields = (Native(self.mv()), self.score().discs(), self.stays_in_book(), self.error(), self.depth());
        call(python!(py, "othello._openings", "BookMove"), fields)
    }
}

#[pyfunction]
pub fn opening_of(game: Native<Game>) -> Option<Native<Opening>> {
    Opening::of(&game.0).map(Native)
}

/// The name as the table spells it, and the transcript.
#[pyfunction]
pub fn opening_facts(opening: Native<Opening>) -> (&'static str, &'static str, &'static str) {
    (opening.0.name(), opening.0.transcript(), opening.0.id())
}

#[pyfunction]
pub fn all_openings(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
    tuple(py, Opening::all())
}

/// What `othello.Book` wraps.
#[pyclass(name = "BookFile", module = "othello._core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct PyBookFile(pub Book);

#[pymethods]
impl PyBookFile {
    #[new]
    fn new(data: Option<&[u8]>) -> PyResult<PyBookFile> {
        data.map_or(Ok(Book::embedded()), Book::from_bytes).map(PyBookFile).or_raise()
    }

    #[staticmethod]
    fn load(py: Python<'_>, path: PathBuf) -> PyResult<PyBookFile> {
        py.detach(|| Book::load(&path)).map(PyBookFile).map_err(|error| errors::of_file(error, &path))
    }

    fn save(&self, py: Python<'_>, path: PathBuf, for_edax: bool) -> PyResult<()> {
        let saved = py.detach(|| if for_edax { self.0.save_for_edax(&path) } else { self.0.save(&path) });
        saved.map_err(|error| errors::of_file(error, &path))
    }

    fn merge(&self, py: Python<'_>, other: &PyBookFile) -> PyBookFile {
        PyBookFile(py.detach(|| self.0.merge(&other.0)))
    }

    /// Up to `count` of the positions, from the one with the index `first` on.
    fn positions(&self, first: usize, count: usize) -> Vec<Native<Position>> {
        self.0.positions().skip(first).take(count).map(Native).collect()
    }

    fn to_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }

    fn moves(&self, position: Native<Position>) -> Vec<Native<BookMove>> {
        self.0.moves(position.0).into_iter().map(Native).collect()
    }

    fn choose(
        &self,
        position: Native<Position>,
        #[pyo3(from_py_with = arguments::seed)] seed: u64,
    ) -> Option<Native<Move>> {
        self.0.choose(position.0, seed).map(Native)
    }

    fn exit(&self, game: Native<Game>) -> Option<usize> {
        self.0.exit(&game.0)
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }
}

/// The main line and the variations of each game.
pub fn lines(games: &Object<'_>, mut take: impl FnMut(Game)) -> PyResult<()> {
    for game in iterate(games)? {
        games.py().check_signals()?;
        Record::from_python(&game?)?.lines().into_iter().for_each(&mut take);
    }
    Ok(())
}

/// The work of `Book.build`, which `pool` does if there is one. `on_left` gets the number of positions still to do.
#[pyfunction]
#[allow(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
pub fn build_book(
    path: PathBuf,
    games: &Object<'_>,
    size: &Object<'_>,
    depth: &Object<'_>,
    moves: &Object<'_>,
    threads: Option<&Object<'_>>,
    pool: Option<Py<PyAny>>,
    on_left: Callback,
) -> PyResult<PyBookFile> {
    let (py, of_file) = (games.py(), |error| errors::of_file(error, &path));
    let size = arguments::whole(size, "positions", 1..=Book::MAX_POSITIONS as u64)? as usize;
    let (depth, moves) = (arguments::whole(depth, "depth", 1..=60)? as u32, arguments::whole(moves, "moves", 0..=128)?);
    let mut builder = py.detach(|| BookBuilder::new().depth(depth).saved_in(&path)).map_err(of_file)?;
    lines(games, |line| builder.add_game(&line, moves as usize))?;
    let threads = if pool.is_some() { 0 } else { arguments::threads_or_cores(threads)? };
    let searchers = (0..threads).map(|_| Searcher::with_options(builder.searcher_options()));
    let mut searchers = searchers.collect::<Result<Vec<_>, _>>().or_raise()?;
    let grown = interrupt::detached(py, None, |watch| {
        let mut pool = pool.as_ref().map(|pool| Pool { pool, watch });
        let workers: &mut dyn Workers = pool.as_mut().map_or(&mut searchers, |pool| pool as _);
        let report = |builder: &BookBuilder| watch.report(&on_left, builder.left(size));
        builder.grow(workers, size, report, || watch.should_stop()).map(|_| builder.book())
    })?;
    grown.map(PyBookFile).map_err(of_file)
}
