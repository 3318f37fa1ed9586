//! Tiers and levels, wherever either is taken.

use othello::{ErrorCode, Level, Opponent, Verdict};
use pyo3::{prelude::*, types::PyString};

use crate::{
    arguments,
    convert::{FromPython, Native, Object, ToPython, python},
    errors,
    exit::call,
    names::parse,
};

fn is_level(object: &Object<'_>) -> PyResult<bool> {
    object.is_instance(python!(object.py(), "othello._levels", "Level"))
}

impl FromPython for Level {
    fn from_python(object: &Object<'_>) -> PyResult<Level> {
        if object.is_instance_of::<PyString>() {
            return parse(object, "a level");
        }
        let number = if is_level(object)? { &object.getattr("number")? } else { object };
        let number = arguments::whole(number, "a level", Level::MIN.number().into()..=Level::MAX.number().into())?;
        Ok(Level::new(number as u32).unwrap_or(Level::MAX))
    }
}

impl FromPython for Opponent {
    fn from_python(object: &Object<'_>) -> PyResult<Opponent> {
        if !object.is_instance_of::<PyString>() && is_level(object)? {
            return Level::from_python(object).map(Opponent::Level);
        }
        parse(object, "a Tier or a Level")
    }
}

impl ToPython for Opponent {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match self {
            Opponent::Level(level) => call(python!(py, "othello._levels", "Level"), (level.number(),)),
            Opponent::Tier(tier) => tier.to_python(py),
            _ => Err(errors::new(ErrorCode::Internal, format_args!("{self} has no name in Python"))),
        }
    }
}

/// One side of a match. `None` is a person.
impl FromPython for Option<Opponent> {
    fn from_python(object: &Object<'_>) -> PyResult<Self> {
        let names_person = object.extract::<&str>().is_ok_and(|name| name.eq_ignore_ascii_case("person"));
        if object.is_none() || names_person {
            Ok(None)
        } else if is_level(object)? {
            Opponent::from_python(object).map(Some)
        } else {
            parse(object, "a Tier, a Level, or None for a person").map(Some)
        }
    }
}

/// The tier or level with this name, its version and its rating.
#[pyfunction]
pub fn opponent_facts(opponent: Native<Opponent>) -> (Native<Opponent>, u32, u32) {
    (opponent, opponent.0.version(), opponent.0.rating())
}

#[pyfunction]
pub fn level_number(level: Native<Level>) -> u32 {
    level.0.number()
}

#[pyfunction]
pub fn suggest_level(results: Vec<(Native<Opponent>, Native<Verdict>)>) -> Native<Opponent> {
    Native(Level::suggest(results.into_iter().map(|(opponent, verdict)| (opponent.0, verdict.0))).into())
}
