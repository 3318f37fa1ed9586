//! The C ABI of the `othello` crate. It only converts; cbindgen makes include/othello.h from it.
//!
//! A C pointer arrives as an `Option` of a reference where it can, so that the null check cannot be
//! forgotten. Text, arrays and option structs arrive raw, and go through `pointers` and `options`.
#![cfg_attr(not(feature = "std"), no_std)]
// The safety contract is the same for every function, and stands once, at the top of the header.
#![allow(unsafe_code, non_camel_case_types, clippy::missing_safety_doc)]

mod codes;
mod daily;
mod date;
mod error;
mod failure;
mod library;
mod moves;
mod numbering;
mod outcome;
mod pointers;
mod position;
mod request;
mod stop;
mod tier;

#[cfg(feature = "std")]
mod analysis;
#[cfg(feature = "std")]
mod buffer;
#[cfg(feature = "std")]
mod canceller;
#[cfg(feature = "std")]
mod events;
#[cfg(feature = "std")]
mod file_format;
#[cfg(feature = "std")]
mod game;
#[cfg(feature = "std")]
mod language;
#[cfg(feature = "std")]
mod last_error;
#[cfg(feature = "std")]
mod level;
#[cfg(feature = "std")]
mod match_options;
#[cfg(feature = "std")]
mod match_play;
#[cfg(feature = "std")]
mod match_state;
#[cfg(feature = "std")]
mod matches;
#[cfg(feature = "std")]
mod midnight;
#[cfg(feature = "std")]
mod move_review;
#[cfg(feature = "std")]
mod openings;
#[cfg(feature = "std")]
mod options;
#[cfg(feature = "std")]
mod puzzle;
#[cfg(feature = "std")]
mod reader;
#[cfg(feature = "std")]
mod reason;
#[cfg(feature = "std")]
mod record;
#[cfg(feature = "std")]
mod record_tags;
#[cfg(feature = "std")]
mod review;
#[cfg(feature = "std")]
mod review_options;
#[cfg(feature = "std")]
mod search_options;
#[cfg(feature = "std")]
mod search_result;
#[cfg(feature = "std")]
mod searcher;
#[cfg(feature = "std")]
mod streak;
#[cfg(feature = "std")]
mod thinking;
#[cfg(feature = "std")]
mod writer;

/// Bare metal cannot unwind, and a panic must not return into C.
#[cfg(not(feature = "std"))]
#[panic_handler]
fn halt(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
