use alloc::{string::String, vec::Vec};

use super::{
    Format, MAX_RECORD_BYTES, Omissions, ReadErrorKind, Record, WriteError, WthorNames,
    formats::{csv::Columns, ggf, pasted, pgn, sgf, wthor::Header},
    found::Found,
    syntax::Syntax,
};
use crate::rules::Position;

/// Turns records into the bytes of a file. Text is UTF-8.
///
/// Each record is read back as it is written, so [`omissions`](Self::omissions) lists exactly what
/// a reader will not find.
#[derive(Debug)]
pub struct Writer {
    format: Format,
    output: Vec<u8>,
    omissions: Omissions,
    names: WthorNames,
    /// These are settled by the first record.
    text: Option<(Columns, Syntax)>,
    header: Option<Header>,
}

impl Writer {
    /// A writer with nothing written yet.
    pub fn new(format: Format) -> Writer {
        let (omissions, names) = (Omissions::default(), WthorNames::new());
        Writer { format, output: Vec::new(), omissions, names, text: None, header: None }
    }

    /// Numbers WTHOR's players and tournaments by these lists, and adds new names to their ends.
    /// It has no effect after the first record.
    #[must_use]
    pub fn with_names(mut self, names: WthorNames) -> Writer {
        if self.header.is_none() {
            self.names = names;
        }
        self
    }

    /// Adds a record.
    ///
    /// ```
    /// use othello::records::{Format, Writer};
    ///
    /// let mut writer = Writer::new(Format::Csv);
    /// writer.write(&"Black: Ada\nf5d6".parse()?)?;
    /// assert_eq!(writer.finish(), b"black,white,result,start,moves,tags\nAda,,,,f5d6,\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the format cannot hold the game at all. Nothing is added, and more records may follow.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        self.write_and_read_back(record).map(drop)
    }

    /// Returns the record as a reader will find it.
    pub(super) fn write_and_read_back(&mut self, record: &Record) -> Result<Record, WriteError> {
        let kept = if self.format == Format::Wthor { self.write_wthor(record)? } else { self.write_text(record)? };
        self.omissions.compare(record, &kept);
        Ok(kept)
    }

    /// What the format has not kept so far.
    pub const fn omissions(&self) -> &Omissions {
        &self.omissions
    }

    /// The lists that belong with the WTHOR games written so far.
    pub const fn names(&self) -> &WthorNames {
        &self.names
    }

    /// Hands over the bytes that are ready, so that a large file need not be held in memory. WTHOR
    /// has none before [`finish`](Self::finish), because its header counts the games.
    pub fn take_output(&mut self) -> Vec<u8> {
        if self.format == Format::Wthor { Vec::new() } else { core::mem::take(&mut self.output) }
    }

    /// The bytes that have not been taken yet.
    pub fn finish(self) -> Vec<u8> {
        match self.format {
            Format::Wthor => self.header.unwrap_or_else(|| Header::of(&Record::default())).write(&self.output),
            Format::Csv if self.text.is_none() => Columns::default().heading().into(),
            _ => self.output,
        }
    }

    fn write_wthor(&mut self, record: &Record) -> Result<Record, WriteError> {
        if record.game().start() != Position::START {
            return Err(WriteError::StartPosition(self.format));
        }
        let header = self.header.get_or_insert_with(|| Header::of(record));
        let game = header.encode(record, &mut self.names);
        let kept = header.decode(&game, &self.names).map_err(|fault| WriteError::Unreadable(fault.kind))?;
        self.output.extend(game);
        Ok(kept)
    }

    fn write_text(&mut self, record: &Record) -> Result<Record, WriteError> {
        let (columns, syntax) = match &mut self.text {
            Some(settled) => settled,
            unsettled => {
                let columns = Columns::of(record);
                let heading = if self.format == Format::Csv { columns.heading() } else { "".into() };
                let (syntax, _) =
                    Syntax::new(self.format, &heading, Position::START, &[]).map_err(WriteError::Unreadable)?;
                self.output.extend(heading.bytes());
                unsettled.insert((columns, syntax))
            }
        };
        let text = match self.format {
            Format::Csv => columns.write(record),
            Format::Ggf => ggf::write(record),
            Format::Pgn => pgn::write(record),
            Format::Sgf | Format::EdaxSgf => sgf::write(record, self.format),
            Format::Obf => pasted::write_problem(record),
            Format::Transcript => pasted::write_transcript(record),
            Format::Json | Format::Wthor => return Err(WriteError::ReadOnly(self.format)),
        };
        if text.len() > MAX_RECORD_BYTES {
            return Err(WriteError::Unreadable(ReadErrorKind::TooLarge));
        }
        let kept = match syntax.read(&text.replace("\r\n", "\n").replace('\r', "\n")).1 {
            Found::Record(kept) => kept.map_err(|fault| fault.kind),
            Found::Nothing | Found::Stray(_) => {
                Err(ReadErrorKind::Malformed("it would not be taken for a record".into()))
            }
        };
        let kept = kept.map_err(WriteError::Unreadable)?;
        self.output.extend(text.bytes());
        Ok(kept)
    }
}

impl Record {
    /// The record as a file of its own. Use a [`Writer`] to learn what the format leaves out.
    ///
    /// ```
    /// use othello::records::{Format, Record};
    ///
    /// let record = Record::new("f5d6".parse()?);
    /// assert!(record.to_text(Format::Pgn)?.contains("1. f5 d6 *"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the format is binary, or the record is past a limit.
    pub fn to_text(&self, format: Format) -> Result<String, WriteError> {
        if format == Format::Wthor {
            return Err(WriteError::Binary(format));
        }
        let mut writer = Writer::new(format);
        writer.write(self)?;
        String::from_utf8(writer.finish()).map_err(|_| WriteError::Binary(format))
    }
}
