use std::{
    collections::VecDeque,
    ffi::OsString,
    io,
    path::{Path, PathBuf},
};

use othello::{
    Position,
    records::{Encoding, Format, ReadError, ReadErrorKind, Reader, Record, RecordFile, Replace, SaveError},
};
use pyo3::{
    PyTraverseError, PyVisit,
    exceptions::PyValueError,
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyIterator, PyString, PyTuple},
};

use crate::{
    arguments::Callback,
    classes::PyRecord,
    convert::{FromPython, Native, Object, python, wrong_type},
    errors::{self, ToException},
    exit,
    interrupt::{self, Exclusive},
};

/// How many records are read or written for each release of the GIL.
const CHUNK: usize = 256;

#[derive(Default)]
struct Source {
    /// `None` once the input is used up or closed.
    reader: Option<Reader<'static>>,
    /// Each item with its file, where that differs from the file of the item before.
    ahead: VecDeque<(Result<Record, ReadError>, Option<PathBuf>)>,
    path: Option<PathBuf>,
}

impl Source {
    fn next(&mut self, py: Python<'_>) -> PyResult<Option<Result<Record, ReadError>>> {
        // `list(reader)` runs no bytecode, so nothing else would notice Ctrl-C.
        py.check_signals()?;
        if let (Some(reader), true) = (&mut self.reader, self.ahead.is_empty()) {
            interrupt::detached(py, None, |watch| {
                let mut last = self.path.clone();
                while self.ahead.len() < CHUNK && (self.ahead.is_empty() || !watch.should_stop()) {
                    let Some(item) = reader.next() else { break };
                    let next_file = reader.path().filter(|&path| Some(path) != last.as_deref()).map(Path::to_owned);
                    last = next_file.clone().or(last);
                    self.ahead.push_back((item, next_file));
                }
            })?;
        }
        let Some((item, next_file)) = self.ahead.pop_front() else {
            self.reader = None;
            return Ok(None);
        };
        self.path = next_file.or(self.path.take());
        Ok(Some(item))
    }
}

/// The records of a file, one at a time. `read` and `parse` make one.
///
/// After a `ParseError` it goes on with the next record. The file is closed at its end, by `close`,
/// or at the end of a `with` block.
#[pyclass(name = "Reader", module = "othello", frozen)]
pub struct PyReader {
    source: Exclusive<Source>,
    on_error: Option<Callback>,
    /// The name of the input's format, or None if it has none. Of several files, it is the first one's.
    #[pyo3(get)]
    format: Option<&'static str>,
}

type Layout = (Option<Native<Format>>, Option<String>, Option<Native<Position>>);

pub fn with_options(
    reader: Reader<'static>,
    (format, column, start): Layout,
    encoding: Option<Native<Encoding>>,
) -> Reader<'static> {
    let reader = encoding.map(|encoding| encoding.0).into_iter().fold(reader, Reader::with_encoding);
    let reader = format.map(|format| format.0).into_iter().fold(reader, Reader::with_format);
    let reader = start.map(|start| start.0).into_iter().fold(reader, Reader::with_start);
    column.into_iter().fold(reader, Reader::with_column)
}

impl PyReader {
    fn new(py: Python<'_>, mut reader: Reader<'static>, on_error: Option<Callback>) -> PyReader {
        let format = py.detach(|| reader.format()).map(Format::name);
        PyReader { source: Exclusive::new(Source { reader: Some(reader), ..Source::default() }), on_error, format }
    }
}

#[pymethods]
impl PyReader {
    fn __iter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<PyRecord>> {
        loop {
            match (self.source.with(py, |source| source.next(py))?.transpose(), &self.on_error) {
                (Ok(record), _) => return Ok(record.map(PyRecord)),
                // Of several files, one that fails costs only its own records.
                (Err(error), Some(on_error))
                    if error.file().is_some() || !matches!(error.kind(), ReadErrorKind::Io(_)) =>
                {
                    exit::call(on_error.0.bind(py), (error.to_exception(),))?;
                }
                (Err(error), _) => return Err(error.to_exception()),
            }
        }
    }

    /// The file that the last record or error came from, or None.
    #[getter]
    fn path(&self, py: Python<'_>) -> PyResult<Option<OsString>> {
        self.source.with(py, |source| Ok(source.path.clone().map(OsString::from)))
    }

    /// `on_error` may refer to the reader, and the collector must see that cycle to close the file.
    fn __traverse__(&self, visit: PyVisit<'_>) -> Result<(), PyTraverseError> {
        visit.call(self.on_error.as_ref().map(|on_error| &on_error.0))
    }

    /// Closes the file. No more records come.
    fn close(&self, py: Python<'_>) -> PyResult<()> {
        self.source.with(py, |source| {
            *source = Source::default();
            Ok(())
        })
    }

