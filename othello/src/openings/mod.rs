//! The names of openings, and books of their moves.

#[cfg(feature = "alloc")]
mod book;
#[cfg(feature = "alloc")]
mod book_file;
#[cfg(feature = "std")]
mod builder;
#[cfg(feature = "std")]
mod growth;
mod names;

#[cfg(feature = "alloc")]
pub use book::{Book, BookMove};
#[cfg(feature = "alloc")]
pub use book_file::BookError;
#[cfg(feature = "std")]
pub use builder::BookBuilder;
#[cfg(feature = "database")]
pub(crate) use names::NamedPositions;
pub use names::{Opening, ParseOpeningError};
