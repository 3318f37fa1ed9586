//! The traits that carry the engine's types across, and access to the package's Python half.

use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};

use crate::exit::call;

pub type Object<'py> = Bound<'py, PyAny>;

/// One of the engine's types as an argument or a result.
#[derive(Clone, Copy)]
pub struct Native<T>(pub T);

pub trait FromPython: Sized {
    fn from_python(object: &Object<'_>) -> PyResult<Self>;
}

pub trait ToPython {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>>;
}

impl<T: FromPython> FromPyObject<'_, '_> for Native<T> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        T::from_python(&object).map(Native)
    }
}

impl<'py, T: ToPython> IntoPyObject<'py> for Native<T> {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        self.0.to_python(py)
    }
}

/// The value in `cell`, made on first use. Two threads may both make it: waiting for the other
/// would never end in a process that was forked meanwhile.
#[inline(always)]
pub fn cached<'a, T>(py: Python<'_>, cell: &'a PyOnceLock<T>, make: impl Fn() -> PyResult<T>) -> PyResult<&'a T> {
    cell.get(py).map_or_else(|| fill(py, cell, make), Ok)
}

#[cold]
fn fill<'a, T>(py: Python<'_>, cell: &'a PyOnceLock<T>, make: impl Fn() -> PyResult<T>) -> PyResult<&'a T> {
    loop {
        match cell.get(py) {
            Some(value) => return Ok(value),
            None => _ = cell.set(py, make()?),
        }
    }
}

/// `python!(py, "module", "name")` is that attribute, imported on first use.
macro_rules! python {
    ($py:expr, $module:literal, $name:literal) => {{
        static FOUND: pyo3::sync::PyOnceLock<pyo3::Py<pyo3::PyAny>> = pyo3::sync::PyOnceLock::new();
        let find = || Ok($crate::exit::import($py, $module)?.getattr($name)?.unbind());
        $crate::convert::cached($py, &FOUND, find)?.bind($py)
    }};
}
pub(crate) use python;

#[cold]
pub fn wrong_type(object: &Object<'_>, expected: &str) -> PyErr {
    match object.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// The text of a `str`. For anything else the error says what was `expected`.
pub fn text<'a>(object: &'a Object<'_>, expected: &str) -> PyResult<&'a str> {
    object.cast::<PyString>().map_err(|_| wrong_type(object, expected))?.to_str()
}

pub fn tuple<'py, T: ToPython>(py: Python<'py>, items: impl IntoIterator<Item = T>) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, items.into_iter().map(Native).collect::<Vec<_>>())
}

/// The result of `__reduce__` for an object that `_from_state(*state)` of its class makes again.
pub fn reduce<'py>(object: &Object<'py>, state: impl IntoPyObject<'py>) -> PyResult<Object<'py>> {
    call(python!(object.py(), "othello._pickling", "reduce"), (object, state))
}

/// The picture for `_repr_svg_`.
pub fn draw<'py>(object: &Object<'py>) -> PyResult<Object<'py>> {
    call(python!(object.py(), "othello.svg", "board"), (object,))?.str().map(Bound::into_any)
}
