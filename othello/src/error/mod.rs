//! The one error that every language reports.

mod causes;
mod code;
#[cfg(feature = "translation")]
mod text;

#[cfg(feature = "alloc")]
use alloc::{boxed::Box, string::ToString};
use core::fmt;

pub use code::ErrorCode;

use crate::board::Square;

/// Why something was refused: a stable [code](ErrorCode), a message, and the fields that say where.
/// Every other error of the crate converts into it.
///
/// ```
/// use othello::{Error, ErrorCode, Game, Square};
///
/// let error = Error::from("f5d6a1".parse::<Game>().unwrap_err());
/// assert_eq!((error.code(), error.square(), error.move_number()), (ErrorCode::FlipsNothing, Some(Square::A1), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    pub(crate) code: ErrorCode,
    pub(crate) square: Option<Square>,
    pub(crate) move_number: Option<usize>,
    pub(crate) game: Option<usize>,
    pub(crate) record: Option<u64>,
    pub(crate) line: Option<u64>,
    pub(crate) offset: Option<u64>,
    #[cfg(feature = "alloc")]
    pub(crate) file: Option<Box<str>>,
    #[cfg(feature = "alloc")]
    pub(crate) message: Box<str>,
}

impl Error {
    /// An error without fields. A build without `alloc` shows the code's meaning in place of the message.
    #[cfg_attr(not(feature = "alloc"), expect(unused_variables))]
    pub fn new(code: ErrorCode, message: impl fmt::Display) -> Error {
        Error {
            code,
            square: None,
            move_number: None,
            game: None,
            record: None,
            line: None,
            offset: None,
            #[cfg(feature = "alloc")]
            file: None,
            #[cfg(feature = "alloc")]
            message: message.to_string().into(),
        }
    }

    /// The same with a place, for bindings that keep an error as a plain value. It is not part of the stable interface.
    #[doc(hidden)]
    #[must_use]
    pub fn at(self, square: Option<Square>, [move_number, line, record]: [Option<u64>; 3]) -> Error {
        Error { square, move_number: move_number.map(|number| number as usize), line, record, ..self }
    }

    /// What kind of error it is.
    pub const fn code(&self) -> ErrorCode {
        self.code
    }

    /// The square of the move at fault.
    pub const fn square(&self) -> Option<Square> {
        self.square
    }

    /// Which move of a transcript or a record is at fault, counted from 1.
    pub const fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    /// Which game of a batch or an arena is at fault, counted from 0.
    pub const fn game(&self) -> Option<usize> {
        self.game
    }

    /// Which record is at fault, counted from 1.
    pub const fn record(&self) -> Option<u64> {
        self.record
    }

    /// The line of the fault in a text file, counted from 1.
    pub const fn line(&self) -> Option<u64> {
        self.line
    }

    /// The byte of the fault in a binary file, counted from 0.
    pub const fn offset(&self) -> Option<u64> {
        self.offset
    }

    /// The path of the file at fault, where several are read.
    #[cfg(feature = "alloc")]
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }
}

/// An error with nothing to say but the code's meaning.
impl From<ErrorCode> for Error {
    fn from(code: ErrorCode) -> Error {
        Error::new(code, code.meaning())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        #[cfg(feature = "alloc")]
        return f.write_str(&self.message);
        #[cfg(not(feature = "alloc"))]
        f.write_str(self.code.meaning())
    }
}

impl core::error::Error for Error {}
