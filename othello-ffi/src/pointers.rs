//! Reading and writing the caller's memory.

use core::{
    ffi::{CStr, c_char},
    fmt::{self, Write},
    mem::MaybeUninit,
    slice,
};

use engine::ErrorCode;

use crate::{
    codes::{OTHELLO_ERROR_SHORT_BUFFER, OTHELLO_ERROR_UTF8, othello_error},
    failure::{Failure, Result, guard},
};

pub(crate) fn required<T>(pointer: Option<T>) -> Result<T> {
    pointer.ok_or_else(Failure::null)
}

/// The body of a function with one output. `work` runs only if there is somewhere to put its value.
pub(crate) fn produce<T>(out: Option<&mut MaybeUninit<T>>, work: impl FnOnce() -> Result<T>) -> othello_error {
    guard(|| {
        required(out)?.write(work()?);
        Ok(())
    })
}

pub(crate) fn write_if_wanted<T>(out: Option<&mut MaybeUninit<T>>, value: T) {
    if let Some(out) = out {
        out.write(value);
    }
}

/// `text` must be null or end in a NUL, and last for `'a`.
pub(crate) unsafe fn read_text<'a>(text: *const c_char) -> Result<&'a str> {
    if text.is_null() {
        return Err(Failure::null());
    }
    // SAFETY: this function's contract.
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|error| Failure::of_c(OTHELLO_ERROR_UTF8, Some(&error)))
}

/// `path` must be as for [`read_text`].
#[cfg(feature = "std")]
pub(crate) unsafe fn read_path<'a>(path: *const c_char) -> Result<&'a str> {
    crate::library::require_system("files")?;
    // SAFETY: this function's contract.
    unsafe { read_text(path) }
}

/// `bytes` must be null or point to `size` bytes that last for `'a`.
#[cfg(feature = "std")]
pub(crate) unsafe fn read_bytes<'a>(bytes: *const core::ffi::c_void, size: usize) -> Result<&'a [u8]> {
    // SAFETY: this function's contract.
    unsafe { read_list(bytes.cast(), size) }
}

/// `items` must be null or point to `length` items that last for `'a`.
#[cfg(feature = "std")]
pub(crate) unsafe fn read_list<'a, T>(items: *const T, length: usize) -> Result<&'a [T]> {
    match length {
        0 => Ok(&[]),
        _ if items.is_null() => Err(Failure::null()),
        _ if length > isize::MAX as usize / size_of::<T>() => Err(Failure::out_of_range("size", length)),
        // SAFETY: this function's contract.
        _ => Ok(unsafe { slice::from_raw_parts(items, length) }),
    }
}

/// An array that the caller offers for output, and where to report the length that it needs.
pub(crate) struct Buffer<'a, T> {
    start: *mut MaybeUninit<T>,
    capacity: usize,
    needed: Option<&'a mut MaybeUninit<usize>>,
}

impl<'a, T> Buffer<'a, T> {
    /// `start` must be null or have room for `capacity` items, which nothing else uses during `'a`.
    pub(crate) unsafe fn new(
        start: *mut T,
        capacity: usize,
        needed: Option<&'a mut MaybeUninit<usize>>,
    ) -> Result<Self> {
        if start.is_null() && capacity > 0 {
            return Err(Failure::null());
        }
        Ok(Buffer { start: start.cast(), capacity, needed })
    }

    /// Reports `length`, and fails unless that many items fit.
    pub(crate) fn reserve(&mut self, length: usize) -> Result<&mut [MaybeUninit<T>]> {
        write_if_wanted(self.needed.as_deref_mut(), length);
        if length > self.capacity {
            let detail = format_args!("the buffer holds {}, and {length} are needed", self.capacity);
            return Err(Failure::of_c(OTHELLO_ERROR_SHORT_BUFFER, Some(&detail)));
        }
        // SAFETY: `length` is within the capacity promised to `new`, so above 0 the pointer is not null.
        Ok(if length == 0 { &mut [] } else { unsafe { slice::from_raw_parts_mut(self.start, length) } })
    }

    pub(crate) fn fill(mut self, items: impl ExactSizeIterator<Item = T>) -> Result {
        for (slot, item) in self.reserve(items.len())?.iter_mut().zip(items) {
            slot.write(item);
        }
        Ok(())
    }
}

/// The body of a function that gives a list. `items` must be as for [`Buffer::new`].
pub(crate) unsafe fn produce_list<T, I: ExactSizeIterator<Item = T>>(
    items: *mut T,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    work: impl FnOnce() -> Result<I>,
) -> othello_error {
    // SAFETY: this function's contract.
    guard(|| unsafe { Buffer::new(items, capacity, Some(required(count)?)) }?.fill(work()?))
}

/// Counts bytes, and stores those that it has slots for.
struct Cursor<'a> {
    slots: &'a mut [MaybeUninit<c_char>],
    length: usize,
}

impl Write for Cursor<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for (slot, byte) in self.slots.iter_mut().skip(self.length).zip(text.bytes()) {
            slot.write(byte as c_char);
        }
        self.length += text.len();
        Ok(())
    }
}

/// The body of a function that gives text. `buffer` must be as for [`Buffer::new`].
pub(crate) unsafe fn produce_text<T: fmt::Display>(
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
    work: impl FnOnce() -> Result<T>,
) -> othello_error {
    guard(|| {
        // SAFETY: this function's contract.
        let mut buffer = unsafe { Buffer::new(buffer, capacity, needed) }?;
        let text = work()?;
        let write = |slots: &mut [MaybeUninit<c_char>]| {
            let mut cursor = Cursor { slots, length: 0 };
            write!(cursor, "{text}\0").map(|()| cursor.length).map_err(|_| Failure::from(ErrorCode::Internal))
        };
        // Measured first, so that a short buffer stays untouched.
        write(buffer.reserve(write(&mut [])?)?).map(drop)
    })
}

/// Text for an array in a struct. It always ends in a NUL.
pub(crate) const fn text_field<const N: usize>(text: &str) -> [c_char; N] {
    let (mut field, mut index) = ([0; N], 0);
    while index < text.len() && index + 1 < N {
        field[index] = text.as_bytes()[index] as c_char;
        index += 1;
    }
    field
}
