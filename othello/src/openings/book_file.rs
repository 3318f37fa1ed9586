//! The file that long work is kept in as it goes.

use core::time::Duration;
use std::{
    fs::File,
    io::{self, ErrorKind, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
    thread,
    time::Instant,
};

use super::{
    book_bytes::{Book, CHECKSUM},
    edax,
    ledger::Ledger,
};
use crate::files::FileClaim;

const SAVE_EVERY: Duration = Duration::from_secs(10);
/// A large book is saved less often, so that saving takes no more than one part in this many of the time.
const WORK_A_SAVE: u32 = 10;
/// How often to try, and how long apart, while another run is saving.
const TRIES: u32 = 600;
const PAUSE: Duration = Duration::from_millis(50);

/// Several runs may share one: each takes in what the others have saved before it saves.
pub(super) struct BookFile {
    path: PathBuf,
    /// Of the file as it was last read or written.
    checksum: Option<[u8; CHECKSUM]>,
    next_save: Instant,
}

impl BookFile {
    /// Also gives the book that is there, if any.
    pub(super) fn open(path: &Path) -> io::Result<(BookFile, Option<Book>)> {
        let mut file =
            BookFile { path: std::path::absolute(path)?, checksum: None, next_save: Instant::now() + SAVE_EVERY };
        let book = file.read_if_changed()?;
        Ok((file, book))
    }

    fn read_if_changed(&mut self) -> io::Result<Option<Book>> {
        if !self.path.metadata().is_ok_and(|file| file.is_dir() || file.len() > 0) {
            return Ok(None);
        }
        let (mut file, mut start, mut end) = (File::open(&self.path)?, [0; 8], [0; CHECKSUM]);
        let is_read = file.read_exact(&mut start).and_then(|()| file.seek(SeekFrom::End(-(CHECKSUM as i64))));
        if edax::is_edax(&start) {
            let why = "it is Edax's book, which has no room for our work: merge it into one of ours";
            return Err(io::Error::new(ErrorKind::InvalidInput, why));
        }
        let checksum = is_read.and_then(|_| file.read_exact(&mut end)).ok().map(|()| end);
        if checksum.is_some() && checksum == self.checksum {
            return Ok(None);
        }
        let book = Book::load(&self.path)?;
        self.checksum = checksum;
        Ok(Some(book))
    }

    pub(super) fn is_due(&self) -> bool {
        Instant::now() >= self.next_save
    }

    /// `write` makes the book of the ledger.
    pub(super) fn save(&mut self, ledger: &mut Ledger, write: fn(&Ledger) -> Book) -> io::Result<()> {
        let is_busy =
            |saved: &io::Result<()>| saved.as_ref().is_err_and(|error| error.kind() == ErrorKind::ResourceBusy);
        let mut saved = self.try_save(ledger, write);
        for _ in 1..TRIES {
            if !is_busy(&saved) {
                break;
            }
            thread::sleep(PAUSE);
            saved = self.try_save(ledger, write);
        }
        saved
    }

    fn try_save(&mut self, ledger: &mut Ledger, write: fn(&Ledger) -> Book) -> io::Result<()> {
        let (started, mut claim) = (Instant::now(), FileClaim::new(&self.path)?);
        if let Some(theirs) = self.read_if_changed()? {
            ledger.merge(&theirs);
            ledger.back_up();
        }
        let book = write(ledger);
        let checksum = book.as_bytes().last_chunk().copied();
        if checksum != self.checksum || !claim.has_content() {
            claim.write(|file| file.write_all(book.as_bytes()))?;
        }
        self.checksum = checksum;
        self.next_save = Instant::now() + SAVE_EVERY.max(started.elapsed() * WORK_A_SAVE);
        Ok(())
    }
}
