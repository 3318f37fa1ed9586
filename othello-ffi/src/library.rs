//! Facts about this build.

use core::ffi::{CStr, c_char};

use engine::Kernel;

/// Refuses on WebAssembly, which has no clock, threads or files, and traps if they are used.
#[cfg(feature = "std")]
pub(crate) fn require_system(what: &str) -> crate::failure::Result {
    use engine::ErrorCode;

    use crate::failure::Failure;

    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return Err(Failure::new(ErrorCode::Unsupported, format_args!("this platform has no {what}")));
    }
    Ok(())
}

/// The release, such as `0.2.0`.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_library_get_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// The instruction set in use: `portable`, `avx2`, `avx512` or `neon`. All give the same moves. It
/// is the fastest that runs here, unless the environment variable `OTHELLO_KERNEL` names another.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_library_get_kernel() -> *const c_char {
    kernel_name(Kernel::active()).as_ptr()
}

pub(crate) const fn kernel_name(kernel: Kernel) -> &'static CStr {
    match kernel {
        Kernel::Portable => c"portable",
        Kernel::Avx2 => c"avx2",
        Kernel::Avx512 => c"avx512",
        Kernel::Neon => c"neon",
        _ => c"unknown",
    }
}
