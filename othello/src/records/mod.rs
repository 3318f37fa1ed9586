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
//!
#![doc = include_str!("formats.md")]

mod anti;
mod builder;
mod bytes;
#[cfg(feature = "database")]
mod database;
mod dates;
mod detect;
#[cfg_attr(not(feature = "encodings"), path = "utf8_only.rs")]
mod encoding;
mod error;
mod facts;
mod fen;
#[cfg(feature = "std")]
mod folder;
mod format;
mod formats;
mod found;
mod limits;
mod marks;
#[cfg(feature = "std")]
mod name_files;
mod names;
mod node;
mod notes;
mod omission;
#[cfg(feature = "std")]
mod open;
mod problem;
mod reader;
mod record;
#[cfg(feature = "std")]
mod replacing;
mod result;
mod role;
#[cfg(feature = "std")]
mod saving;
mod syntax;
mod text_input;
mod time_control;
mod tree;
mod typed;
mod variations;
mod vocabulary;
mod window;
mod writer;

#[cfg(all(feature = "database", feature = "translation"))]
pub(crate) use database::spellings;
#[cfg(feature = "database")]
pub use database::{Database, Query, Results};
#[cfg(feature = "encodings")]
pub use encoding::{Encoding, ParseEncodingError};
pub use error::{ReadError, ReadErrorKind, WriteError};
pub use format::{Format, ParseFormatError};
pub use formats::csv_cells::CsvCell;
pub use limits::{MAX_NESTING, MAX_RECORD_BYTES, MAX_TAGS};
pub use marks::{Mark, ParseMarkError};
pub use names::WthorNames;
pub use node::Node;
pub use omission::{Omission, Omissions};
pub use problem::{ParseProblemError, Problem};
pub use reader::Reader;
pub use record::Record;
#[cfg(feature = "std")]
pub use replacing::Replace;
pub use result::{GameResult, ParseResultError};
#[cfg(feature = "std")]
pub use saving::{RecordFile, SaveError, save};
#[cfg(feature = "std")]
pub(crate) use typed::short_name;
pub use writer::Writer;
