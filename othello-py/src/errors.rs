//! The engine's errors as exceptions. `othello._errors` picks the class by the code.

use std::{fmt::Display, io, path::Path};

use othello::{Error, ErrorCode};
use pyo3::{
    exceptions::PyOSError,
    prelude::*,
    types::{IntoPyDict, PyString},
};

use crate::{
    convert::{Object, python},
    exit::call,
};

pub trait ToException {
    fn to_exception(self) -> PyErr;
}

impl<E: Into<Error>> ToException for E {
    #[cold]
    fn to_exception(self) -> PyErr {
        Python::attach(|py| exception(py, &self.into()).map_or_else(|failure| failure, PyErr::from_value))
    }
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

pub fn exception<'py>(py: Python<'py>, error: &Error) -> PyResult<Object<'py>> {
    let [move_number, game] = [error.move_number(), error.game()].map(|number| number.map(|number| number as u64));
    let numbers = [
        ("move_number", move_number),
        ("game", game),
        ("record", error.record()),
        ("line", error.line()),
        ("offset", error.offset()),
    ];
    let fields = numbers.into_py_dict(py)?;
    let square = |name: String| call(python!(py, "othello._names", "Move"), (name,));
    fields.set_item("square", error.square().map(|square| square.to_string()).map(square).transpose()?)?;
    fields.set_item("file", error.file())?;
    call(python!(py, "othello._errors", "exception"), (error.code().name(), error.to_string(), fields))
}

pub fn new(code: ErrorCode, message: impl Display) -> PyErr {
    Error::new(code, message).to_exception()
}

/// A `ParseError` that quotes the start of the text.
#[cold]
pub fn unreadable(text: &Object<'_>, why: impl Display) -> PyErr {
    let start: String = text.to_string().chars().take(40).collect();
    new(ErrorCode::Parse, format_args!("{why}, not {:?}", PyString::new(text.py(), &start)))
}

#[cold]
pub fn no_such_move() -> PyErr {
    let build = |py: Python<'_>| {
        call(python!(py, "othello._errors", "IllegalMoveError"), ("a move is a number from 0 to 64",))
            .map(PyErr::from_value)
    };
    Python::attach(build).unwrap_or_else(|failure| failure)
}

/// The `OSError` that Python's own `open` would raise, or the package's error for what the file holds.
pub fn of_file(error: io::Error, path: &Path) -> PyErr {
    let message = format!("{}: {error}", path.display());
    match (error.raw_os_error(), error.kind()) {
        (Some(code), _) if cfg!(unix) => {
            let text = error.to_string().replace(&format!(" (os error {code})"), "");
            PyOSError::new_err((code, text, path.as_os_str().to_owned()))
        }
        (None, io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput) => new(Error::from(error).code(), message),
        (_, kind) => io::Error::new(kind, message).into(),
    }
}
