//! The rule for writing over a file of games.

use core::hash::BuildHasher;
use std::{
    collections::HashSet,
    fs::File,
    io::{self, BufReader, ErrorKind, Read},
    path::Path,
};

use super::{Format, Reader, Record, Writer, WthorNames};

/// What a [`RecordFile`](super::RecordFile) may take the place of, besides an empty file.
#[derive(Clone, Copy, Debug)]
pub enum Replace {
    /// Any file, as [`save`](super::save) does.
    Anything,
    /// Only what the same job wrote earlier, for a path that a person typed and may have got wrong.
    ///
    /// Each record of the old file must be written again. If the file is byte for byte as a
    /// [`Writer`] left it, those without comments, marks or variations need not be. An incomplete
    /// output replaces nothing, and the file is [claimed](crate::FileClaim) until the end.
    EarlierOutput {
        /// A record without what the job adds to it, or `None` if the job writes no such record.
        original: fn(&Record) -> Option<Record>,
        /// Whether the path may not have been meant as the output, as when it may come from a glob.
        /// The file must then be as a writer left it, and every record be written again.
        is_in_doubt: bool,
    },
}

/// The records of an existing file that must be written again before it is replaced.
#[derive(Debug)]
pub(super) struct Owed {
    original: fn(&Record) -> Option<Record>,
    hashes: HashSet<u64>,
}

impl Owed {
    /// Reads the file, and refuses one that no output could replace.
    pub(super) fn to(
        path: &Path,
        format: Format,
        names: WthorNames,
        original: fn(&Record) -> Option<Record>,
        is_in_doubt: bool,
    ) -> io::Result<Owed> {
        let foreign = || refusal("it holds other things than an earlier output of this kind");
        let (mut all, mut with_notes) = (HashSet::new(), HashSet::new());
        let (mut writer, mut bytes) = (Writer::new(format).with_names(names), BufReader::new(File::open(path)?));
        let mut is_unedited = true;
        for record in Reader::open(path)?.with_format(format) {
            let record = record.map_err(|_| foreign())?;
            is_unedited = is_unedited && writer.write(&record).is_ok() && is_next(&mut bytes, &writer.take_output());
            let record = original(&record).filter(|_| is_unedited || !is_in_doubt).ok_or_else(foreign)?;
            let hash = all.hasher().hash_one(&record);
            all.insert(hash);
            with_notes.extend(has_notes(&record).then_some(hash));
        }
        is_unedited = is_unedited && is_next(&mut bytes, &writer.finish()) && bytes.read(&mut [0])? == 0;
        if !is_unedited && (is_in_doubt || all.is_empty()) {
            return Err(foreign());
        }
        if is_unedited && !is_in_doubt {
            all.retain(|hash| with_notes.contains(hash));
        }
        Ok(Owed { original, hashes: all })
    }

    /// Takes note of a record of the new file, as a reader will find it.
    pub(super) fn settle(&mut self, record: &Record) {
        if let Some(original) = Some(record).filter(|_| !self.hashes.is_empty()).and_then(self.original) {
            self.hashes.remove(&self.hashes.hasher().hash_one(&original));
        }
    }

    pub(super) fn check(&self, is_complete: bool) -> io::Result<()> {
        match (is_complete, self.hashes.len()) {
            (false, _) => Err(refusal("an input with errors does not replace an existing file")),
            (true, 0) => Ok(()),
            (true, lost) => Err(refusal(&std::format!("{lost} of its records would be lost or changed"))),
        }
    }
}

fn is_next(file: &mut impl Read, expected: &[u8]) -> bool {
    let mut found = std::vec![0; expected.len()];
    file.read_exact(&mut found).is_ok() && found == expected
}

/// A person can add these and leave a file that looks untouched.
fn has_notes(record: &Record) -> bool {
    let Record { comments, marks, variations, .. } = record;
    record.tag("Comment").is_some() || !comments.is_empty() || !marks.is_empty() || !variations.is_empty()
}

fn refusal(why: &str) -> io::Error {
    io::Error::new(ErrorKind::AlreadyExists, why)
}
