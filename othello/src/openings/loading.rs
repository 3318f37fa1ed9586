//! Reading and writing a whole book, ours or Edax's.

use alloc::vec::Vec;
#[cfg(feature = "std")]
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

#[cfg(feature = "std")]
use super::book_bytes::Header;
use super::{
    book_bytes::{Book, BookError},
    edax,
};

impl Book {
    /// Checks the bytes of a book's file: ours of any version, or Edax's.
    ///
    /// # Errors
    /// If they are another kind of file, a later version, or damaged.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Book, BookError> {
        let bytes = bytes.into();
        if edax::is_edax(&bytes) { edax::read(&bytes) } else { Book::from_own_bytes(bytes) }
    }
}

#[cfg(feature = "std")]
impl Book {
    /// Reads a book's file: ours of any version, or Edax's.
    ///
    /// # Errors
    /// Those of the file system, and a [`BookError`] as one of the kind `InvalidData`.
    pub fn load(path: impl AsRef<Path>) -> io::Result<Book> {
        let invalid = |error| io::Error::new(io::ErrorKind::InvalidData, error);
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        // The header bounds the size, so that no other file is read to its end.
        (&file).take(edax::HEADER as u64).read_to_end(&mut bytes)?;
        let longest = match edax::is_edax(&bytes) {
            true => edax::longest_file(&bytes),
            false => Header::read(&bytes).map(|header| header.longest_file()),
        };
        let longest = longest.map_err(invalid)?;
        bytes
            .try_reserve_exact(file.metadata()?.len().min(longest) as usize)
            .map_err(|_| io::ErrorKind::OutOfMemory)?;
        file.take(longest).read_to_end(&mut bytes)?;
        Book::from_bytes(bytes).map_err(invalid)
    }

    /// Writes its file, whole or not at all.
    ///
    /// # Errors
    /// As for [`write_atomically`](crate::write_atomically).
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        crate::files::write_atomically(path, |file| file.write_all(&self.bytes))
    }

    /// [`save`](Self::save) in Edax's format. That has whole discs, and of the moves that leave the book only the best.
    ///
    /// # Errors
    /// As for `save`.
    pub fn save_for_edax(&self, path: impl AsRef<Path>) -> io::Result<()> {
        crate::files::write_atomically(path, |file| file.write_all(&edax::write(self)))
    }
}
