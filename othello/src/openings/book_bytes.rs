//! The bytes of a book, which book.md describes. They are searched as they lie.

use alloc::{borrow::Cow, vec::Vec};

use crc::{CRC_32_ISO_HDLC, Crc};

use super::findings::{Bounds, Claim, Finding, Findings, USUAL_DEPTH, due_depth, is_candidate};
use crate::{board::Discs, eval::DISC, rules::Position, search::Score};

const MAGIC: &[u8; 12] = b"othello-book";
const VERSION: u32 = 2;
/// The name, the version, and the numbers of positions and of claims.
pub(super) const HEADER: usize = MAGIC.len() + 12;
/// Two masks, and the index of the position's first finding.
const ENTRY: usize = 20;
const CLAIM: usize = 22;
const FINDING: usize = 3;
const BACKED_UP: u8 = 0x80;
pub(super) const CHECKSUM: usize = 4;
static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Positions with a score for their moves: an opening book, or the work of an [`Analysis`](crate::Analysis).
/// A position is found under any symmetry and order of moves.
///
/// ```
/// # #[cfg(feature = "book")] {
/// use othello::{Book, Position, Square};
///
/// let (book, position) = (Book::embedded(), Position::START.play(Square::F5).unwrap());
/// let moves = book.moves(position);
/// assert_eq!(moves.last().unwrap().mv(), Square::F4.into());
/// assert!(position.is_legal(book.choose(position, 7).unwrap()));
/// # }
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Book {
    /// A whole file of the present version, which is known to be sound.
    pub(super) bytes: Cow<'static, [u8]>,
}

/// Why bytes are not a [`Book`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// They do not start as a book does.
    #[error("this is not a book of othello or of Edax")]
    NotABook,
    /// The book has this later version of the format.
    #[error("the book is in format version {0}, which needs a newer release of othello")]
    Newer(u32),
    /// The book is cut short or altered.
    #[error("the book is damaged or cut short")]
    Damaged,
    /// It has more than [`Book::MAX_POSITIONS`].
    #[error("the book has more than {} positions", Book::MAX_POSITIONS)]
    TooLarge,
    /// It is from this version of Edax, and not from version 4.
    #[error("the book is from version {0} of Edax, and only those of version 4 are read")]
    OtherEdax(u8),
    /// This position of Edax's book, counted from 1, is cut short or breaks the rules.
    #[error("Edax's book is damaged or cut short at position {0}")]
    DamagedEdax(u32),
}

pub(super) fn number_at(bytes: &[u8], at: usize) -> Option<u32> {
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

pub(super) fn discs_at(bytes: &[u8]) -> Discs {
    let masks = bytes.as_chunks().0;
    Discs { mover: u64::from_le_bytes(masks[0]), opponent: u64::from_le_bytes(masks[1]) }
}

pub(super) fn put_discs(bytes: &mut Vec<u8>, discs: Discs) {
    bytes.extend([discs.mover, discs.opponent].map(u64::to_le_bytes).as_flattened());
}

fn score_at(bytes: &[u8]) -> Score {
    Score::from_parts(i16::from_le_bytes([bytes[0], bytes[1]]).into())
}

fn score_bytes(score: Score) -> [u8; 2] {
    (score.parts() as i16).to_le_bytes()
}

fn move_count(discs: Discs) -> usize {
    Position::from_view(discs).legal_moves().len()
}

/// The sections of a file.
struct Parts<'a> {
    entries: &'a [[u8; ENTRY]],
    claims: &'a [[u8; CLAIM]],
    findings: &'a [u8],
}

/// What the start of a file announces.
pub(super) struct Header {
    version: u32,
    positions: usize,
    claims: usize,
}

impl Header {
    pub(super) fn read(bytes: &[u8]) -> Result<Header, BookError> {
        if bytes.is_empty() || !bytes.iter().zip(MAGIC).all(|(byte, expected)| byte == expected) {
            return Err(BookError::NotABook);
        }
        let [version, positions, claims] =
            [0, 4, 8].map(|at| number_at(bytes, MAGIC.len() + at).ok_or(BookError::Damaged));
        let claims = match version? {
            0 => return Err(BookError::Damaged),
            1 => 0,
            VERSION => claims?,
            newer => return Err(BookError::Newer(newer)),
        };
        Ok(Header { version: version?, positions: positions? as usize, claims: claims as usize })
    }

