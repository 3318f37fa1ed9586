//! Writing files of games.

use std::{
    ffi::{c_char, c_void},
    mem::MaybeUninit,
};

use engine::records::{self, Format, Record, Writer};

use crate::{
    codes::othello_error,
    failure::guard,
    file_format::{FILE_FORMATS, othello_file_format},
    pointers::{Buffer, produce, produce_text, read_path, required},
    record::othello_record,
};

/// Collects records in memory, and turns them into one file.
pub struct othello_writer {
    format: Format,
    records: Vec<Record>,
    /// Has seen every record, so that refusals and omissions are known before anything is saved.
    trial: Writer,
}

/// A writer with no records.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_writer_new(
    format: othello_file_format,
    out: Option<&mut MaybeUninit<Box<othello_writer>>>,
) -> othello_error {
    produce(out, || {
        let format = FILE_FORMATS.read(format)?;
        Ok(Box::new(othello_writer { format, records: Vec::new(), trial: Writer::new(format) }))
    })
}

/// Frees a writer. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_writer_free(writer: Option<Box<othello_writer>>) {
    drop(writer);
}

/// Adds a copy of a record. If the format cannot hold its game, more records may still follow.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_writer_add(
    writer: Option<&mut othello_writer>,
    record: Option<&othello_record>,
) -> othello_error {
    guard(|| {
        let (writer, record) = (required(writer)?, &required(record)?.0);
        writer.records.try_reserve(1).map_err(|_| engine::ErrorCode::OutOfMemory)?;
        writer.trial.write(record)?;
        writer.trial.take_output();
        writer.records.push(record.clone());
        Ok(())
    })
}

/// Writes what the format does not keep, such as `the players (12 records)`; empty if it keeps all.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_writer_format_omissions(
    writer: Option<&othello_writer>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(required(writer)?.trial.omissions())) }
}

/// The bytes of the file, with no NUL added. WTHOR keeps names in lists of their own, which only
/// `othello_writer_save` writes.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_writer_get_bytes(
    writer: Option<&othello_writer>,
    bytes: *mut c_void,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    guard(|| {
        // SAFETY: the header has the caller vouch for these pointers.
        let buffer = unsafe { Buffer::new(bytes.cast::<u8>(), capacity, Some(required(count)?)) }?;
        let writer = required(writer)?;
        let mut file = Writer::new(writer.format);
        writer.records.iter().try_for_each(|record| file.write(record))?;
        buffer.fill(file.finish().into_iter())
    })
}

/// Writes the file, all at once or not at all. New WTHOR names go to lists beside it.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_writer_save(writer: Option<&othello_writer>, path: *const c_char) -> othello_error {
    guard(|| {
        let writer = required(writer)?;
        // SAFETY: the header has the caller vouch for these pointers.
        records::save(unsafe { read_path(path) }?, writer.format, &writer.records)?;
        Ok(())
    })
}
