//! NumPy arrays. NumPy is imported only when the first one is needed.

use std::hint::black_box;

use numpy::{
    Element, IntoPyArray, PyArray1, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::{
    exceptions::{PyMemoryError, PyTypeError, PyValueError},
    prelude::*,
};

use crate::{
    convert::{Object, python},
    exit::call,
};

/// This keeps every call short, and its arrays within memory.
pub const MOST_GAMES: u64 = 1 << 20;

/// The most that a call allocates for each game.
pub mod bytes {
    pub const NUMBERS: usize = 24;
    pub const PLANES: usize = 128;
    pub const POSITIONS: usize = 128;
    pub const TEXT: usize = 512;
}

/// Refuses a number of games that no batch can hold.
#[pyfunction]
pub fn check_batch_size(games: u64) -> PyResult<()> {
    let too_many = || PyValueError::new_err(format!("a batch holds at most {MOST_GAMES} games: make several"));
    if games <= MOST_GAMES { Ok(()) } else { Err(too_many()) }
}

/// A `Vec` that cannot grow aborts the process, so a call first finds out whether there is room.
pub fn check_room(games: usize, bytes_a_game: usize) -> PyResult<()> {
    let mut room = Vec::<u8>::new();
    let reserved = room.try_reserve_exact(games * bytes_a_game);
    // An allocation that is never used could be optimised away, and its failure with it.
    black_box(room);
    reserved.map_err(|_| PyMemoryError::new_err(format!("not enough memory for a batch of {games} games")))
}

/// Hands `items` to NumPy without a copy.
pub fn array<'py, T: Element>(py: Python<'py>, items: Vec<T>, shape: &[usize]) -> PyResult<Object<'py>> {
    // Without NumPy this raises ImportError, where the `numpy` crate would panic.
    python!(py, "numpy", "ndarray");
    let flat = items.into_pyarray(py);
    Ok(if shape.len() == 1 { flat.into_any() } else { flat.reshape(shape)?.into_any() })
}

pub fn planes<'py>(py: Python<'py>, planes: Vec<[[bool; 8]; 8]>, shape: &[usize]) -> PyResult<Object<'py>> {
    array(py, planes.into_flattened().into_flattened().into_iter().map(i8::from).collect(), shape)
}

pub fn action_array(py: Python<'_>, actions: Vec<u8>) -> PyResult<Object<'_>> {
    array(py, actions.iter().map(|&action| i64::from(action)).collect(), &[actions.len()])
}

/// One action for each of `games`. Every number that is no action becomes 255.
pub fn actions(object: &Object<'_>, games: usize) -> PyResult<Vec<u8>> {
    let py = object.py();
    let given = call(python!(py, "numpy", "asarray"), (object,))?.cast_into::<PyUntypedArray>()?;
    if !matches!(given.dtype().kind(), b'i' | b'u') {
        return Err(PyTypeError::new_err(format!("actions must be integers, not {}", given.dtype())));
    }
    if given.shape() != [games] {
        return Err(PyValueError::new_err(format!(
            "actions must have shape ({games},), not {}",
            given.getattr("shape")?
        )));
    }
    check_room(games, size_of::<i64>() + 1)?;
    let narrow = |actions: &Object<'_>| -> Option<Vec<u8>> {
        let actions = actions.cast::<PyArray1<i64>>().ok()?.try_readonly().ok()?;
        Some(actions.as_slice().ok()?.iter().map(|&action| u8::try_from(action).unwrap_or(u8::MAX)).collect())
    };
    match narrow(&given) {
        Some(actions) => Ok(actions),
        None => narrow(&call(&given.getattr("astype")?, ("int64",))?)
            .ok_or_else(|| PyTypeError::new_err("actions cannot be read as int64")),
    }
}
