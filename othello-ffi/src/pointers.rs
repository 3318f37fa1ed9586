//! Reading and writing the caller's memory.

use core::{
    ffi::{CStr, c_char},
    fmt::{self, Write},
    mem::MaybeUninit,
    slice,
};

use crate::{
    codes::{OTHELLO_ERROR_INTERNAL, OTHELLO_ERROR_SHORT_BUFFER, othello_error},
    error::{Failure, Result, guard},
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
    Ok(unsafe { CStr::from_ptr(text) }.to_str()?)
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
            return Err(Failure::new(OTHELLO_ERROR_SHORT_BUFFER, detail));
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
            write!(cursor, "{text}\0").map(|()| cursor.length).map_err(|_| Failure::plain(OTHELLO_ERROR_INTERNAL))
        };
        // Measured first, so that a short buffer stays untouched.
        write(buffer.reserve(write(&mut [])?)?).map(drop)
    })
}

/// A C struct that starts with its size as a `u32`. All zeros are its defaults.
///
/// # Safety
/// Any bytes must be a valid value of it.
#[cfg(feature = "std")]
pub(crate) unsafe trait Options: Sized {
    /// Its size in the first release, which is fixed once the struct grows.
    const FIRST_SIZE: usize = size_of::<Self>();
}

/// Reads an option struct from a header of any release. Fields that the caller's lacks get their
/// defaults, and fields that ours lacks must be unset. Null gives the defaults.
///
/// `options` must be null or point to as many bytes as its size says.
#[cfg(feature = "std")]
pub(crate) unsafe fn read_options<T: Options>(options: *const T) -> Result<T> {
    /// A size beyond this was never set.
    const MOST_BYTES: usize = 1024;
    let refusal = || Failure::plain(crate::codes::OTHELLO_ERROR_OPTIONS);
    let mut known = MaybeUninit::<T>::zeroed();
    // SAFETY: reads stay within the size that the caller vouches for, and any bytes are a valid `T`.
    unsafe {
        if !options.is_null() {
            let size = options.cast::<u32>().read() as usize;
            // No struct has a size that is out of step with its alignment, and such a size would cut a field.
            if !(T::FIRST_SIZE..=MOST_BYTES).contains(&size) || !size.is_multiple_of(align_of::<T>()) {
                return Err(refusal());
            }
            let (bytes, shared) = (options.cast::<u8>(), size.min(size_of::<T>()));
            if (shared..size).any(|index| bytes.add(index).read() != 0) {
                return Err(refusal());
            }
            bytes.copy_to_nonoverlapping(known.as_mut_ptr().cast(), shared);
        }
        Ok(known.assume_init())
    }
}

/// A C switch: 0 or 1.
#[cfg(feature = "std")]
pub(crate) fn read_switch(name: &str, value: u32) -> Result<bool> {
    if value > 1 { Err(Failure::out_of_range(name, value)) } else { Ok(value == 1) }
}

/// A field that stands in for padding. Keeping it 0 leaves it free for a later option.
#[cfg(feature = "std")]
pub(crate) fn check_reserved(reserved: u32) -> Result {
    if reserved == 0 { Ok(()) } else { Err(Failure::plain(crate::codes::OTHELLO_ERROR_OPTIONS)) }
}
