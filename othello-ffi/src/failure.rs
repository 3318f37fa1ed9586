//! Failures, and the one boundary that every fallible function runs behind.

use core::fmt;

use engine::{Error, ErrorCode};

use crate::codes::{OF_C_ALONE, OTHELLO_ERROR_NULL, OTHELLO_OK, error_number, othello_error};

pub(crate) type Result<T = ()> = core::result::Result<T, Failure>;

/// An error number whose particulars have been noted as this thread's last failure.
pub(crate) struct Failure(othello_error);

impl<T: Into<Error>> From<T> for Failure {
    fn from(cause: T) -> Failure {
        let error = cause.into();
        #[cfg(feature = "std")]
        last::note(&error);
        Failure(error_number(error.code()))
    }
}

impl Failure {
    pub(crate) fn new(code: ErrorCode, detail: impl fmt::Display) -> Failure {
        Error::new(code, detail).into()
    }

    /// One of the faults that only C has, with its particulars if there are any.
    pub(crate) fn of_c(number: othello_error, detail: Option<&dyn fmt::Display>) -> Failure {
        if let Some((code, _, meaning)) = OF_C_ALONE.iter().find(|row| cfg!(feature = "std") && row.1 == number) {
            Failure::new(*code, detail.unwrap_or(meaning));
        }
        Failure(number)
    }

    pub(crate) fn null() -> Failure {
        Failure::of_c(OTHELLO_ERROR_NULL, None)
    }

    pub(crate) fn out_of_range(what: &str, number: impl fmt::Display) -> Failure {
        Failure::new(ErrorCode::InvalidArgument, format_args!("{number} is not a valid {what}"))
    }
}

/// Runs the body of a C function, and turns its failure or panic into a number.
pub(crate) fn guard(body: impl FnOnce() -> Result) -> othello_error {
    #[cfg(feature = "std")]
    let body = || {
        std::panic::catch_unwind(core::panic::AssertUnwindSafe(body))
            .unwrap_or_else(|_| Err(ErrorCode::Internal.into()))
    };
    body().map_or_else(|failure| failure.0, |()| OTHELLO_OK)
}

/// This thread's last failure. It needs no destructor, so a call from another library's thread-exit hook is safe.
#[cfg(feature = "std")]
pub(crate) mod last {
    use core::cell::Cell;

    use engine::{Error, Square};

    const DETAIL_BYTES: usize = 512;

    #[derive(Clone, Copy, Default)]
    pub(crate) struct Place {
        pub(crate) square: Option<Square>,
        pub(crate) move_number: Option<usize>,
        pub(crate) record: Option<u64>,
        pub(crate) line: Option<u64>,
        pub(crate) offset: Option<u64>,
    }

    thread_local! {
        /// It always ends in a NUL.
        pub(crate) static DETAIL: Cell<[u8; DETAIL_BYTES]> = const { Cell::new([0; DETAIL_BYTES]) };
        pub(crate) static PLACE: Cell<Place> = Cell::default();
    }

    pub(super) fn note(error: &Error) {
        let (detail, mut bytes) = (error.to_string(), [0; DETAIL_BYTES]);
        let length = detail.floor_char_boundary(DETAIL_BYTES - 1);
        bytes[..length].copy_from_slice(&detail.as_bytes()[..length]);
        DETAIL.set(bytes);
        let (record, line, offset) = (error.record(), error.line(), error.offset());
        PLACE.set(Place { square: error.square(), move_number: error.move_number(), record, line, offset });
    }
}

#[cfg(test)]
mod tests {
    use core::ffi::CStr;

    use super::*;
    use crate::codes::{OTHELLO_ERROR_INTERNAL, OTHELLO_ERROR_IO};

    fn detail() -> String {
        CStr::from_bytes_until_nul(&last::DETAIL.get()).unwrap().to_str().unwrap().into()
    }

    #[test]
    fn a_panic_becomes_an_error_number() {
        assert_eq!(guard(|| panic!("a fault")), OTHELLO_ERROR_INTERNAL);
        assert!(detail().contains("please report it"));
    }

    #[test]
    fn a_long_detail_is_cut_between_characters() {
        assert_eq!(guard(|| Err(Failure::new(ErrorCode::Io, "é".repeat(1000)))), OTHELLO_ERROR_IO);
        assert_eq!(detail(), "é".repeat(255));
    }
}
