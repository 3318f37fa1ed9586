//! Failures, and the one boundary that every fallible function runs behind.

use core::{ffi::c_char, fmt};

use crate::codes::{self, OTHELLO_ERROR_NULL, OTHELLO_ERROR_OUT_OF_RANGE, OTHELLO_OK, othello_error};

pub(crate) type Result<T = ()> = core::result::Result<T, Failure>;

/// An error number whose detail has been noted for `othello_error_get_detail`.
pub(crate) struct Failure(othello_error);

impl Failure {
    #[cfg_attr(not(feature = "std"), expect(unused_variables))]
    pub(crate) fn new(code: othello_error, detail: impl fmt::Display) -> Failure {
        #[cfg(feature = "std")]
        note(detail.to_string());
        Failure(code)
    }

    /// A failure with no more to say than its number's message.
    pub(crate) fn plain(code: othello_error) -> Failure {
        Failure::new(code, codes::message(code).to_str().unwrap_or_default())
    }

    pub(crate) fn null() -> Failure {
        Failure::plain(OTHELLO_ERROR_NULL)
    }

    pub(crate) fn out_of_range(what: &str, number: impl fmt::Display) -> Failure {
        Failure::new(OTHELLO_ERROR_OUT_OF_RANGE, format_args!("{number} is not a valid {what}"))
    }
}

#[cfg(feature = "std")]
thread_local! {
    /// An array needs no destructor, so a call from another library's thread-exit hook is safe.
    static DETAIL: core::cell::Cell<[u8; DETAIL_BYTES]> = const { core::cell::Cell::new([0; DETAIL_BYTES]) };
}

#[cfg(feature = "std")]
const DETAIL_BYTES: usize = 512;

#[cfg(feature = "std")]
fn note(detail: String) {
    let length = detail.floor_char_boundary(DETAIL_BYTES - 1);
    let mut bytes = [0; DETAIL_BYTES];
    bytes[..length].copy_from_slice(&detail.as_bytes()[..length]);
    DETAIL.set(bytes);
}

/// Runs the body of a C function, and turns its failure or panic into a number.
pub(crate) fn guard(body: impl FnOnce() -> Result) -> othello_error {
    #[cfg(feature = "std")]
    let body = || {
        std::panic::catch_unwind(core::panic::AssertUnwindSafe(body))
            .unwrap_or_else(|_| Err(Failure::plain(codes::OTHELLO_ERROR_INTERNAL)))
    };
    body().map_or_else(|failure| failure.0, |()| OTHELLO_OK)
}

/// What an error number means, in English. Never null, whatever the number.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_error_get_message(error: othello_error) -> *const c_char {
    codes::message(error).as_ptr()
}

/// The particulars of this thread's last failure, such as `move 3: a1 would flip nothing`. Never
/// null; empty before the first failure. Not on bare metal.
///
/// Ownership: the library's, until this thread's next failure. Threads: any.
#[cfg(feature = "std")]
#[unsafe(no_mangle)]
pub extern "C" fn othello_error_get_detail() -> *const c_char {
    DETAIL.with(|detail| detail.as_ptr().cast_const().cast())
}

#[cfg(test)]
mod tests {
    use core::ffi::CStr;

    use super::*;

    fn detail() -> String {
        // SAFETY: the detail always ends in a NUL.
        unsafe { CStr::from_ptr(othello_error_get_detail()) }.to_str().unwrap().into()
    }

    #[test]
    fn a_panic_becomes_an_error_number() {
        assert_eq!(guard(|| panic!("a fault")), codes::OTHELLO_ERROR_INTERNAL);
        assert!(detail().contains("please report it"));
    }

    #[test]
    fn a_long_detail_is_cut_between_characters() {
        assert_eq!(guard(|| Err(Failure::new(codes::OTHELLO_ERROR_IO, "é".repeat(1000)))), codes::OTHELLO_ERROR_IO);
        assert_eq!(detail(), "é".repeat(255));
    }
}
