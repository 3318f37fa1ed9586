//! The particulars of a thread's last failure.

use std::{
    ffi::c_char,
    mem::{MaybeUninit, offset_of},
};

use engine::Move;

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    failure::last,
    moves::{move_number, othello_move},
    pointers::produce,
};

/// Where a failure lies. A field that does not apply is `OTHELLO_NONE`.
#[repr(C)]
pub struct othello_error_fields {
    /// How many of the struct's first bytes this library filled in.
    pub size: u32,
    /// The square of the move at fault.
    pub square: othello_move,
    /// Which move of a transcript or a record is at fault, from 1.
    pub move_number: i64,
    /// Which record is at fault, from 1.
    pub record: i64,
    /// The line of the fault in a text file, from 1.
    pub line: i64,
    /// The byte of the fault in a binary file, from 0.
    pub offset: i64,
    /// Room for later fields. It is zero.
    pub reserved: [u32; 8],
}

/// The particulars of this thread's last failure, such as `move 3: a1 would flip nothing`. Never
/// null; empty before the first failure. Not on bare metal.
///
/// Ownership: the library's, until this thread's next failure. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_error_get_detail() -> *const c_char {
    last::DETAIL.with(|detail| detail.as_ptr().cast_const().cast())
}

/// Where this thread's last failure lies. Not on bare metal.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_error_get_fields(out: Option<&mut MaybeUninit<othello_error_fields>>) -> othello_error {
    produce(out, || {
        let place = last::PLACE.get();
        let [number, record, line, offset] =
            [place.move_number.map(|number| number as u64), place.record, place.line, place.offset]
                .map(|field| field.map_or(OTHELLO_NONE.into(), u64::cast_signed));
        Ok(othello_error_fields {
            size: offset_of!(othello_error_fields, reserved) as u32,
            reserved: [0; _],
            square: move_number(place.square.map(Move::Place)),
            move_number: number,
            record,
            line,
            offset,
        })
    })
}
