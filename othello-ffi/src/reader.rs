//! Reading files of games.

use std::{
    ffi::{c_char, c_void},
    mem::MaybeUninit,
    path::Path,
    ptr,
};

use engine::{
    ErrorCode,
    records::{Reader, WthorNames},
};

use crate::{
    codes::othello_error,
    failure::Result,
    file_format::{FILE_FORMATS, othello_file_format},
    options::{Options, read_options},
    pointers::{produce, produce_text, read_bytes, read_path, read_text, required},
    position::{othello_position, read_position},
    record::othello_record,
};

/// Reads records one at a time, in any format, and checks every move.
pub struct othello_reader(Reader<'static>);

/// How to read. The defaults suit nearly every file.
#[repr(C)]
pub struct othello_reader_options {
    /// `sizeof(othello_reader_options)`.
    pub size: u32,
    /// Takes the input to be in this format. By default it is recognised from the content.
    pub format: othello_file_format,
    /// Where the games of a text format start, unless they say so themselves.
    pub start: *const othello_position,
    /// The heading of the CSV column that has the moves.
    pub column: *const c_char,
    /// The bytes of WTHOR's list of players. A file that is opened finds its lists beside it.
    pub players: *const c_void,
    /// How many bytes `players` has.
    pub players_size: usize,
    /// The bytes of WTHOR's list of tournaments.
    pub tournaments: *const c_void,
    /// How many bytes `tournaments` has.
    pub tournaments_size: usize,
    /// The encoding of text without a byte-order mark, such as `shift_jis`. By default it is recognised.
    pub encoding: *const c_char,
}

// SAFETY: it holds only integers and pointers that may be null.
unsafe impl Options for othello_reader_options {}

#[cfg(feature = "encodings")]
fn with_encoding(reader: Reader<'static>, name: &str) -> Result<Reader<'static>> {
    Ok(reader.with_encoding(name.parse()?))
}

#[cfg(not(feature = "encodings"))]
fn with_encoding(_: Reader<'static>, _: &str) -> Result<Reader<'static>> {
    Err(crate::failure::Failure::new(ErrorCode::Unsupported, "this build lacks the encodings feature"))
}

impl othello_reader_options {
    /// The pointers in `self` must be null or valid.
    unsafe fn apply(&self, mut reader: Reader<'static>) -> Result<Box<othello_reader>> {
        if self.format != 0 {
            reader = reader.with_format(FILE_FORMATS.read(self.format)?);
        }
        if !self.encoding.is_null() {
            // SAFETY: this function's contract.
            reader = with_encoding(reader, unsafe { read_text(self.encoding) }?)?;
        }
        // SAFETY: this function's contract.
        let (start, column, players, tournaments) = unsafe {
            let column = (!self.column.is_null()).then(|| read_text(self.column)).transpose()?;
            let players = read_bytes(self.players, self.players_size)?;
            (self.start.as_ref(), column, players, read_bytes(self.tournaments, self.tournaments_size)?)
        };
        if start.is_some() {
            reader = reader.with_start(read_position(start)?);
        }
        if let Some(column) = column {
            reader = reader.with_column(column);
        }
        let mut names = None;
        if !players.is_empty() {
            names = Some(WthorNames::new().with_players(players)?);
        }
        if !tournaments.is_empty() {
            names = Some(names.unwrap_or_default().with_tournaments(tournaments)?);
        }
        let reader = if let Some(names) = names { reader.with_names(names) } else { reader };
        Ok(Box::new(othello_reader(reader)))
    }
}

/// How far a reader has come.
#[repr(C)]
pub struct othello_reader_state {
    /// The number of the last record read, counted from 1 with the bad ones.
    pub record_number: u64,
    /// How many bytes have been taken in, for showing progress.
    pub bytes_read: u64,
    /// The input's format, or `OTHELLO_NONE` if it has none.
    pub format: othello_file_format,
}

/// A reader of a copy of `size` bytes. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_reader_new(
    bytes: *const c_void,
    size: usize,
    options: *const othello_reader_options,
    out: Option<&mut MaybeUninit<Box<othello_reader>>>,
) -> othello_error {
    produce(out, || {
        let mut copy = Vec::new();
        // SAFETY: the header has the caller vouch for these pointers.
        let (bytes, options) = unsafe { (read_bytes(bytes, size)?, read_options(options)?) };
        copy.try_reserve_exact(size).map_err(|_| ErrorCode::OutOfMemory)?;
        copy.extend_from_slice(bytes);
        // SAFETY: the header has the caller vouch for these pointers.
        unsafe { options.apply(Reader::from_bytes(copy)) }
    })
}

/// A reader of a file of any size, which stays open until the reader is freed. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_reader_open(
    path: *const c_char,
    options: *const othello_reader_options,
    out: Option<&mut MaybeUninit<Box<othello_reader>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || unsafe { read_options(options)?.apply(Reader::open(read_path(path)?)?) })
}

/// A reader of `path_count` files and folders, one after another and each file in its own format. A folder
/// stands for the game files in and below it, in the order of their names. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_reader_open_all(
    paths: *const *const c_char,
    path_count: usize,
    options: *const othello_reader_options,
    out: Option<&mut MaybeUninit<Box<othello_reader>>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        unsafe {
            let path = |index| read_path(*required(paths.wrapping_add(index).as_ref())?);
            let paths = (0..path_count).map(path).collect::<Result<Vec<_>>>()?;
            read_options(options)?.apply(Reader::open_all(paths)?)
        }
    })
}

/// Writes the path of the file that the last record or error came from. It is empty for bytes.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_reader_get_path(
    reader: Option<&othello_reader>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let path = || Ok(required(reader)?.0.path().map(Path::to_string_lossy).unwrap_or_default());
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, path) }
}

/// Frees a reader. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_reader_free(reader: Option<Box<othello_reader>>) {
    drop(reader);
}

/// The next record, or null at the end. A bad record gives an error and, unlike other failures,
/// moves the reader on: call again for the record after it. `othello_error_get_fields` says where it is bad.
///
/// Ownership: the caller frees `*out`. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_reader_next(
    reader: Option<&mut othello_reader>,
    out: Option<&mut MaybeUninit<*mut othello_record>>,
) -> othello_error {
    produce(out, || {
        let next = required(reader)?.0.next().transpose()?;
        Ok(next.map_or(ptr::null_mut(), |record| Box::into_raw(Box::new(othello_record(record)))))
    })
}

/// How far it has come. Before the first record, this reads ahead to learn the format.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_reader_get_state(
    reader: Option<&mut othello_reader>,
    out: Option<&mut MaybeUninit<othello_reader_state>>,
) -> othello_error {
    produce(out, || {
        let reader = &mut required(reader)?.0;
        Ok(othello_reader_state {
            format: FILE_FORMATS.number(reader.format()),
            record_number: reader.record_number(),
            bytes_read: reader.bytes_read(),
        })
    })
}
