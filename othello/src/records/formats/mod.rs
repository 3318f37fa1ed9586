//! The tokeniser and the writer of each format. A text format's `read` takes a window of text, and
//! returns how much of it the first item fills, which is never nothing, and what that item is.

pub(super) mod csv;
pub(super) mod csv_cells;
mod csv_heading;
pub(super) mod csv_layout;
pub(super) mod ggf;
pub(super) mod json;
pub(super) mod line;
pub(super) mod loose;
pub(super) mod pgn;
pub(super) mod pgn_tags;
pub(super) mod properties;
#[cfg(feature = "json")]
mod quest;
pub(super) mod sgf;
pub(super) mod wthor;

use alloc::format;

use self::csv_layout::Layout;
use super::{
    Format, ReadErrorKind, Record,
    builder::Fault,
    words::{excerpt, first_line, is_blank},
};
use crate::rules::Position;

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

    fn stray(text: &str) -> Found {
        let why = format!("{:?} is outside any record", excerpt(first_line(text)));
        Found::Stray(Fault::new(0, ReadErrorKind::Malformed(why)))
    }
}

/// How to read one text input.
#[derive(Debug)]
pub(super) struct Syntax {
    format: Format,
    start: Position,
    layout: Option<Layout>,
}

impl Syntax {
    /// Also returns the length of the heading, which holds no record.
    pub(super) fn new(
        format: Format,
        window: &str,
        start: Position,
        column: Option<&str>,
    ) -> Result<(Syntax, usize), ReadErrorKind> {
        if format == Format::Json && !window.is_empty() {
            json::check_readable(window)?;
        }
        let layout = (format == Format::Csv && !window.is_empty()).then(|| Layout::find(window, column)).transpose()?;
        let heading = layout.as_ref().map_or(0, |layout| layout.heading_length);
        Ok((Syntax { format, start, layout }, heading))
    }

    pub(super) fn read(&self, window: &str) -> (usize, Found) {
        if let Some(layout) = &self.layout {
            return csv::read(window, layout, self.start);
        }
        let blanks = window.char_indices().take(1024).find(|&(_, c)| !is_blank(c));
        match (blanks, self.format) {
            (None, _) => (window.floor_char_boundary(1024), Found::Nothing),
            (Some((length @ 1.., _)), _) => (length, Found::Nothing),
            (_, Format::Pgn) => pgn::read(window, self.start),
            (_, Format::Ggf) => ggf::read(window, self.start),
            (_, Format::Sgf | Format::EdaxSgf) => sgf::read(window, self.start),
            #[cfg(feature = "json")]
            (_, Format::Json) => quest::read(window, self.start),
            _ => loose::read(window, self.start),
        }
    }

    /// Where the next record starts, seen from the middle of one.
    pub(super) fn next_record(&self, window: &str) -> Option<usize> {
        match self.format {
            Format::Pgn => pgn::next_record(window),
            Format::Ggf | Format::Sgf | Format::EdaxSgf => properties::next_record(window),
            Format::Json => json::next_record(window),
            _ => window.find('\n').map(|end| end + 1),
        }
    }
}
