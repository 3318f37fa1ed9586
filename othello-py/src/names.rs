//! Moves and enums. Python defines their classes, and each value is made once.

use std::{fmt::Display, str::FromStr};

use othello::{
    Accuracy, Bitboard, Color, ErrorCode, Kernel, Move, Passes, Position, StreakChange, Symmetry, Tier, Verdict,
    records::{Encoding, Format, Mark},
    review::Preset,
};
use pyo3::{
    exceptions::PyOverflowError,
    ffi,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyInt, PyList, PyString, PyTuple},
};

use crate::{
    arguments,
    convert::{self, FromPython, Native, Object, ToPython, python, text, wrong_type},
    errors,
};

#[inline]
fn all_moves(py: Python<'_>) -> PyResult<&'static [Py<PyAny>; 65]> {
    static MOVES: PyOnceLock<[Py<PyAny>; 65]> = PyOnceLock::new();
    convert::cached(py, &MOVES, || python!(py, "othello._names", "ALL_MOVES").extract())
}

#[inline]
pub fn move_list<'py>(py: Python<'py>, moves: impl ExactSizeIterator<Item = Move>) -> PyResult<Bound<'py, PyList>> {
    let all = all_moves(py)?;
    PyList::new(py, moves.map(|mv| &all[usize::from(mv.index())]))
}

/// The legal moves as a tuple. It is made for every move of a playout, and under the stable ABI filling it
/// item by item takes two calls into Python for each, so the usual sizes are packed in one call.
#[inline]
#[allow(unsafe_code)]
pub fn legal_moves(py: Python<'_>, position: Position) -> PyResult<Object<'_>> {
    let (all, mut squares) = (all_moves(py)?, position.legal_mask().bits());
    let count = squares.count_ones();
    if !(1..=16).contains(&count) {
        return PyTuple::new(py, position.legal_moves().map(Native)).map(Bound::into_any);
    }
    // A fixed number of steps has no branch to mispredict. The spare ones find index 64.
    let [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p] = [(); 16].map(|()| {
        let lowest = squares.trailing_zeros();
        squares &= squares.wrapping_sub(1);
        all[lowest as usize].as_ptr()
    });
    // SAFETY: this thread is attached. `PyTuple_Pack` reads only the first `count` items, which are
    // moves that live for good, and returns a new reference or null with an exception set.
    unsafe {
        let tuple = ffi::PyTuple_Pack(count as ffi::Py_ssize_t, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p);
        Bound::from_owned_ptr_or_err(py, tuple)
    }
}

impl ToPython for Move {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(all_moves(py)?[usize::from(self.index())].bind(py).clone())
    }
}

impl FromPython for Move {
    #[inline]
    fn from_python(object: &Object<'_>) -> PyResult<Move> {
        const EXPECTED: &str = "a move as a name, an int or a Move";
        if object.is_exact_instance_of::<PyString>() {
            return parse(object, EXPECTED);
        }
        match object.extract::<i64>() {
            Ok(_) if object.is_exact_instance_of::<PyBool>() => Err(wrong_type(object, EXPECTED)),
            Ok(index) => u8::try_from(index).ok().and_then(Move::from_index).ok_or_else(errors::no_such_move),
            Err(error) if error.is_instance_of::<PyOverflowError>(object.py()) => Err(errors::no_such_move()),
            Err(_) => parse(object, EXPECTED),
        }
    }
}

pub fn parse<T: FromStr<Err: Display>>(object: &Object<'_>, expected: &str) -> PyResult<T> {
    text(object, expected)?.parse().map_err(|error| errors::unreadable(object, error))
}

macro_rules! parsed {
    ($($native:ty: $expected:literal,)+) => {
        $(impl FromPython for $native {
            fn from_python(object: &Object<'_>) -> PyResult<Self> {
                parse(object, $expected)
            }
        })+
    };
}

parsed! {
    Color: "a Color",
    Encoding: "the name of an encoding",
    Format: "the name of a format",
    Kernel: "the name of a kernel",
    Mark: "a mark as a str",
    Preset: "the name of a preset",
    Tier: "a Tier",
}

