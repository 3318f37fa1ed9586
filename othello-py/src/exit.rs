//! Calling Python code on a daemon thread, which the interpreter may end at any moment of its exit.
#![allow(unsafe_code)]

use std::{hint::black_box, iter, mem, thread};

use pyo3::{BoundObject, exceptions::PyStopIteration, ffi, prelude::*, types::PyTuple};

type Object<'py> = Bound<'py, PyAny>;

type Call = unsafe extern "C" fn(*mut ffi::PyObject, *mut ffi::PyObject) -> *mut ffi::PyObject;
type UnwindingCall = unsafe extern "C-unwind" fn(*mut ffi::PyObject, *mut ffi::PyObject) -> *mut ffi::PyObject;

struct ParkForever;

impl Drop for ParkForever {
    fn drop(&mut self) {
        loop {
            thread::park();
        }
    }
}

/// `callable(*arguments)`. Use it for anything that is written in Python, or may be.
///
/// Before 3.14, Python ends such a thread by unwinding it, which aborts the process once it reaches
/// a `catch_unwind`. Here the thread sleeps for good instead, as it does in 3.14 and in PyO3's `attach`.
pub fn call<'py>(callable: &Object<'py>, arguments: impl IntoPyObject<'py, Target = PyTuple>) -> PyResult<Object<'py>> {
    let py = callable.py();
    let arguments = arguments.into_pyobject(py).map_err(Into::into)?.into_bound();
    // SAFETY: the two ABIs differ only in whether the callee may unwind, and `black_box` keeps the
    // compiler from recalling that it was told otherwise. Both objects are alive, the thread is
    // attached, and the result is a new reference or null.
    unsafe {
        let call = black_box(mem::transmute::<Call, UnwindingCall>(ffi::PyObject_CallObject));
        let on_unwind = ParkForever;
        let result = call(callable.as_ptr(), arguments.as_ptr());
        mem::forget(on_unwind);
        Bound::from_owned_ptr_or_err(py, result)
    }
}

/// `py.import(name)`, which runs the module's code the first time.
pub fn import<'py>(py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
    call(&py.import("importlib")?.getattr("import_module")?, (name,))
}

/// `object.try_iter()` for what may be a generator.
pub fn iterate<'py>(object: &Object<'py>) -> PyResult<impl Iterator<Item = PyResult<Object<'py>>> + use<'py>> {
    let py = object.py();
    let builtins = py.import("builtins")?;
    let (items, next) = (call(&builtins.getattr("iter")?, (object,))?, builtins.getattr("next")?);
    Ok(iter::from_fn(move || match call(&next, (&items,)) {
        Err(error) if error.is_instance_of::<PyStopIteration>(py) => None,
        item => Some(item),
    }))
}
