//! What a format's tokeniser finds at the start of a window.

use alloc::format;

use super::{
    ReadErrorKind, Record,
    typed::{excerpt, first_line},
};

/// An error at a byte of the record.
pub(super) struct Fault {
    pub(super) at: usize,
    pub(super) move_number: Option<usize>,
    pub(super) kind: ReadErrorKind,
}

impl Fault {
    pub(super) fn new(at: usize, kind: ReadErrorKind) -> Fault {
        Fault { at, move_number: None, kind }
    }
}

#[expect(clippy::large_enum_variant, reason = "nearly every item is a record, and a box would cost each an allocation")]
pub(super) enum Found {
    /// White space or a comment.
    Nothing,
    Record(Result<Record, Fault>),
    /// Text between records.
    Stray(Fault),
}

impl Found {
    pub(super) fn fault(kind: ReadErrorKind) -> Found {
        Found::Record(Err(Fault::new(0, kind)))
    }

    pub(super) fn stray(text: &str) -> Found {
        let why = format!("{:?} is outside any record", excerpt(first_line(text)));
        Found::Stray(Fault::new(0, ReadErrorKind::Malformed(why)))
    }
}
