//! Reading the caller's option structs.

use std::mem::MaybeUninit;

use crate::{
    codes::OTHELLO_ERROR_OPTIONS,
    failure::{Failure, Result},
};

/// A C struct that starts with its size as a `u32`. All zeros are its defaults.
///
/// # Safety
/// Any bytes must be a valid value of it.
pub(crate) unsafe trait Options: Sized {
    /// The smallest size that a header of this soname gave it. A struct that grows must state it.
    const LEAST_SIZE: usize = size_of::<Self>();
}

/// Reads an option struct from a header of any release. Fields that the caller's lacks get their
/// defaults, and fields that ours lacks must be unset. Null gives the defaults.
///
/// `options` must be null or point to as many bytes as its size says.
pub(crate) unsafe fn read_options<T: Options>(options: *const T) -> Result<T> {
    /// A size beyond this was never set.
    const MOST_BYTES: usize = 1024;
    let refusal = || Failure::of_c(OTHELLO_ERROR_OPTIONS, None);
    let mut known = MaybeUninit::<T>::zeroed();
    // SAFETY: reads stay within the size that the caller vouches for, and any bytes are a valid `T`.
    unsafe {
        if !options.is_null() {
            let size = options.cast::<u32>().read() as usize;
            // No struct has a size that is out of step with its alignment, and such a size would cut a field.
            if !(T::LEAST_SIZE..=MOST_BYTES).contains(&size) || !size.is_multiple_of(align_of::<T>()) {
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
pub(crate) fn read_switch(name: &str, value: u32) -> Result<bool> {
    if value > 1 { Err(Failure::out_of_range(name, value)) } else { Ok(value == 1) }
}

/// A field that stands in for padding. Keeping it 0 leaves it free for a later option.
pub(crate) fn check_reserved(reserved: u32) -> Result {
    if reserved == 0 { Ok(()) } else { Err(Failure::of_c(OTHELLO_ERROR_OPTIONS, None)) }
}
