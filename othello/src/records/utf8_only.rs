//! Stands in for `encoding.rs` in a build without its tables. Text is UTF-8, and WTHOR's names are Latin-1.

use alloc::string::String;

/// No encoding can be named.
#[derive(Clone, Copy)]
pub(super) enum Encoding {}

pub(super) struct Decoder {
    pub(super) guess: Option<&'static str>,
}

impl Decoder {
    pub(super) fn new(_: Option<Encoding>) -> Decoder {
        Decoder { guess: None }
    }

    /// Takes in the rest of a character that `length` would cut.
    pub(super) fn decode(&mut self, ahead: &[u8], length: usize) -> (usize, String) {
        let length = length + ahead[length..].iter().take(3).take_while(|byte| matches!(byte, 0x80..0xc0)).count();
        (length, String::from_utf8_lossy(&ahead[..length]).into())
    }
}

pub(super) fn decode_name(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

pub(super) fn encode_letter(letter: char) -> Option<u8> {
    letter.try_into().ok()
}
