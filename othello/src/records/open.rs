//! Opens files and folders for reading.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    vec::Vec,
};

use super::{Reader, WthorNames, folder::Files};

impl Reader<'static> {
    /// Opens a file in any format. A WTHOR file gets its names from [`WthorNames::beside`]. For
    /// folders and several files, use [`open_all`](Self::open_all).
    ///
    /// ```no_run
    /// for record in othello::records::Reader::open("WTH_2024.wtb")? {
    ///     println!("{}", record?.game());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the file, or a list of names beside it, cannot be opened.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Reader<'static>> {
        let path = path.as_ref();
        let mut file = File::open(path)?;
        // A folder opens, and fails only when it is read.
        file.read(&mut []).map(drop)?;
        let mut reader = Reader::new(file);
        reader.files = Files::single(path);
        Ok(if reader.is_wthor() { reader.with_names(WthorNames::beside(path)?) } else { reader })
    }

    /// Reads files and folders one after another, each file in its own format. The records are numbered
    /// through, and a file that cannot be read costs only its own.
    ///
    /// A folder stands for the files in and below it that have the extension of a format, in the order
    /// of their names. Hidden files and links to folders are passed over.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// # let folder = folder.path();
    /// std::fs::write(folder.join("a.txt"), "f5d6\ne6f4")?;
    /// std::fs::write(folder.join("b.sgf"), "(;GM[2];B[fe])")?;
    /// assert_eq!(othello::records::Reader::open_all([folder])?.flatten().count(), 3);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a path is missing, or a folder cannot be listed or holds no such file. The message names it.
    pub fn open_all(paths: impl IntoIterator<Item: AsRef<Path>>) -> io::Result<Reader<'static>> {
        let mut reader = Reader::from_bytes(Vec::new());
        reader.files = Files::listed(paths)?;
        Ok(reader)
    }
}

impl Reader<'_> {
    /// All the files that it reads, in order. A stream has none.
    pub fn paths(&self) -> &[PathBuf] {
        &self.files.paths
    }

    /// The file that the last record or error came from.
    pub fn path(&self) -> Option<&Path> {
        self.files.current()
    }
}