    /// No sound file with this header is longer.
    #[cfg(feature = "std")]
    pub(super) fn longest_file(&self) -> u64 {
        let [positions, claims] = [self.positions, self.claims].map(|count| count.min(Book::MAX_POSITIONS) as u64);
        (HEADER + CHECKSUM) as u64 + positions * (ENTRY + 64 * FINDING) as u64 + claims * CLAIM as u64
    }

    fn split<'a>(&self, bytes: &'a [u8]) -> Option<Parts<'a>> {
        let start = if self.version == 1 { HEADER - 4 } else { HEADER };
        let body = bytes.get(start..bytes.len().checked_sub(CHECKSUM)?)?;
        let (entries, rest) = body.split_at_checked(self.positions.checked_mul(ENTRY)?)?;
        let (claims, findings) = rest.split_at_checked(self.claims.checked_mul(CLAIM)?)?;
        Some(Parts { entries: entries.as_chunks().0, claims: claims.as_chunks().0, findings })
    }
}

impl<'a> Parts<'a> {
    /// The bytes of a position's findings, each `size` long.
    fn of_entry(&self, entry: &[u8; ENTRY], size: usize) -> Option<&'a [u8]> {
        let first = (number_at(entry, 16)? as usize).checked_mul(size)?;
        self.findings.get(first..)?.get(..move_count(discs_at(entry)) * size)
    }

    fn is_sound(&self, size: usize) -> bool {
        let is_board = |discs: Discs| discs.mover & discs.opponent == 0 && discs.canonical().0 == discs;
        let count = self.entries.iter().try_fold(0, |first, entry| {
            let is_next = is_board(discs_at(entry)) && number_at(entry, 16)? as usize == first;
            is_next.then(|| move_count(discs_at(entry))).filter(|&moves| moves > 0).map(|moves| first + moves)
        });
        let is_nested = |Claim { likely, proven, estimate }: Claim| {
            let [least, low, high, most] = [proven.lower, likely.lower, likely.upper, proven.upper].map(i32::from);
            let is_even = [least, low, high, most].iter().all(|bound| bound % 2 == 0);
            is_even
                && [-64, least, low, high, most, 64].is_sorted()
                && (low * DISC..=high * DISC).contains(&estimate.parts())
        };
        count.is_some_and(|count| count * size == self.findings.len())
            && self.entries.is_sorted_by(|earlier, later| discs_at(earlier) < discs_at(later))
            && self.claims.iter().all(|claim| is_board(discs_at(claim)) && is_nested(read_claim(claim)))
    }
}

fn read_claim(bytes: &[u8; CLAIM]) -> Claim {
    let bounds = |at: usize| Bounds { lower: bytes[at].cast_signed(), upper: bytes[at + 1].cast_signed() };
    Claim { estimate: score_at(&bytes[16..]), likely: bounds(18), proven: bounds(20) }
}

fn read_findings(bytes: &[u8]) -> Findings {
    let read = |bytes: &[u8; FINDING]| {
        let (depth, is_backed_up) = (bytes[2] & !BACKED_UP, bytes[2] & BACKED_UP != 0);
        (depth > 0).then(|| Finding { score: score_at(bytes), depth, is_backed_up })
    };
    bytes.as_chunks().0.iter().map(read).collect()
}

/// Version 1 has scores alone. They are taken for estimates of the usual depth.
fn upgrade(discs: Discs, bytes: &[u8]) -> Findings {
    let (scores, empties) = (|| bytes.chunks(2).map(score_at), discs.empty_count());
    let best = scores().max().unwrap_or_default();
    let depth = |score| due_depth(USUAL_DEPTH, empties, is_candidate(score, best));
    scores().map(|score| Some(Finding::estimate(score, depth(score), empties))).collect()
}

impl Book {
    /// The most positions that a book may have.
    pub const MAX_POSITIONS: usize = 1 << 24;

