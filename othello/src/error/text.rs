//! Refusals in any language.

use std::{
    format,
    string::{String, ToString},
};

use super::{Error, ErrorCode};
use crate::language::{Language, Text};

/// Its [meaning](ErrorCode::meaning).
impl Text for ErrorCode {
    fn text(&self, language: &Language) -> String {
        language.name_of("error", self.name(), self.meaning())
    }
}

/// Other than in English, it is the meaning of the code with the place of the fault.
impl Text for Error {
    fn text(&self, language: &Language) -> String {
        let Some(meaning) = language.find(&format!("error-{}", self.code.name()), &[]) else { return self.to_string() };
        let places = [
            ("at-square", self.square.map(|square| square.to_string())),
            ("at-move", self.move_number.map(|number| number.to_string())),
            ("at-line", self.line.map(|line| line.to_string())),
            ("at-record", self.record.map(|record| record.to_string())),
        ];
        let known = places.into_iter().filter_map(|(id, place)| Some((id, place?)));
        known.fold(meaning, |text, (id, place)| language.phrase(id, &[("place", &place), ("text", &text)]))
    }
}
