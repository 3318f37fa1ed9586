//! The formats of game files as numbers.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::records::Format;

use crate::{
    codes::othello_error,
    numbering::Numbering,
    pointers::{produce, produce_text, read_text},
};

/// One of the `OTHELLO_FILE_` numbers. Those below 16 are both recognised and written.
pub type othello_file_format = i32;
/// One game a line, such as `f5d6c3`.
pub const OTHELLO_FILE_TRANSCRIPT: othello_file_format = 1;
/// A table with a column of transcripts.
pub const OTHELLO_FILE_CSV: othello_file_format = 2;
/// The binary files of the French federation's database.
pub const OTHELLO_FILE_WTHOR: othello_file_format = 3;
/// The format of the GGS server and of NBoard.
pub const OTHELLO_FILE_GGF: othello_file_format = 4;
/// Tags and numbered moves, as in chess.
pub const OTHELLO_FILE_PGN: othello_file_format = 5;
/// Smart Game Format.
pub const OTHELLO_FILE_SGF: othello_file_format = 6;
/// One position a line, with the scores of its moves.
pub const OTHELLO_FILE_OBF: othello_file_format = 7;
/// The games of Othello Quest. It is only read.
pub const OTHELLO_FILE_JSON: othello_file_format = 16;
/// SGF with squares written as `f5`, the only form that Edax loads. It is recognised as SGF.
pub const OTHELLO_FILE_EDAX_SGF: othello_file_format = 17;

pub(crate) const FILE_FORMATS: Numbering<Format> = Numbering {
    what: "file format",
    pairs: &[
        (Format::Transcript, OTHELLO_FILE_TRANSCRIPT),
        (Format::Csv, OTHELLO_FILE_CSV),
        (Format::Wthor, OTHELLO_FILE_WTHOR),
        (Format::Ggf, OTHELLO_FILE_GGF),
        (Format::Pgn, OTHELLO_FILE_PGN),
        (Format::Sgf, OTHELLO_FILE_SGF),
        (Format::Obf, OTHELLO_FILE_OBF),
        (Format::Json, OTHELLO_FILE_JSON),
        (Format::EdaxSgf, OTHELLO_FILE_EDAX_SGF),
    ],
};

/// Reads a format's name or extension, such as `wthor` or `WTB`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_file_format_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_file_format>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(FILE_FORMATS.number(unsafe { read_text(text) }?.parse::<Format>()?)))
}

/// Writes a format's name, such as `wthor`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_file_format_get_name(
    format: othello_file_format,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || FILE_FORMATS.read(format)) }
}

/// Writes the usual end of a file's name, such as `wtb`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_file_format_get_extension(
    format: othello_file_format,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || FILE_FORMATS.read(format).map(Format::extension)) }
}
