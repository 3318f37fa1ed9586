use alloc::{borrow::Cow, string::String, vec::Vec};
use core::{fmt, iter::FusedIterator, str::FromStr};

#[cfg(feature = "std")]
use super::folder::Files;
use super::{
    Format, ReadError, ReadErrorKind, Record, WthorNames,
    bytes::Bytes,
    detect,
    encoding::{Decoder, Encoding},
    formats::wthor,
    syntax::Syntax,
    text_input::TextInput,
    window::Window,
};
use crate::rules::Position;

/// Reads the records of an input one at a time, in constant memory, and checks every move.
///
/// A bad record gives an error, and reading goes on with the next. Give any options before the
/// first record or call of [`format`](Self::format); later they have no effect.
///
/// ```
/// use othello::records::Reader;
///
/// let mut reader = Reader::from_bytes("f5d6c3\nf5a1\nE6 F4\n".as_bytes());
/// assert_eq!(reader.next().unwrap()?.game().moves().len(), 3);
/// assert_eq!(reader.next().unwrap().unwrap_err().to_string(), "record 2, line 2, move 2: a1 would flip nothing");
/// assert_eq!(reader.next().unwrap()?.game().transcript().to_string(), "e6f4");
/// # Ok::<(), othello::records::ReadError>(())
/// ```
#[must_use]
pub struct Reader<'a> {
    bytes: Bytes<'a>,
    state: State,
    format: Option<Format>,
    given_format: Option<Format>,
    encoding: Option<Encoding>,
    start: Position,
    columns: Vec<String>,
    names: WthorNames,
    records: u64,
    #[cfg(feature = "std")]
    pub(super) files: Files,
}

enum State {
    Unopened,
    Text(TextInput),
    Wthor { header: wthor::Header, records_before: u64 },
    Failed(ReadError),
    Ended,
}

impl<'a> Reader<'a> {
    /// Reads bytes in memory, borrowed or owned.
    pub fn from_bytes(bytes: impl Into<Cow<'a, [u8]>>) -> Reader<'a> {
        Reader::with_bytes(Bytes::new(bytes.into()))
    }

    /// Reads a stream, which need not be buffered.
    #[cfg(feature = "std")]
    pub fn new(stream: impl std::io::Read + Send + 'a) -> Reader<'a> {
        Reader::with_bytes(Bytes::from_stream(stream))
    }

    fn with_bytes(bytes: Bytes<'a>) -> Reader<'a> {
        Reader {
            bytes,
            state: State::Unopened,
            format: None,
            given_format: None,
            encoding: None,
            start: Position::START,
            columns: Vec::new(),
            names: WthorNames::new(),
            records: 0,
            #[cfg(feature = "std")]
            files: Files::default(),
        }
    }

    /// Takes the input to be in this format, whatever it looks like.
    pub fn with_format(mut self, format: Format) -> Reader<'a> {
        if matches!(self.state, State::Unopened) {
            self.given_format = Some(format);
        }
        self
    }

    /// Decodes text that has no byte-order mark in this encoding, whatever it looks like.
    #[cfg(feature = "encodings")]
    pub fn with_encoding(mut self, encoding: Encoding) -> Reader<'a> {
        self.encoding = Some(encoding);
        self
    }

    /// Starts the games of a text format from this position, unless they give their own.
    pub fn with_start(mut self, start: Position) -> Reader<'a> {
        self.start = start;
        self
    }