    fn __enter__(slf: Bound<'_, Self>) -> Bound<'_, Self> {
        slf
    }

    #[pyo3(signature = (*_exception))]
    fn __exit__(&self, _exception: &Bound<'_, PyTuple>) -> PyResult<()> {
        self.close(_exception.py())
    }

    fn __repr__(&self) -> String {
        format!("<Reader of {}>", self.format.unwrap_or("an unknown format"))
    }
}

pub fn open(argument: &Object<'_>) -> PyResult<Reader<'static>> {
    let paths: Vec<PathBuf> = match argument.extract::<PathBuf>() {
        Ok(path) if !path.is_dir() => {
            return argument.py().detach(|| Reader::open(&path)).map_err(|error| errors::of_file(error, &path));
        }
        Ok(folder) => vec![folder],
        Err(_) => {
            let paths = exit::iterate(argument).map_err(|_| wrong_type(argument, "a path or a list of paths"))?;
            paths.map(|path| path?.extract()).collect::<PyResult<_>>()?
        }
    };
    Ok(argument.py().detach(|| Reader::open_all(paths))?)
}

/// Yields the games or positions of a file, a folder or a list of them, in constant memory.
///
/// Each file's format is recognised from its content: transcript, csv, wthor, ggf, pgn, sgf, obf or
/// json. So is its `encoding`. `column` names the moves of a table, or several roles as in
/// `"black=me,moves=line"`, and `start` is the position of
/// games that give none. A bad record raises `ParseError`; with `on_error`, that is called with the
/// error and the reading goes on.
#[pyfunction]
#[pyo3(signature = (path, *, format = None, encoding = None, column = None, start = None, on_error = None))]
pub fn read(
    path: &Object<'_>,
    format: Option<Native<Format>>,
    encoding: Option<Native<Encoding>>,
    column: Option<String>,
    start: Option<Native<Position>>,
    on_error: Option<Callback>,
) -> PyResult<PyReader> {
    Ok(PyReader::new(path.py(), with_options(open(path)?, (format, column, start), encoding), on_error))
}

/// `read` for text or bytes in memory.
///
/// >>> errors = []
/// >>> [record.game for record in parse("f5d6\nf5a1\nE6 F4", on_error=errors.append)]
/// [Game('f5d6'), Game('e6f4')]
/// >>> print(*errors)
/// record 2, line 2, move 2: a1 would flip nothing
#[pyfunction]
#[pyo3(signature = (data, *, format = None, encoding = None, column = None, start = None, on_error = None))]
pub fn parse(
    data: &Object<'_>,
    format: Option<Native<Format>>,
    encoding: Option<Native<Encoding>>,
    column: Option<String>,
    start: Option<Native<Position>>,
    on_error: Option<Callback>,
) -> PyResult<PyReader> {
    let bytes = match data.cast::<PyString>() {
        Ok(text) => text.to_str()?.as_bytes().to_vec(),
        Err(_) => data.extract::<PyBackedBytes>().map_err(|_| wrong_type(data, "str or bytes"))?.to_vec(),
    };
    // A str is decoded already.
    let encoding = encoding.filter(|_| !data.is_instance_of::<PyString>());
    Ok(PyReader::new(data.py(), with_options(Reader::from_bytes(bytes), (format, column, start), encoding), on_error))
}

pub fn next_chunk(records: &Bound<'_, PyIterator>) -> PyResult<Vec<Record>> {
    exit::iterate(records)?.take(CHUNK).map(|record| Record::from_python(&record?)).collect()
}

/// Writes records or games to a file, all of them or none.
///
/// The format defaults to that of the file's extension. An `OmissionWarning` tells what it could
/// not hold. A record that it cannot hold at all raises `WriteError`, and the file stays as it was.
#[pyfunction]
#[pyo3(signature = (path, records, *, format = None))]
pub fn write(py: Python<'_>, path: PathBuf, records: &Object<'_>, format: Option<Native<Format>>) -> PyResult<()> {
    let format = format.map(|format| format.0).or_else(|| Format::from_path(&path)).ok_or_else(|| {
        PyValueError::new_err(format!("the extension of {} names no format: pass format=", path.display()))
    })?;
    if records.is_instance_of::<PyString>() {
        return Err(wrong_type(records, "a list of records or games"));
    }
    let records = records.try_iter()?.unbind();
    let saved = interrupt::detached(py, None, |watch| {
        let mut file = RecordFile::create(&path, format, Replace::Anything)?;
        let stopped = || io::Error::from(io::ErrorKind::Other);
        let mut number = 0;
        loop {
            let chunk = watch.attach(|py| next_chunk(records.bind(py))).ok_or_else(stopped)?;
            if chunk.is_empty() {
                return file.finish(true);
            }
            for record in &chunk {
                number += 1;
                if let Err(error) = file.write(record)? {
                    watch.attach(|_| Err::<(), _>(SaveError::Record { record: number, error }.to_exception()));
                }
                if watch.should_stop() {
                    return Err(stopped());
                }
            }
        }
    })?;
    let omissions = saved.map_err(|error| errors::of_file(error, &path))?;
    if !omissions.is_empty() {
        let warning = python!(py, "othello._errors", "OmissionWarning");
        exit::call(python!(py, "warnings", "warn"), (format!("{format} did not keep {omissions}"), warning))?;
    }
    Ok(())
}
