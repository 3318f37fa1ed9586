//! Live analysis and repertoires, for `othello._analysis` and `othello._repertoire`.

use std::{io, path::PathBuf};

use othello::{
    Analysis, BookMove, Color, Control, Move, Position, Repertoire, SearchResult, Searcher, SearcherOptions, Update,
};
use pyo3::{prelude::*, types::PyTuple};

use crate::{
    arguments::{self, Callback},
    classes::PyGame,
    convert::{Native, Object, tuple},
    database::PyGameIndex,
    errors::{self, Raise, ToException},
    exit::call,
    interrupt::{self, Exclusive, Watch},
    jobs::Pool,
    openings::{PyBookFile, lines},
    searcher::{DEFAULT_LIMITS, MEBIBYTE, limits},
};

/// What `othello.Analysis` wraps.
#[pyclass(name = "Analyst", module = "othello._core", frozen)]
pub struct PyAnalyst {
    analysis: Exclusive<Analysis>,
    path: Option<PathBuf>,
}

fn raise(error: io::Error, path: Option<&PathBuf>) -> PyErr {
    match path {
        Some(path) => errors::of_file(error, path),
        None => error.to_exception(),
    }
}

impl PyAnalyst {
    /// `on_update` gets the rows and the seconds left.
    fn work<T: Send>(
        &self,
        py: Python<'_>,
        (on_update, should_stop): (Callback, Option<Callback>),
        work: impl FnOnce(&mut Analysis, &Watch<'_>, &mut Control<'_>, &mut dyn FnMut(&Update<'_>)) -> io::Result<T> + Send,
    ) -> PyResult<T> {
        let done = self.analysis.with(py, |analysis| {
            interrupt::detached(py, should_stop.as_ref(), |watch| {
                let report = &mut |update: &Update<'_>| {
                    let seconds = update.time_left.map(|time| time.as_secs_f64());
                    watch.attach(|py| {
                        call(on_update.0.bind(py), (tuple(py, update.rows.iter().cloned())?, seconds)).map(drop)
                    });
                };
                work(analysis, watch, &mut Control::new().stop_when(|| watch.should_stop()), report)
            })
        });
        done?.map_err(|error| raise(error, self.path.as_ref()))
    }
}

#[pymethods]
#[allow(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
impl PyAnalyst {
    #[new]
    fn new(path: Option<PathBuf>, threads: Option<&Object<'_>>, hash_mb: &Object<'_>) -> PyResult<PyAnalyst> {
        let bytes = arguments::amount(hash_mb, "hash_mb")? * MEBIBYTE;
        let options = SearcherOptions::new().threads(arguments::threads_or_cores(threads)?).hash_bytes(bytes as usize);
        let analysis = Analysis::new(Searcher::with_options(options).or_raise()?);
        let opened = hash_mb.py().detach(|| path.iter().try_fold(analysis, Analysis::saved_in));
        Ok(PyAnalyst { analysis: Exclusive::new(opened.map_err(|error| raise(error, path.as_ref()))?), path })
    }

    fn run<'py>(
        &self,
        py: Python<'py>,
        position: Native<Position>,
        depth: Option<&Object<'_>>,
        nodes: Option<&Object<'_>>,
        time: Option<&Object<'_>>,
        on_update: Callback,
        should_stop: Option<Callback>,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let limits = limits(depth, nodes, time, None)?.unwrap_or_else(DEFAULT_LIMITS);
        let callbacks = (on_update, should_stop);
        tuple(
            py,
            self.work(py, callbacks, |analysis, _, control, report| analysis.run(position.0, limits, control, report))?,
        )
    }

    fn solve(
        &self,
        py: Python<'_>,
        position: Native<Position>,
        pool: Option<Py<PyAny>>,
        on_update: Callback,
        should_stop: Option<Callback>,
    ) -> PyResult<Native<SearchResult>> {
        self.work(py, (on_update, should_stop), |analysis, watch, control, report| {
            let mut pool = pool.as_ref().map(|pool| Pool { pool, watch });
            analysis.solve(position.0, pool.as_mut().map(|pool| pool as _), control, report).map(Native)
        })
    }

    fn known<'py>(&self, py: Python<'py>, position: Native<Position>) -> PyResult<Bound<'py, PyTuple>> {
        self.analysis.with(py, |analysis| tuple(py, analysis.known(position.0)))
    }

    fn book(&self, py: Python<'_>) -> PyResult<PyBookFile> {
        self.analysis.with(py, |analysis| Ok(PyBookFile(analysis.book())))
    }

    fn merge(&self, py: Python<'_>, book: &PyBookFile) -> PyResult<()> {
        let merged = self.analysis.with(py, |analysis| Ok(py.detach(|| analysis.merge(&book.0))))?;
        merged.map_err(|error| raise(error, self.path.as_ref()))
    }
}

/// What `othello.Repertoire` wraps.
#[pyclass(name = "Lines", module = "othello._core", frozen)]
pub struct PyLines(Repertoire);

#[pymethods]
impl PyLines {
    #[new]
    fn new(games: &Object<'_>, color: Native<Color>) -> PyResult<PyLines> {
        let mut all = Vec::new();
        lines(games, |line| all.push(line))?;
        Ok(PyLines(Repertoire::new(all, color.0)))
    }

    fn lines(&self) -> Vec<PyGame> {
        self.0.lines().iter().cloned().map(PyGame).collect()
    }

    fn gaps(&self, py: Python<'_>, games: &PyGameIndex) -> Vec<(PyGame, Native<Move>, usize)> {
        py.detach(|| games.0.gaps(&self.0))
            .into_iter()
            .map(|gap| (PyGame(gap.line), Native(gap.mv), gap.games))
            .collect()
    }

    /// Each has its line, the player's move and the book's best.
    fn doubts(&self, book: &PyBookFile) -> Vec<(PyGame, Native<BookMove>, Native<BookMove>)> {
        self.0
            .doubts(&book.0)
            .into_iter()
            .map(|doubt| (PyGame(doubt.line), Native(doubt.played), Native(doubt.best)))
            .collect()
    }

    fn unscored(&self, book: &PyBookFile) -> usize {
        self.0.unscored(&book.0)
    }
}