/// An enum whose Python class has these values.
trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];

    fn from_name(object: &Object<'_>) -> PyResult<Self> {
        let expected =
            || format!("one of {}", Self::NAMES.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", "));
        let name = text(object, &expected())?;
        let found = Self::NAMES.iter().find(|(_, known)| name.eq_ignore_ascii_case(known));
        found
            .map(|&(value, _)| value)
            .ok_or_else(|| errors::unreadable(object, format_args!("expected {}", expected())))
    }
}

macro_rules! named {
    ($($native:ident $class:literal { $($variant:ident $name:literal),+ })+) => {$(
        impl Named for $native {
            const NAMES: &[(Self, &str)] = &[$(($native::$variant, $name)),+];
        }

        impl ToPython for $native {
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
                static MEMBERS: PyOnceLock<Vec<Py<PyAny>>> = PyOnceLock::new();
                let members = convert::cached(py, &MEMBERS, || {
                    let class = python!(py, "othello._names", $class);
                    Self::NAMES.iter().map(|&(_, name)| Ok(crate::exit::call(class, (name,))?.unbind())).collect::<PyResult<_>>()
                })?;
                let index = Self::NAMES.iter().position(|(value, _)| value == self);
                let unknown = || errors::new(ErrorCode::Internal, format_args!("{self:?} has no name in Python"));
                Ok(members[index.ok_or_else(unknown)?].bind(py).clone())
            }
        }
    )+};
}

named! {
    Accuracy "Accuracy" { Estimate "estimate", WinDrawLoss "win_draw_loss", Exact "exact" }
    Color "Color" { Black "black", White "white" }
    Passes "Passes" { Automatic "automatic", Confirmed "confirmed" }
    StreakChange "StreakChange" {
        Started "started", Extended "extended", AlreadyCounted "already_counted", Backdated "backdated",
        NotAWin "not_a_win"
    }
    Symmetry "Symmetry" {
        Identity "identity", Rotate90 "rotate_90", Rotate180 "rotate_180", Rotate270 "rotate_270",
        FlipHorizontal "flip_horizontal", FlipVertical "flip_vertical", FlipDiagonal "flip_diagonal",
        FlipAntiDiagonal "flip_anti_diagonal"
    }
    Tier "Tier" { Beginner "beginner", Casual "casual", Club "club", Strong "strong", Master "master" }
    Verdict "Verdict" { Win "win", Draw "draw", Loss "loss" }
}

impl FromPython for Passes {
    fn from_python(object: &Object<'_>) -> PyResult<Passes> {
        Passes::from_name(object)
    }
}

impl FromPython for Verdict {
    fn from_python(object: &Object<'_>) -> PyResult<Verdict> {
        Verdict::from_name(object)
    }
}

impl FromPython for Symmetry {
    fn from_python(object: &Object<'_>) -> PyResult<Symmetry> {
        if object.is_instance_of::<PyInt>() || object.hasattr("__index__")? {
            return Ok(Symmetry::ALL[arguments::whole(object, "a symmetry", 0..=7)? as usize]);
        }
        Symmetry::from_name(object)
    }
}

/// The squares of a mask, from a1 to h8.
///
/// >>> squares(Position().discs(BLACK))
/// [Move('e4'), Move('d5')]
#[pyfunction]
pub fn squares(py: Python<'_>, #[pyo3(from_py_with = arguments::mask)] mask: u64) -> PyResult<Bound<'_, PyList>> {
    move_list(py, Bitboard::new(mask).iter().map(Move::Place))
}

#[pyfunction]
pub fn to_move(value: Native<Move>) -> Native<Move> {
    value
}

#[pyfunction]
pub fn to_color(value: Native<Color>) -> Native<Color> {
    value
}

#[pyfunction]
pub fn move_name(value: Native<Move>) -> String {
    value.0.to_string()
}

#[pyfunction]
pub fn transform_move(value: Native<Move>, symmetry: Native<Symmetry>) -> Native<Move> {
    Native(value.0.transform(symmetry.0))
}

#[pyfunction]
pub fn inverse_symmetry(symmetry: Native<Symmetry>) -> Native<Symmetry> {
    Native(symmetry.0.inverse())
}

#[pyfunction]
pub fn symmetry_number(symmetry: Native<Symmetry>) -> usize {
    symmetry.0 as usize
}

#[pyfunction]
pub fn to_tier(value: Native<Tier>) -> Native<Tier> {
    value
}
