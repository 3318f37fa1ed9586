//! The file of a book, which book.md describes. It is searched as it lies.

use alloc::vec::Vec;

use crc::{CRC_32_ISO_HDLC, Crc};

use super::Book;
use crate::{board::Discs, rules::Position, search::Score};

const MAGIC: &[u8; 12] = b"othello-book";
const VERSION: u32 = 1;
const HEADER: usize = MAGIC.len() + 8;
/// Two masks, and the index of the position's first score.
const ENTRY: usize = 20;
const CHECKSUM: usize = 4;
static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Why bytes are not a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a book does.
    #[error("this is not a book made by `othello book`; those of other programs are not read")]
    NotABook,
    /// The book has this later version of the format.
    #[error("the book is in format version {0}, which needs a newer release of othello")]
    Newer(u32),
    /// The book is cut short or altered.
    #[error("the book is damaged or cut short")]
    Damaged,
}

fn number_at(bytes: &[u8], at: usize) -> Option<u32> {
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

/// The number of positions that a file's header announces.
fn read_header(bytes: &[u8]) -> Result<usize, BookError> {
    if bytes.is_empty() || !bytes.iter().zip(MAGIC).all(|(byte, expected)| byte == expected) {
        return Err(BookError::NotABook);
    }
    match (number_at(bytes, MAGIC.len()), number_at(bytes, MAGIC.len() + 4)) {
        (Some(VERSION), Some(count)) => Ok(count as usize),
        (Some(version), _) if version > VERSION => Err(BookError::Newer(version)),
        _ => Err(BookError::Damaged),
    }
}

fn read_entry(entry: &[u8; ENTRY]) -> (Discs, usize) {
    let masks = entry.as_chunks().0;
    let discs = Discs { mover: u64::from_le_bytes(masks[0]), opponent: u64::from_le_bytes(masks[1]) };
    (discs, number_at(entry, 16).unwrap_or(0) as usize)
}

fn move_count(discs: Discs) -> usize {
    Position::from_view(discs).legal_moves().len()
}

/// The entries and the scores, unless the file is too short for its header's count.
fn split(bytes: &[u8]) -> Option<(&[[u8; ENTRY]], &[u8])> {
    let body = bytes.get(HEADER..bytes.len().checked_sub(CHECKSUM)?)?;
    let (entries, scores) = body.split_at_checked(read_header(bytes).ok()?.checked_mul(ENTRY)?)?;
    Some((entries.as_chunks().0, scores))
}

fn is_sound(bytes: &[u8]) -> Option<bool> {
    let ((content, checksum), (entries, scores)) = (bytes.split_last_chunk()?, split(bytes)?);
    let score_count = entries.iter().map(read_entry).try_fold(0, |expected, (discs, first)| {
        let is_sound = discs.mover & discs.opponent == 0 && discs.canonical().0 == discs && first == expected;
        is_sound.then(|| move_count(discs)).filter(|&moves| moves > 0).map(|moves| first + moves)
    })?;
    Some(
        CRC_32.checksum(content) == u32::from_le_bytes(*checksum)
            && scores.len() == 2 * score_count
            && entries.is_sorted_by(|earlier, later| read_entry(earlier).0 < read_entry(later).0),
    )
}

impl Book {
    /// The most positions that a book may have.
    pub const MAX_POSITIONS: usize = 1 << 24;

    /// Checks the bytes of a book's file.
    ///
    /// # Errors
    /// If they are another kind of file, a later version, or damaged.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Book, BookError> {
        let bytes = bytes.into();
        read_header(&bytes)?;
        if is_sound(&bytes) == Some(true) { Ok(Book { bytes: bytes.into() }) } else { Err(BookError::Damaged) }
    }

    /// The bytes of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads a book's file.
    ///
    /// # Errors
    /// Those of the file system, and a [`BookError`] as one of the kind `InvalidData`.
    #[cfg(feature = "std")]
    pub fn load(path: impl AsRef<std::path::Path>) -> std::io::Result<Book> {
        use std::io::{self, Read};

        let invalid = |error| io::Error::new(io::ErrorKind::InvalidData, error);
        let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
        // The header bounds the size, so that no other file is read to its end.
        (&file).take(HEADER as u64).read_to_end(&mut bytes)?;
        let count = read_header(&bytes).map_err(invalid)?.min(Book::MAX_POSITIONS);
        file.take(count as u64 * (ENTRY as u64 + 2 * 64) + 2 * CHECKSUM as u64).read_to_end(&mut bytes)?;
        Book::from_bytes(bytes).map_err(invalid)
    }

    /// Writes its file, whole or not at all.
    ///
    /// # Errors
    /// As for [`write_atomically`](crate::write_atomically).
    #[cfg(feature = "std")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> std::io::Result<()> {
        crate::write_atomically(path, |file| file.write_all(&self.bytes))
    }

    /// How many positions it has. Mirror images count as one.
    pub fn len(&self) -> usize {
        read_header(&self.bytes).unwrap_or(0)
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The scores of a canonical position's legal moves, in their order.
    pub(super) fn scores(&self, discs: Discs) -> Option<impl Iterator<Item = Score>> {
        let (entries, scores) = split(&self.bytes)?;
        let (_, first) = read_entry(&entries[entries.binary_search_by_key(&discs, |entry| read_entry(entry).0).ok()?]);
        let scores = scores.as_chunks().0[first..][..move_count(discs)].iter();
        Some(scores.map(|&score| Score::from_parts(i16::from_le_bytes(score).into())))
    }
}

#[cfg(feature = "std")]
impl Book {
    /// Each canonical position with its [`scores`](Self::scores).
    pub(super) fn entries(&self) -> impl Iterator<Item = (Discs, Vec<Score>)> {
        let positions = split(&self.bytes).into_iter().flat_map(|(entries, _)| entries).map(read_entry);
        positions.filter_map(|(discs, _)| Some((discs, self.scores(discs)?.collect())))
    }

    pub(super) fn from_entries(mut entries: Vec<(Discs, Vec<Score>)>) -> Book {
        entries.sort_unstable();
        let mut bytes = [&MAGIC[..], &VERSION.to_le_bytes(), &(entries.len() as u32).to_le_bytes()].concat();
        let mut first = 0_u32;
        for (discs, scores) in &entries {
            bytes.extend([discs.mover, discs.opponent].into_iter().flat_map(u64::to_le_bytes));
            bytes.extend(first.to_le_bytes());
            first += scores.len() as u32;
        }
        let scores = entries.iter().flat_map(|(_, scores)| scores);
        bytes.extend(scores.flat_map(|score| (score.parts() as i16).to_le_bytes()));
        bytes.extend(CRC_32.checksum(&bytes).to_le_bytes());
        Book { bytes: bytes.into() }
    }
}
