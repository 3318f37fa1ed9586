//! Game files, which need no weights.

mod reading;
mod writing;

use macros::{export, value};
pub(crate) use reading::ReadOptions;
pub(crate) use writing::{Omission, omissions};

use crate::values::mirror;

/// A format of game files.
#[value]
#[derive(Clone, Copy)]
pub enum Format {
    /// One game a line, such as `f5d6c3`.
    Transcript,
    Csv,
    /// The binary format of the French federation's archive.
    Wthor,
    Ggf,
    Pgn,
    Sgf,
    /// Positions with their scores.
    Obf,
    /// The JSON of Othello Quest, which is only read.
    Json,
    /// SGF with moves as Edax reads them, which is only written.
    EdaxSgf,
}
mirror!(Format = engine::records::Format: Transcript, Csv, Wthor, Ggf, Pgn, Sgf, Obf, Json, EdaxSgf);

/// The usual end of a file's name, without the dot.
#[export]
pub fn file_extension(format: Format) -> String {
    engine::records::Format::from(format).extension().into()
}