    /// The bytes of its file.
    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// How many positions it has. Mirror images count as one.
    pub fn len(&self) -> usize {
        self.parts().entries.len()
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub(super) fn from_own_bytes(bytes: Vec<u8>) -> Result<Book, BookError> {
        let header = Header::read(&bytes)?;
        let (content, checksum) = bytes.split_last_chunk().ok_or(BookError::Damaged)?;
        let size = if header.version == 1 { 2 } else { FINDING };
        let is_whole =
            |parts: &Parts<'_>| CRC_32.checksum(content) == u32::from_le_bytes(*checksum) && parts.is_sound(size);
        let parts = header.split(&bytes).filter(is_whole).ok_or(BookError::Damaged)?;
        if header.version == VERSION {
            return Ok(Book { bytes: bytes.into() });
        }
        let upgraded = |entry: &[u8; ENTRY]| {
            (discs_at(entry), upgrade(discs_at(entry), parts.of_entry(entry, size).unwrap_or_default()))
        };
        Ok(Book::write(parts.entries.iter().map(upgraded), [].into_iter()))
    }

    fn parts(&self) -> Parts<'_> {
        Header::read(&self.bytes).ok().and_then(|header| header.split(&self.bytes)).expect("the bytes were checked")
    }

    /// Those of a canonical position.
    pub(super) fn findings(&self, discs: Discs) -> Option<Findings> {
        let parts = self.parts();
        let index = parts.entries.binary_search_by_key(&discs, |entry| discs_at(entry)).ok()?;
        parts.of_entry(&parts.entries[index], FINDING).map(read_findings)
    }

    pub(super) fn has(&self, discs: Discs) -> bool {
        self.parts().entries.binary_search_by_key(&discs, |entry| discs_at(entry)).is_ok()
    }

    pub(super) fn boards(&self) -> impl ExactSizeIterator<Item = Discs> {
        self.parts().entries.iter().map(|entry| discs_at(entry))
    }

    #[cfg(feature = "std")]
    pub(super) fn entries(&self) -> impl ExactSizeIterator<Item = (Discs, Findings)> {
        let parts = self.parts();
        parts
            .entries
            .iter()
            .map(move |entry| (discs_at(entry), read_findings(parts.of_entry(entry, FINDING).unwrap_or_default())))
    }

    #[cfg(feature = "std")]
    pub(super) fn claims(&self) -> impl Iterator<Item = (Discs, Claim)> {
        self.parts().claims.iter().map(|claim| (discs_at(claim), read_claim(claim)))
    }

    /// Both lists are of canonical positions, in order.
    pub(super) fn write(
        entries: impl ExactSizeIterator<Item = (Discs, impl AsRef<[Option<Finding>]>)>,
        claims: impl ExactSizeIterator<Item = (Discs, Claim)>,
    ) -> Book {
        let mut bytes = MAGIC.to_vec();
        bytes.extend([VERSION, entries.len() as u32, claims.len() as u32].map(u32::to_le_bytes).as_flattened());
        bytes.resize(HEADER + entries.len() * ENTRY, 0);
        for (discs, Claim { estimate, likely, proven }) in claims {
            put_discs(&mut bytes, discs);
            bytes.extend(score_bytes(estimate));
            bytes.extend([likely.lower, likely.upper, proven.lower, proven.upper].map(i8::cast_unsigned));
        }
        let (first_finding, mut entry) = (bytes.len(), Vec::new());
        for (index, (discs, findings)) in entries.enumerate() {
            entry.clear();
            put_discs(&mut entry, discs);
            entry.extend((((bytes.len() - first_finding) / FINDING) as u32).to_le_bytes());
            bytes[HEADER + index * ENTRY..][..ENTRY].copy_from_slice(&entry);
            for found in findings.as_ref() {
                bytes.extend(score_bytes(found.map(|found| found.score).unwrap_or_default()));
                bytes.push(found.map_or(0, |found| found.depth | (u8::from(found.is_backed_up) * BACKED_UP)));
            }
        }
        bytes.extend(CRC_32.checksum(&bytes).to_le_bytes());
        Book { bytes: bytes.into() }
    }
}
