//! Reading several files, and the files in folders, as one input.

use std::{
    format, fs, io,
    path::{Path, PathBuf},
    string::{String, ToString},
    vec::Vec,
};

use super::Format;

/// What programs call their files besides the formats' own extensions.
const OTHER_EXTENSIONS: [&str; 4] = ["tsv", "jsonl", "gam", "scr"];

/// The files of a reader.
#[derive(Default)]
pub(super) struct Files {
    pub(super) paths: Vec<PathBuf>,
    opened: usize,
    /// Whether an error must say which file it is in.
    are_several: bool,
    pub(super) bytes_before: u64,
}

impl Files {
    /// One file that is open already.
    pub(super) fn single(path: &Path) -> Files {
        Files { paths: [path.into()].into(), opened: 1, ..Files::default() }
    }

    pub(super) fn listed(paths: impl IntoIterator<Item: AsRef<Path>>) -> io::Result<Files> {
        let mut files = Files { are_several: true, ..Files::default() };
        for path in paths {
            let (path, known) = (path.as_ref(), files.paths.len());
            if fs::metadata(path).map_err(|error| in_path(path, &error))?.is_dir() {
                list(path, &mut files.paths)?;
            } else {
                files.paths.push(path.into());
            }
            if files.paths.len() == known {
                let why = "the folder holds no file with an extension such as txt, pgn or wtb";
                return Err(in_path(path, &io::Error::new(io::ErrorKind::IsADirectory, why)));
            }
        }
        Ok(files)
    }

    pub(super) fn has_more(&self) -> bool {
        self.opened < self.paths.len()
    }

    /// Leaves a file of which this many bytes were read, and returns the next.
    pub(super) fn advance(&mut self, bytes_read: u64) -> Option<PathBuf> {
        let next = self.paths.get(self.opened)?.clone();
        self.opened += 1;
        self.bytes_before += bytes_read;
        Some(next)
    }

    pub(super) fn current(&self) -> Option<&Path> {
        Some(self.paths.get(self.opened.checked_sub(1)?)?)
    }

    pub(super) fn name(&self) -> Option<String> {
        let name = self.current().filter(|_| self.are_several)?.display().to_string();
        Some(name.replace(char::is_control, " "))
    }
}

pub(super) fn in_path(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

fn list(folder: &Path, paths: &mut Vec<PathBuf>) -> io::Result<()> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries = entries.map_err(|error| in_path(folder, &error))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let path = entry.path();
        let is_other =
            |extension| OTHER_EXTENSIONS.iter().any(|other| std::ffi::OsStr::eq_ignore_ascii_case(extension, other));
        // Opening it reports it by name.
        let is_dangling = !path.exists();
        if entry.file_type()?.is_dir() {
            list(&path, paths)?;
        } else if is_dangling
            || path.is_file() && (Format::from_path(&path).is_some() || path.extension().is_some_and(is_other))
        {
            paths.push(path);
        }
    }
    Ok(())
}
