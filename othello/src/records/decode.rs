//! Turns bytes in any common encoding into text with `\n` line breaks.

use alloc::string::String;

use super::{MAX_RECORD_BYTES, bytes::Bytes};

/// A parser sees this much, so a record of the greatest size still shows what follows it.
const WINDOW: usize = MAX_RECORD_BYTES + 1024;
const CHUNK: usize = 64 << 10;

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, in which each byte that does not fit is Windows-1252.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
    Utf32 {
        big_endian: bool,
    },
}

/// The part of an input that is decoded and not yet used.
pub(super) struct Text {
    encoding: Encoding,
    buffer: String,
    used: usize,
    line: u64,
    after_carriage_return: bool,
}

impl Text {
    pub(super) fn new(bytes: &mut Bytes<'_>) -> Text {
        let (encoding, mark) = match bytes.ahead(4) {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Bytes, 3),
            [0xff, 0xfe, 0, 0] => (Encoding::Utf32 { big_endian: false }, 4),
            [0, 0, 0xfe, 0xff] => (Encoding::Utf32 { big_endian: true }, 4),
            [0xff, 0xfe, ..] => (Encoding::Utf16 { big_endian: false }, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16 { big_endian: true }, 2),
            [1..=255, 0, 1..=255, 0] => (Encoding::Utf16 { big_endian: false }, 0),
            [0, 1..=255, 0, 1..=255] => (Encoding::Utf16 { big_endian: true }, 0),
            _ => (Encoding::Bytes, 0),
        };
        bytes.advance(mark);
        Text { encoding, buffer: String::new(), used: 0, line: 1, after_carriage_return: false }
    }

    /// The next [`WINDOW`] bytes of text, or fewer at the end of the input.
    pub(super) fn window(&mut self, bytes: &mut Bytes<'_>) -> &str {
        if self.buffer.len() - self.used < WINDOW && !bytes.ahead(1).is_empty() {
            self.buffer.drain(..core::mem::take(&mut self.used));
            while self.buffer.len() < 2 * WINDOW && !bytes.ahead(1).is_empty() {
                let used = self.decode(bytes.ahead(CHUNK));
                bytes.advance(used);
            }
        }
        let rest = &self.buffer[self.used..];
        &rest[..rest.floor_char_boundary(WINDOW)]
    }

    /// Uses up the start of the window.
    pub(super) fn advance(&mut self, count: usize) {
        self.line = self.line_at(count);
        self.used += count;
    }

    /// The number of the line that holds this byte of the window.
    pub(super) fn line_at(&self, offset: usize) -> u64 {
        let before = self.buffer.as_bytes()[self.used..].iter().take(offset);
        self.line + before.filter(|&&byte| byte == b'\n').count() as u64
    }

    /// Returns how much of `chunk` it used: a character that the chunk's end cuts waits for the next.
    fn decode(&mut self, chunk: &[u8]) -> usize {
        let more_follows = chunk.len() == CHUNK;
        let mut used = chunk.len();
        match self.encoding {
            Encoding::Bytes => {
                if more_follows {
                    used -= chunk.iter().rev().take(3).position(|&byte| byte >= 0xc0).map_or(0, |back| back + 1);
                }
                for part in chunk[..used].utf8_chunks() {
                    self.push_str(part.valid());
                    part.invalid().iter().for_each(|&byte| self.push(from_windows_1252(byte)));
                }
            }
            Encoding::Utf16 { big_endian } => {
                let unit = |pair: &[u8]| code_unit(pair, 2, big_endian) as u16;
                if more_follows && (0xd800..0xdc00).contains(&unit(&chunk[used - 2..])) {
                    used -= 2;
                }
                let chars = char::decode_utf16(chunk[..used].chunks(2).map(unit));
                chars.for_each(|c| self.push(c.unwrap_or(char::REPLACEMENT_CHARACTER)));
            }
            Encoding::Utf32 { big_endian } => {
                let chars = chunk.chunks(4).map(|unit| char::from_u32(code_unit(unit, 4, big_endian)));
                chars.for_each(|c| self.push(c.unwrap_or(char::REPLACEMENT_CHARACTER)));
            }
        }
        used
    }

    fn push_str(&mut self, text: &str) {
        if self.after_carriage_return || text.contains('\r') {
            text.chars().for_each(|c| self.push(c));
        } else {
            self.buffer.push_str(text);
        }
    }

    fn push(&mut self, c: char) {
        let completes_break = core::mem::replace(&mut self.after_carriage_return, c == '\r') && c == '\n';
        if !completes_break {
            self.buffer.push(if c == '\r' { '\n' } else { c });
        }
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
