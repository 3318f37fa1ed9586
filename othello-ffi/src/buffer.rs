//! Memory for a host without `malloc`, such as JavaScript.

use std::{
    alloc::{self, Layout},
    ffi::c_void,
    ptr,
};

/// The bytes before a buffer, which hold its layout. Also its alignment.
const PREFIX: usize = 16;
const _: () = assert!(size_of::<Layout>() <= PREFIX);

/// `size` zeroed bytes that are aligned for any struct here, or null if there is no such memory.
/// It is for hosts without `malloc`, such as JavaScript with the WebAssembly build.
///
/// Ownership: the caller frees the result with `othello_buffer_free`. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_buffer_new(size: usize) -> *mut c_void {
    let Ok(layout) = Layout::from_size_align(size.saturating_add(PREFIX), PREFIX) else { return ptr::null_mut() };
    // SAFETY: the layout is not empty, and begins with aligned room for a copy of itself.
    unsafe {
        let block = alloc::alloc_zeroed(layout);
        if block.is_null() {
            return ptr::null_mut();
        }
        block.cast::<Layout>().write(layout);
        block.add(PREFIX).cast()
    }
}

/// Frees memory from `othello_buffer_new`. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_buffer_free(buffer: *mut c_void) {
    if !buffer.is_null() {
        // SAFETY: `othello_buffer_new` made this block, and left its layout at the start.
        unsafe {
            let block = buffer.cast::<u8>().sub(PREFIX);
            alloc::dealloc(block, block.cast::<Layout>().read());
        }
    }
}
