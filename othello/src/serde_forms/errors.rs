//! An error, as a server sends it on.

use alloc::{boxed::Box, string::String};

use serde::{Deserialize, Serialize};

use crate::{Error, ErrorCode, Square};

serde_as!(ErrorCode: String, |code| code.name(), |name| ErrorCode::from_name(&name).ok_or("expected an error code"));

#[derive(Serialize, Deserialize)]
#[serde(remote = "Error")]
struct ErrorForm {
    code: ErrorCode,
    message: Box<str>,
    square: Option<Square>,
    move_number: Option<usize>,
    game: Option<usize>,
    record: Option<u64>,
    line: Option<u64>,
    offset: Option<u64>,
    file: Option<Box<str>>,
}

impl Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        ErrorForm::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Error {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Error, D::Error> {
        ErrorForm::deserialize(deserializer)
    }
}
