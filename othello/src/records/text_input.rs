//! Reads the records of one input in a text format, and finds the line of each fault.

use alloc::{format, vec::Vec};

use super::{
    MAX_RECORD_BYTES, ReadError, ReadErrorKind, Record,
    bytes::Bytes,
    found::{Fault, Found},
    syntax::Syntax,
    window::Window,
};

pub(super) struct TextInput {
    window: Window,
    syntax: Syntax,
    in_large_record: bool,
    /// The topics of the notes so far.
    said: Vec<&'static str>,
}

impl TextInput {
    pub(super) fn new(window: Window, syntax: Syntax) -> TextInput {
        TextInput { window, syntax, in_large_record: false, said: Vec::new() }
    }

    pub(super) fn next(&mut self, bytes: &mut Bytes<'_>, records: &mut u64) -> Option<Result<Record, ReadError>> {
        loop {
            let window = Some(self.window.text(bytes)).filter(|window| !window.is_empty())?;
            if self.in_large_record {
                let next = self.syntax.next_record(window);
                // The start of the next record may be cut by the window's end.
                let passed = next.unwrap_or(window.floor_char_boundary(MAX_RECORD_BYTES));
                self.in_large_record = next.is_none();
                self.window.advance(passed);
                continue;
            }
            let (mut length, mut found) = self.syntax.read(window);
            if length > MAX_RECORD_BYTES {
                (length, found) = (window.floor_char_boundary(MAX_RECORD_BYTES), Found::fault(ReadErrorKind::TooLarge));
                self.in_large_record = true;
            }
            if let Found::Record(Ok(record)) = &mut found {
                let is_garbled = window[..length].contains(char::REPLACEMENT_CHARACTER);
                self.add_notes(record, is_garbled);
            }
            *records += u64::from(matches!(found, Found::Record(_)));
            let locate = |record, fault: Fault| ReadError {
                record,
                line: Some(self.window.line_at(fault.at)),
                move_number: fault.move_number,
                ..fault.kind.into()
            };
            let item = match found {
                Found::Nothing => None,
                Found::Record(record) => Some(record.map_err(|fault| locate(Some(*records), fault))),
                Found::Stray(fault) => Some(Err(locate(None, fault))),
            };
            self.window.advance(length);
            if item.is_some() {
                return item;
            }
        }
    }

    fn add_notes(&mut self, record: &mut Record, is_garbled: bool) {
        let is_new = |topic| !self.said.contains(&topic);
        let guess = self.window.decoder.guess.filter(|_| is_new("guess"));
        let notes = [
            ("columns", self.syntax.note().filter(|_| is_new("columns")).map(Into::into)),
            ("guess", guess.map(|name| format!("the text is read as {name}: if names look wrong, name its encoding"))),
            (
                "bytes",
                is_garbled.then(|| "some bytes are no text: name the encoding, or save the file as UTF-8".into()),
            ),
        ];
        record.notes.0.extend(notes.into_iter().filter_map(|(topic, note)| Some((Some(topic), note?))));
        record.notes.drop_repeats(&mut self.said);
    }
}
