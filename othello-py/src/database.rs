//! The engine's database, for `othello._database`.

use std::iter;

use othello::{
    Color, Move, Opening, Position,
    records::{Database, Encoding, Format, Query, Record, Results},
};
use pyo3::{exceptions::PyIndexError, prelude::*};

use crate::{
    arguments::{self, Callback},
    classes::PyRecord,
    convert::{Native, Object},
    errors::ToException,
    exit::iterate,
    files, interrupt,
};

/// The fields of `othello.Results`.
type Counts = (usize, usize, usize, usize, Option<f64>, Option<f64>);

fn counts(results: Results) -> Counts {
    let [black_wins, white_wins] = Color::ALL.map(|color| results.wins(color));
    (results.games(), black_wins, results.draws(), white_wins, results.mean_margin(), results.score(Color::Black))
}

/// What `othello.Database` wraps.
#[pyclass(name = "GameIndex", module = "othello._core", frozen)]
pub struct PyGameIndex(pub Database);

#[pymethods]
impl PyGameIndex {
    #[new]
    fn new(records: &Object<'_>) -> PyResult<PyGameIndex> {
        let items = records.try_iter()?.unbind();
        interrupt::detached(records.py(), None, |watch| {
            let next_chunk = |py: Python<'_>| py.check_signals().and_then(|()| files::next_chunk(items.bind(py)));
            let chunks = iter::from_fn(|| watch.attach(next_chunk).filter(|chunk| !chunk.is_empty()));
            PyGameIndex(chunks.flatten().collect::<Database>())
        })
    }

    /// `on_percent` gets how much of the files has been read.
    #[staticmethod]
    fn open(
        path: &Object<'_>,
        format: Option<Native<Format>>,
        encoding: Option<Native<Encoding>>,
        column: Option<String>,
        start: Option<Native<Position>>,
        on_percent: Callback,
    ) -> PyResult<PyGameIndex> {
        let mut reader = files::with_options(files::open(path)?, (format, column, start), encoding);
        interrupt::detached(path.py(), None, |watch| {
            let bytes: u64 = reader.paths().iter().flat_map(|path| path.metadata()).map(|file| file.len()).sum();
            let items = iter::from_fn(|| {
                let item = reader.next();
                watch.report(&on_percent, (100 * reader.bytes_read() / bytes.max(1)).min(100) as usize);
                item.filter(|_| !watch.should_stop())
            });
            PyGameIndex(items.collect())
        })
    }

    fn errors(&self) -> Vec<PyErr> {
        self.0.errors().iter().cloned().map(ToException::to_exception).collect()
    }

    fn notes(&self) -> Vec<String> {
        self.0.notes().into()
    }

    fn record(&self, index: usize) -> PyResult<PyRecord> {
        let record: Option<Record> = self.0.get(index);
        record.map(PyRecord).ok_or_else(|| PyIndexError::new_err("the database has no game with that index"))
    }

    fn select(
        &self,
        position: Option<Native<Position>>,
        player: Option<String>,
        color: Option<Native<Color>>,
        event: Option<String>,
        years: Option<&Object<'_>>,
        opening: Option<Native<Opening>>,
    ) -> PyResult<PyGameIndex> {
        let query = position.iter().map(|position| position.0).fold(Query::new(), Query::position);
        let query = opening.iter().map(|opening| opening.0).fold(query, Query::opening);
        let mut query = event.into_iter().fold(query, Query::event);
        query = match (player, color) {
            (Some(player), Some(color)) => query.player_as(color.0, player),
            (player, _) => player.into_iter().fold(query, Query::player),
        };
        if let Some(years) = years {
            let year = |year: PyResult<Object<'_>>| Ok(arguments::whole(&year?, "a year", 0..=9999)? as u16);
            query = query.years_among(iterate(years)?.map(year).collect::<PyResult<Vec<_>>>()?);
        }
        Ok(PyGameIndex(self.0.games(&query)))
    }

    fn explore(&self, position: Native<Position>) -> Vec<(Native<Move>, Counts)> {
        self.0.explore(position.0).into_iter().map(|(mv, results)| (Native(mv), counts(results))).collect()
    }

    fn openings(&self) -> Vec<(Native<Opening>, Counts)> {
        self.0.openings().into_iter().map(|(opening, results)| (Native(opening), counts(results))).collect()
    }

    fn results(&self) -> Counts {
        counts(self.0.results())
    }

    fn players(&self) -> Vec<(&str, usize)> {
        self.0.players()
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }
}