    /// Says which column of a table is which: `HEADING` for the moves, or `ROLE=HEADING`. Several have
    /// commas between them, or a call each.
    ///
    /// A role is `moves`, `black`, `white`, `result`, `date`, `event` or any other heading that is
    /// understood, or `tag` for none. A column may also be given by its number, from 1.
    ///
    /// ```
    /// use othello::records::Reader;
    ///
    /// let mut reader = Reader::from_bytes(b"me,them,line\nAda,Bo,f5d6").with_column("white=me,black=2");
    /// assert_eq!(reader.next().unwrap()?.black(), Some("Bo"));
    /// # Ok::<(), othello::records::ReadError>(())
    /// ```
    pub fn with_column(mut self, heading: impl Into<String>) -> Reader<'a> {
        self.columns.push(heading.into());
        self
    }

    /// Looks up the players and tournaments of a WTHOR file in these lists.
    pub fn with_names(mut self, names: WthorNames) -> Reader<'a> {
        self.names = names;
        self
    }

    /// The input's format, or `None` if it has none, which the first item then explains. Of several
    /// files, it is that of the one being read.
    pub fn format(&mut self) -> Option<Format> {
        if matches!(self.state, State::Unopened) {
            self.state = self.begin().unwrap_or_else(|kind| State::Failed(kind.into()));
        }
        self.format
    }

    /// The number of the last record read, counted from 1 with the bad ones.
    pub const fn record_number(&self) -> u64 {
        self.records
    }

    /// How many bytes of the input have been taken in, for showing progress.
    pub fn bytes_read(&self) -> u64 {
        #[cfg(feature = "std")]
        return self.files.bytes_before + self.bytes.offset();
        #[cfg(not(feature = "std"))]
        self.bytes.offset()
    }

    pub(super) fn is_wthor(&mut self) -> bool {
        self.given_format
            .map_or_else(|| wthor::is_wthor(self.bytes.ahead(wthor::SAMPLE)), |format| format == Format::Wthor)
    }

    fn begin(&mut self) -> Result<State, ReadErrorKind> {
        self.format = self.given_format;
        #[cfg(feature = "std")]
        self.open_next_file().map_err(|error| ReadErrorKind::Io(alloc::string::ToString::to_string(&error)))?;
        if self.is_wthor() {
            self.format = Some(Format::Wthor);
            return Ok(State::Wthor { header: wthor::Header::read(&mut self.bytes)?, records_before: self.records });
        }
        let mut window = Window::new(Decoder::new(self.encoding));
        let text = window.text(&mut self.bytes);
        let format = self.format.map_or_else(|| detect::text_format(text, self.start, &self.columns), Ok)?;
        self.format = Some(format);
        let (syntax, heading) = Syntax::new(format, text, self.start, &self.columns)?;
        window.advance(heading);
        Ok(State::Text(TextInput::new(window, syntax)))
    }

    #[cfg(feature = "std")]
    fn open_next_file(&mut self) -> std::io::Result<()> {
        let Some(path) = self.files.advance(self.bytes.offset()) else { return Ok(()) };
        self.bytes = Bytes::new(Cow::default());
        self.bytes = Bytes::from_stream(std::fs::File::open(&path)?);
        if self.is_wthor() {
            self.names = WthorNames::beside(path)?;
        }
        Ok(())
    }

    /// The next item of the current input.
    fn read(&mut self) -> Option<Result<Record, ReadError>> {
        self.format();
        let item = match &mut self.state {
            State::Text(input) => input.next(&mut self.bytes, &mut self.records),
            State::Wthor { header, records_before } => {
                header.next(&mut self.bytes, &self.names, &mut self.records, *records_before)
            }
            State::Failed(error) => {
                let error = error.clone();
                self.state = State::Ended;
                Some(Err(error))
            }
            State::Unopened | State::Ended => None,
        };
        // What was read just before a failure may be cut short and still look whole.
        let Some(failure) = self.bytes.failure.take() else { return item };
        self.state = State::Ended;
        Some(Err(ReadErrorKind::Io(failure).into()))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    #[cfg(not(feature = "std"))]
    fn next(&mut self) -> Option<Self::Item> {
        self.read()
    }

    #[cfg(feature = "std")]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.read() {
                None if self.files.has_more() => self.state = State::Unopened,
                Some(Err(error)) => return Some(Err(ReadError { file: self.files.name(), ..error })),
                item => return item,
            }
        }
    }
}

impl FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("format", &self.format).field("records", &self.records).finish_non_exhaustive()
    }
}

/// Reads text that holds exactly one record, in any text format.
impl FromStr for Record {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Record, ReadError> {
        let malformed = |why: &str| ReadError::from(ReadErrorKind::Malformed(why.into()));
        let mut reader = Reader::from_bytes(text.as_bytes());
        let record = reader.next().ok_or_else(|| malformed("the text holds no record"))??;
        match reader.next().transpose()? {
            None => Ok(record),
            Some(_) => Err(malformed("the text holds more than one record")),
        }
    }
}
