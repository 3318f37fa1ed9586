//! Turns bytes into text. Unicode and Windows-1252 are decoded here, so that a build without the
//! tables of the `encodings` feature reads them too.

use alloc::string::String;

use super::bytes::Bytes;
#[cfg(feature = "encodings")]
use super::encoding::{self, Encoding};

const CHUNK: usize = 64 << 10;

pub(super) enum Decoder {
    /// Nothing but ASCII has come yet.
    Undecided,
    /// UTF-8, in which each byte that does not fit is Windows-1252.
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    Utf32 {
        big_endian: bool,
    },
    #[cfg(feature = "encodings")]
    Named(encoding_rs::Decoder),
}

impl Decoder {
    /// Goes by the byte-order mark, and uses it up.
    pub(super) fn new(bytes: &mut Bytes<'_>) -> Decoder {
        let (decoder, mark) = match bytes.ahead(4) {
            [0xef, 0xbb, 0xbf, ..] => (Decoder::Utf8, 3),
            [0xff, 0xfe, 0, 0] => (Decoder::Utf32 { big_endian: false }, 4),
            [0, 0, 0xfe, 0xff] => (Decoder::Utf32 { big_endian: true }, 4),
            [0xff, 0xfe, ..] => (Decoder::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Decoder::Utf16 { big_endian: true }, 2),
            [1..=255, 0, 1..=255, 0] => (Decoder::Utf16 { big_endian: false }, 0),
            [0, 1..=255, 0, 1..=255] => (Decoder::Utf16 { big_endian: true }, 0),
            _ => (Decoder::Undecided, 0),
        };
        bytes.advance(mark);
        decoder
    }

    /// Takes this encoding, unless the input has shown its own.
    #[cfg(feature = "encodings")]
    pub(super) fn or(self, encoding: Option<Encoding>) -> Decoder {
        match (self, encoding) {
            (Decoder::Undecided, Some(encoding)) => Decoder::Named(encoding.0.new_decoder_without_bom_handling()),
            (decoder, _) => decoder,
        }
    }

    /// Uses up some bytes. A character that their end would cut waits for the next call.
    pub(super) fn next_chunk(&mut self, bytes: &mut Bytes<'_>) -> String {
        let ahead = bytes.ahead(2 * CHUNK);
        let (mut chunk, more_follows) = (&ahead[..ahead.len().min(CHUNK)], ahead.len() > CHUNK);
        // ISO-2022-JP is ASCII with escapes.
        #[cfg(feature = "encodings")]
        if matches!(self, Decoder::Undecided) && (!chunk.is_ascii() || chunk.contains(&0x1b)) {
            let detected = encoding::detect(ahead, ahead.len() < 2 * CHUNK);
            *self = if detected.is_some() { Decoder::Undecided.or(detected) } else { Decoder::Utf8 };
        }
        let text = match *self {
            Decoder::Undecided | Decoder::Utf8 => {
                let cut = chunk.iter().rev().take(3).position(|&byte| byte >= 0xc0).filter(|_| more_follows);
                chunk = &chunk[..chunk.len() - cut.map_or(0, |back| back + 1)];
                let mut text = String::with_capacity(chunk.len());
                for part in chunk.utf8_chunks() {
                    text += part.valid();
                    text.extend(part.invalid().iter().map(|&byte| from_windows_1252(byte)));
                }
                text
            }
            Decoder::Utf16 { big_endian } => {
                let unit = |pair: &[u8]| code_unit(pair, 2, big_endian) as u16;
                if more_follows && (0xd800..0xdc00).contains(&unit(&chunk[CHUNK - 2..])) {
                    chunk = &chunk[..CHUNK - 2];
                }
                char::decode_utf16(chunk.chunks(2).map(unit))
                    .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                    .collect()
            }
            Decoder::Utf32 { big_endian } => {
                let chars = chunk.chunks(4).map(|unit| char::from_u32(code_unit(unit, 4, big_endian)));
                chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
            }
            #[cfg(feature = "encodings")]
            Decoder::Named(ref mut decoder) => encoding::decode(decoder, chunk, !more_follows),
        };
        let used = chunk.len();
        bytes.advance(used);
        text
    }
}

fn code_unit(bytes: &[u8], width: usize, big_endian: bool) -> u32 {
    let append = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    match big_endian {
        _ if bytes.len() < width => char::REPLACEMENT_CHARACTER.into(),
        true => bytes.iter().fold(0, append),
        false => bytes.iter().rev().fold(0, append),
    }
}

/// The bytes from 0x80 to 0x9f, where Windows-1252 differs from Latin-1.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub(super) fn from_windows_1252(byte: u8) -> char {
    byte.checked_sub(0x80).and_then(|index| WINDOWS_EXTRAS.chars().nth(index.into())).unwrap_or(byte.into())
}

pub(super) fn to_windows_1252(c: char) -> Option<u8> {
    let extra = || WINDOWS_EXTRAS.chars().position(|extra| extra == c).map(|index| 0x80 + index as u8);
    u8::try_from(c).ok().or_else(extra)
}
