//! Texts in any language, for `othello._text` and the pictures.

use std::{collections::HashMap, path::Path};

use othello::{
    Error, ErrorCode, Language, Move, Text,
    review::{MoveReview, Reason},
};
use pyo3::prelude::*;

use crate::{
    convert::{FromPython, Native, Object, text},
    errors::{self, Raise},
};

impl FromPython for Language {
    fn from_python(object: &Object<'_>) -> PyResult<Language> {
        let name = text(object, "a language, such as 'ja'")?;
        Language::open(name).map_err(|error| errors::of_file(error, Path::new(name)))
    }
}

#[pyfunction]
pub fn name_text(name: &str, language: Native<Language>) -> PyResult<String> {
    language.0.name(name).or_raise()
}

#[pyfunction]
pub fn reason_text(
    kind: &str,
    subject: Native<Move>,
    squares: u64,
    counts: [u32; 2],
    language: Native<Language>,
) -> PyResult<String> {
    let reason = Reason::from_parts(kind, subject.0, squares.into(), counts);
    Ok(reason.map_err(|why| errors::new(ErrorCode::InvalidArgument, why))?.text(&language.0))
}

#[pyfunction]
pub fn comment(verdict: Native<MoveReview>, language: Native<Language>) -> String {
    verdict.0.text(&language.0)
}

/// `places` are the move's number, the line and the record.
#[pyfunction]
pub fn error_text(
    code: &str,
    message: &str,
    square: Option<Native<Move>>,
    places: [Option<u64>; 3],
    language: Native<Language>,
) -> String {
    let error = Error::new(ErrorCode::from_name(code).unwrap_or(ErrorCode::Internal), message);
    error.at(square.and_then(|mv| mv.0.square()), places).text(&language.0)
}

#[pyfunction]
pub fn phrase(language: Native<Language>, id: &str, arguments: HashMap<String, String>) -> String {
    language.0.phrase(id, &Vec::from_iter(arguments.iter().map(|(name, value)| (name.as_str(), value.as_str()))))
}
