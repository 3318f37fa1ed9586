//! Hands a window of text to its format's tokeniser.

use alloc::string::String;

#[cfg(feature = "json")]
use super::formats::quest;
use super::{
    Format, ReadErrorKind,
    formats::{csv, csv_columns::Layout, ggf, json, pasted::Pasted, pgn, properties, sgf},
    found::Found,
    typed::is_blank,
};
use crate::rules::Position;

/// How to read one text input.
#[derive(Debug)]
pub(super) struct Syntax {
    format: Format,
    start: Position,
    layout: Option<Layout>,
    pasted: Pasted,
}

impl Syntax {
    /// Also returns the length of the heading, which holds no record.
    pub(super) fn new(
        format: Format,
        window: &str,
        start: Position,
        columns: &[String],
    ) -> Result<(Syntax, usize), ReadErrorKind> {
        if format == Format::Json && !window.is_empty() {
            json::check_readable(window)?;
        }
        let layout =
            (format == Format::Csv && !window.is_empty()).then(|| Layout::find(window, start, columns)).transpose()?;
        let heading = layout.as_ref().map_or(0, |layout| layout.heading_length);
        let sample = if matches!(format, Format::Transcript | Format::Obf) { window } else { "" };
        Ok((Syntax { format, start, layout, pasted: Pasted::new(sample, start) }, heading))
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
            _ => self.pasted.read(window),
        }
    }

    /// What is to be said of the input as a whole.
    pub(super) fn note(&self) -> Option<&str> {
        self.layout.as_ref()?.note.as_deref()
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
