//! Files of games and positions: transcripts, CSV, WTHOR, GGF, PGN, SGF, OBF and Othello Quest's JSON.
//!
//! A [`Reader`] recognises the format and yields one checked [`Record`] at a time. A [`Writer`]
//! turns records into any format and tells what that format could not hold.
//!
//! ```
//! use othello::records::{Format, Reader, Writer};
//!
//! let pgn = "[Black \"Ada\"]\n[White \"Bo\"]\n1. F5 D6 2. C3 *";
//! let mut writer = Writer::new(Format::Transcript);
//! for record in Reader::from_bytes(pgn.as_bytes()) {
//!     let record = record?;
//!     assert_eq!(record.black(), Some("Ada"));
//!     writer.write(&record)?;
//! }
//! assert_eq!(writer.omissions().to_string(), "the players (1 record)");
//! assert_eq!(writer.finish(), b"f5d6c3\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod bytes;
#[cfg(feature = "database")]
mod database;
mod dates;
mod decode;
mod detect;
#[cfg(feature = "encodings")]
mod encoding;
mod error;
mod fen;
mod fields;
#[cfg(feature = "std")]
mod files;
#[cfg(feature = "std")]
mod folder;
mod format;
mod formats;
mod lines;
mod marks;
mod names;
mod omission;
mod problem;
mod reader;
mod record;
#[cfg(feature = "std")]
mod replacing;
mod result;
#[cfg(feature = "std")]
mod saving;
mod text;
mod time_control;
mod tree;
mod words;
mod writer;

#[cfg(feature = "database")]
pub use database::{Database, Query, Results};
#[cfg(feature = "encodings")]
pub use encoding::{Encoding, ParseEncodingError};
pub use error::{ReadError, ReadErrorKind, WriteError};
pub use format::{Format, ParseFormatError};
pub use formats::csv_cells::CsvCell;
pub use marks::{Mark, ParseMarkError};
pub use names::WthorNames;
pub use omission::{Omission, Omissions};
pub use problem::{ParseProblemError, Problem};
pub use reader::Reader;
pub use record::Record;
#[cfg(feature = "std")]
pub use replacing::Replace;
pub use result::{GameResult, ParseResultError};
#[cfg(feature = "std")]
pub use saving::{RecordFile, SaveError, save};
pub use tree::Node;
#[cfg(feature = "std")]
pub(crate) use words::short_name;
pub use writer::Writer;

/// The most text that one record may have. A game with every move annotated has about 2 KiB.
pub const MAX_RECORD_BYTES: usize = 256 << 10;
/// How deep the variations of an SGF or PGN game may nest.
pub const MAX_NESTING: usize = 256;
/// The most tags that one record may have, and the most columns of a CSV file.
pub const MAX_TAGS: usize = 256;
