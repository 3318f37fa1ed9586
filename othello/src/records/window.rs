//! An input as text with `\n` line breaks, a window at a time.

use alloc::string::String;

use super::{MAX_RECORD_BYTES, bytes::Bytes, encoding::Decoder};

/// A parser sees this much, so a record of the greatest size still shows what follows it.
const WINDOW: usize = MAX_RECORD_BYTES + 1024;
const CHUNK: usize = 64 << 10;

/// The part of an input that is decoded and not yet used.
pub(super) struct Window {
    pub(super) decoder: Decoder,
    buffer: String,
    used: usize,
    line: u64,
    after_carriage_return: bool,
}

impl Window {
    pub(super) fn new(decoder: Decoder) -> Window {
        Window { decoder, buffer: String::new(), used: 0, line: 1, after_carriage_return: false }
    }

    /// The next [`WINDOW`] bytes of text, or fewer at the end of the input.
    pub(super) fn text(&mut self, bytes: &mut Bytes<'_>) -> &str {
        if self.buffer.len() - self.used < WINDOW && !bytes.ahead(1).is_empty() {
            self.buffer.drain(..core::mem::take(&mut self.used));
            while self.buffer.len() < 2 * WINDOW && !bytes.ahead(1).is_empty() {
                let ahead = bytes.ahead(2 * CHUNK);
                let (length, chunk) = self.decoder.decode(ahead, ahead.len().min(CHUNK));
                bytes.advance(length);
                self.push(&chunk);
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

    fn push(&mut self, chunk: &str) {
        for piece in chunk.split_inclusive('\r') {
            let piece = piece.strip_prefix('\n').filter(|_| self.after_carriage_return).unwrap_or(piece);
            self.after_carriage_return = piece.ends_with('\r');
            self.buffer.extend([piece.trim_end_matches('\r'), if self.after_carriage_return { "\n" } else { "" }]);
        }
    }
}
