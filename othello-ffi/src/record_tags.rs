//! A record's tags and comments.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::records::Record;

use crate::{
    codes::othello_error,
    failure::{Failure, Result},
    pointers::{produce, produce_text, read_text, required},
    record::{othello_record, store},
};

fn check_ply(record: &Record, ply: usize) -> Result {
    if ply < record.game().moves().len() { Ok(()) } else { Err(Failure::out_of_range("ply of this game", ply)) }
}

/// How many tags it has.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_record_get_tag_count(
    record: Option<&othello_record>,
    out: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    produce(out, || Ok(required(record)?.0.tags().len()))
}

/// Writes the name of a tag. They count from 0, in the file's order.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_get_tag_name(
    record: Option<&othello_record>,
    index: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let name = || Ok(required(record)?.0.tags().nth(index).ok_or_else(|| Failure::out_of_range("tag index", index))?.0);
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, name) }
}

/// Writes the value of a tag. In every format they have the names of PGN, such as `Event` and `Date`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_get_tag(
    record: Option<&othello_record>,
    name: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe {
        produce_text(buffer, capacity, needed, || Ok(required(record)?.0.tag(read_text(name)?).unwrap_or_default()))
    }
}

/// Adds or replaces a tag. An empty value removes it.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_set_tag(
    record: Option<&mut othello_record>,
    name: *const c_char,
    value: *const c_char,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { store(record, value, |record, value| read_text(name).map(|name| record.set_tag(name, value))) }
}

/// Writes the comment on the move at index `ply` of `othello_game_get_moves`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_get_comment(
    record: Option<&othello_record>,
    ply: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let comment = || {
        let record = &required(record)?.0;
        check_ply(record, ply).map(|()| record.comment(ply).unwrap_or_default())
    };
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, comment) }
}

/// Comments on the move at index `ply`. An empty comment removes it.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_record_set_comment(
    record: Option<&mut othello_record>,
    ply: usize,
    comment: *const c_char,
) -> othello_error {
    let set = |record: &mut Record, comment: &str| {
        check_ply(record, ply)?;
        record.set_comment(ply, comment);
        Ok(())
    };
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { store(record, comment, set) }
}
