//! Search constants that a tuning build can override.
#![allow(unsafe_code, missing_docs)]
#[cfg(feature = "unstable-tuning")]
pub static mut VALUES: [i32; 128] = [i32::MIN; 128];
#[inline(always)]
pub fn get(_index: usize, default: i32) -> i32 {
    #[cfg(feature = "unstable-tuning")]
    {
        // SAFETY: written only before searching.
        let value = unsafe { VALUES[_index] };
        if value != i32::MIN {
            return value;
        }
    }
    default
}
