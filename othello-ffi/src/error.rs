//! What an error number means.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::ErrorCode;

use crate::{
    codes::{OF_C_ALONE, OTHELLO_OK, SHARED, error_number, othello_error},
    failure::Failure,
    pointers::{produce, read_text, text_field},
};

/// The crate's words for an error, as C strings.
#[derive(Clone, Copy)]
struct Words {
    number: othello_error,
    name: [c_char; 24],
    meaning: [c_char; 80],
}

impl Words {
    const fn new(number: othello_error, name: &str, meaning: &str) -> Words {
        let words = Words { number, name: text_field(name), meaning: text_field(meaning) };
        assert!(name.len() < words.name.len() && meaning.len() < words.meaning.len(), "the words need more room");
        words
    }
}

static WORDS: [Words; SHARED.len() + OF_C_ALONE.len() + 1] = {
    let (mut words, mut index) = ([Words::new(OTHELLO_OK, "ok", "success"); _], 0);
    while index < SHARED.len() {
        let (code, number) = SHARED[index];
        words[index] = Words::new(number, code.name(), code.meaning());
        index += 1;
    }
    while index < SHARED.len() + OF_C_ALONE.len() {
        let (code, number, meaning) = OF_C_ALONE[index - SHARED.len()];
        words[index] = Words::new(number, code.name(), meaning);
        index += 1;
    }
    words
};

fn words(error: othello_error) -> &'static Words {
    static UNKNOWN: Words = Words::new(OTHELLO_OK, "unknown", "unknown error number");
    WORDS.iter().find(|words| words.number == error).unwrap_or(&UNKNOWN)
}

/// What an error number means, in English. Never null, whatever the number.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_error_get_message(error: othello_error) -> *const c_char {
    words(error).meaning.as_ptr()
}

/// The code that every language has for an error, such as `flips_nothing`. Of the faults that only C has,
/// `OTHELLO_ERROR_UTF8` is `parse` and the others are `invalid_argument`. Never null, whatever the number.
///
/// Ownership: static. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_error_get_name(error: othello_error) -> *const c_char {
    words(error).name.as_ptr()
}

/// The number of a code such as `flips_nothing`, which a server in another language may have sent.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_error_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_error>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let code = ErrorCode::from_name(unsafe { read_text(text) }?);
        code.map(error_number).ok_or_else(|| Failure::new(ErrorCode::Parse, "expected an error code"))
    })
}
