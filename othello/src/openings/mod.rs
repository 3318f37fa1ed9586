//! The names of openings, books of scores, and the analysis that fills them.

#[cfg(feature = "std")]
mod analysis;
#[cfg(feature = "alloc")]
mod book;
#[cfg(feature = "alloc")]
mod book_bytes;
#[cfg(feature = "std")]
mod book_file;
#[cfg(feature = "std")]
mod builder;
#[cfg(feature = "alloc")]
mod edax;
#[cfg(feature = "alloc")]
mod findings;
#[cfg(feature = "std")]
mod growth;
#[cfg(feature = "std")]
mod job;
#[cfg(feature = "std")]
mod ledger;
#[cfg(feature = "alloc")]
mod loading;
mod names;
#[cfg(feature = "std")]
mod proof;
#[cfg(feature = "std")]
mod proof_tree;
#[cfg(feature = "std")]
mod repertoire;
#[cfg(feature = "std")]
mod workers;

#[cfg(feature = "database")]
pub(crate) use names::NamedPositions;
pub use names::{Opening, ParseOpeningError};
#[cfg(feature = "std")]
pub use {
    analysis::{Analysis, Update},
    builder::BookBuilder,
    job::{Job, JobResult},
    repertoire::{Doubt, Drill, Gap, Repertoire, Response},
    workers::{Listener, Workers},
};
#[cfg(feature = "alloc")]
pub use {
    book::BookMove,
    book_bytes::{Book, BookError},
};
