//! The bytes of an input, with a bounded look ahead.

use alloc::{borrow::Cow, string::String};

pub(super) struct Bytes<'a> {
    buffer: Cow<'a, [u8]>,
    used: usize,
    offset: u64,
    #[cfg(feature = "std")]
    stream: Option<alloc::boxed::Box<dyn std::io::Read + Send + 'a>>,
    /// Why the stream ended early.
    pub(super) failure: Option<String>,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(buffer: Cow<'a, [u8]>) -> Bytes<'a> {
        Bytes {
            buffer,
            used: 0,
            offset: 0,
            #[cfg(feature = "std")]
            stream: None,
            failure: None,
        }
    }

    #[cfg(feature = "std")]
    pub(super) fn from_stream(stream: impl std::io::Read + Send + 'a) -> Bytes<'a> {
        Bytes { stream: Some(alloc::boxed::Box::new(stream)), ..Bytes::new(Cow::default()) }
    }

    /// The next `count` bytes, or fewer at the end of the input.
    pub(super) fn ahead(&mut self, count: usize) -> &[u8] {
        #[cfg(feature = "std")]
        if self.buffer.len() - self.used < count {
            self.refill(count);
        }
        let rest = &self.buffer[self.used..];
        &rest[..count.min(rest.len())]
    }

    /// Uses up bytes that [`ahead`](Self::ahead) has shown.
    pub(super) fn advance(&mut self, count: usize) {
        self.used += count;
        self.offset += count as u64;
    }

    pub(super) fn offset(&self) -> u64 {
        self.offset
    }

    #[cfg(feature = "std")]
    fn refill(&mut self, count: usize) {
        use std::{io::Read, string::ToString};

        let Some(stream) = &mut self.stream else { return };
        let buffer = self.buffer.to_mut();
        buffer.drain(..core::mem::take(&mut self.used));
        let wanted = count.max(64 << 10);
        match stream.take(wanted as u64).read_to_end(buffer) {
            Ok(read) if read == wanted => {}
            ended => (self.stream, self.failure) = (None, ended.err().map(|error| error.to_string())),
        }
    }
}
