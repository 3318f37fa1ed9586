//! The engine's errors as the exceptions of `othello._errors`.

use std::{fmt::Display, io, path::Path};

use othello::{
    BookError, DailyError, DateError, IllegalMove, LoadError, MatchError, OverlapError, ParsePositionError,
    SearcherError, SetUpError, TierError, TranscriptError, TranscriptErrorKind,
    batch::{BatchError, LabelError},
    records::{ReadError, ReadErrorKind, WriteError},
    review::PuzzleError,
};
use pyo3::{
    exceptions::{PyMemoryError, PyOSError, PyValueError},
    prelude::*,
    types::PyString,
};

use crate::convert::Object;

pub trait ToException {
    fn to_exception(self) -> PyErr;
}

pub trait Raise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: ToException> Raise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(E::to_exception)
    }
}

/// An exception of the package, with the attributes that say why and where.
#[cold]
fn exception(class: &str, message: &dyn Display, reason: Option<&str>, places: &[(&str, Option<u64>)]) -> PyErr {
    let build = |py: Python<'_>| {
        let error = py.import("othello._errors")?.getattr(class)?.call1((message.to_string(),))?;
        if let Some(reason) = reason {
            error.setattr("reason", reason)?;
        }
        places.iter().try_for_each(|&(name, number)| error.setattr(name, number))?;
        Ok(PyErr::from_value(error))
    };
    Python::attach(build).unwrap_or_else(|failure| failure)
}

pub fn plain(class: &str, message: impl Display) -> PyErr {
    exception(class, &message, None, &[])
}

/// A `ParseError` that quotes the start of the text.
#[cold]
pub fn unreadable(text: &Object<'_>, why: impl Display) -> PyErr {
    let start: String = text.to_string().chars().take(40).collect();
    plain("ParseError", format_args!("{why}, not {:?}", PyString::new(text.py(), &start)))
}

#[cold]
pub fn no_such_move() -> PyErr {
    exception("IllegalMoveError", &"a move is a number from 0 to 64", Some("no_such_move"), &[])
}

fn reason(illegal: IllegalMove) -> &'static str {
    match illegal {
        IllegalMove::Occupied(_) => "occupied",
        IllegalMove::FlipsNothing(_) => "flips_nothing",
        IllegalMove::MustPass => "must_pass",
        IllegalMove::MayNotPass => "may_not_pass",
        IllegalMove::GameOver => "game_over",
        _ => "illegal",
    }
}

/// The class and reason for a fault in written moves.
fn classify(kind: TranscriptErrorKind) -> (&'static str, Option<&'static str>) {
    match kind {
        TranscriptErrorKind::Illegal(illegal) => ("IllegalTranscriptError", Some(reason(illegal))),
        TranscriptErrorKind::AmbiguousStart(square) => {
            classify(TranscriptErrorKind::Illegal(IllegalMove::FlipsNothing(square)))
        }
        _ => ("ParseError", None),
    }
}

/// The `OSError` that Python's own `open` would raise, or a `ParseError` for what the file holds.
pub fn of_file(error: io::Error, path: &Path) -> PyErr {
    let message = format!("{}: {error}", path.display());
    match (error.raw_os_error(), error.kind()) {
        (Some(code), _) if cfg!(unix) => {
            let text = error.to_string().replace(&format!(" (os error {code})"), "");
            PyOSError::new_err((code, text, path.as_os_str().to_owned()))
        }
        (None, io::ErrorKind::InvalidData) => plain("ParseError", message),
        (None, io::ErrorKind::InvalidInput) => PyValueError::new_err(message),
        (_, kind) => io::Error::new(kind, message).into(),
    }
}

macro_rules! plain_exceptions {
    ($($error:ty => $class:literal,)+) => {
        $(impl ToException for $error {
            fn to_exception(self) -> PyErr {
                plain($class, self)
            }
        })+
    };
}

plain_exceptions! {
    BookError => "ParseError",
    DateError => "OthelloError",
    LoadError => "ParseError",
    OverlapError => "OthelloError",
    ParsePositionError => "ParseError",
    PuzzleError => "OthelloError",
    SetUpError => "OthelloError",
    WriteError => "WriteError",
}

impl ToException for IllegalMove {
    fn to_exception(self) -> PyErr {
        exception("IllegalMoveError", &self, Some(reason(self)), &[])
    }
}

impl ToException for TranscriptError {
    fn to_exception(self) -> PyErr {
        let (class, reason) = classify(self.kind());
        exception(class, &self, reason, &[("move_number", Some(self.move_number() as u64))])
    }
}

impl ToException for ReadError {
    fn to_exception(self) -> PyErr {
        let (class, reason) = match *self.kind() {
            ReadErrorKind::Io(_) => return PyOSError::new_err(self.to_string()),
            ReadErrorKind::Move(kind) => classify(kind),
            _ => ("ParseError", None),
        };
        let move_number = self.move_number().map(|number| number as u64);
        let places =
            [("record", self.record()), ("line", self.line()), ("offset", self.offset()), ("move_number", move_number)];
        let error = exception(class, &self, reason, &places);
        Python::attach(|py| error.value(py).setattr("file", self.file())).err().unwrap_or(error)
    }
}

impl ToException for TierError {
    fn to_exception(self) -> PyErr {
        match self {
            TierError::GameOver => IllegalMove::GameOver.to_exception(),
            TierError::OutOfMemory => PyMemoryError::new_err(self.to_string()),
            _ => plain("OthelloError", self),
        }
    }
}

impl ToException for SearcherError {
    fn to_exception(self) -> PyErr {
        match self {
            SearcherError::OutOfMemory(_) => PyMemoryError::new_err(self.to_string()),
            _ => plain("OthelloError", self),
        }
    }
}

impl ToException for MatchError {
    fn to_exception(self) -> PyErr {
        match self {
            MatchError::Illegal(illegal) => illegal.to_exception(),
            MatchError::Tier(error) => error.to_exception(),
            _ => plain("MatchError", self),
        }
    }
}

impl ToException for DailyError {
    fn to_exception(self) -> PyErr {
        let move_number = match self {
            DailyError::Transcript(error) => return error.to_exception(),
            DailyError::WrongReply { move_number, .. } => Some(move_number as u64),
            _ => None,
        };
        exception("DailyError", &self, None, &[("move_number", move_number)])
    }
}

impl ToException for BatchError {
    fn to_exception(self) -> PyErr {
        let (game, why) = match self {
            BatchError::Illegal { game, reason: illegal } => (game, reason(illegal)),
            BatchError::NoSuchAction(game) => (game, "no_such_move"),
            _ => return plain("OthelloError", self),
        };
        exception("IllegalMoveError", &self, Some(why), &[("game", Some(game as u64))])
    }
}

impl ToException for LabelError {
    fn to_exception(self) -> PyErr {
        match self {
            LabelError::Searcher(error) => error.to_exception(),
            _ => plain("OthelloError", self),
        }
    }
}
