//! The book files of Edax 4, which book.md describes.

use alloc::vec::Vec;

use super::{
    book_bytes::{Book, BookError, discs_at, number_at},
    findings::{Finding, Findings},
};
use crate::{
    board::Discs,
    rules::{Move, Position},
    search::Score,
};

const MAGIC: &[u8; 8] = b"XADEKOOB";
const VERSION: u8 = 4;
pub(super) const HEADER: usize = 42;
/// A position up to its links: the masks, four counts, three scores, the number of links and the level.
const FIXED: usize = 40;
const NO_MOVE: u8 = 65;
const NO_SCORE: i8 = -127;

pub(super) fn is_edax(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// Edax proves the scores of a level from this many empty squares.
const fn solved_from(level: u32) -> u32 {
    match level {
        ..=10 => 2 * level,
        11..=18 => 21,
        19..=24 => 24,
        25..=29 => 27,
        30..=35 => 30,
        36..=59 => level - 6,
        60.. => 64,
    }
}

fn position_count(bytes: &[u8]) -> Result<usize, BookError> {
    match (bytes.get(MAGIC.len()), number_at(bytes, HEADER - 4)) {
        (Some(&VERSION), Some(count)) if count as usize > Book::MAX_POSITIONS => Err(BookError::TooLarge),
        (Some(&VERSION), Some(count)) => Ok(count as usize),
        (Some(&VERSION) | None, _) => Err(BookError::Damaged),
        (Some(&other), _) => Err(BookError::OtherEdax(other)),
    }
}

/// No sound file with this header is longer.
#[cfg(feature = "std")]
pub(super) fn longest_file(header: &[u8]) -> Result<u64, BookError> {
    Ok(HEADER as u64 + position_count(header)? as u64 * (FIXED as u64 + 2 * 64))
}

/// One position of the file.
struct Entry<'a> {
    discs: Discs,
    level: u32,
    /// A score and a move each: the links to other positions, and last the leaf, which is the best other move.
    moves: &'a [[u8; 2]],
}

impl Entry<'_> {
    fn at(bytes: &[u8], at: usize) -> Option<Entry<'_>> {
        let (fixed, rest) = bytes.get(at..)?.split_first_chunk::<FIXED>()?;
        let [.., links, level] = *fixed;
        let entry =
            Entry { discs: discs_at(fixed), level: level.into(), moves: rest.as_chunks().0.get(..=links.into())? };
        (entry.discs.mover & entry.discs.opponent == 0 && level <= 60).then_some(entry)
    }

    /// The moves with scores, each with whether it is the leaf.
    fn scored(&self) -> impl Iterator<Item = (u8, i8, bool)> {
        let each = self
            .moves
            .iter()
            .enumerate()
            .map(|(place, &[score, mv])| (mv, score.cast_signed(), place + 1 == self.moves.len()));
        each.filter(|&(mv, score, _)| mv != NO_MOVE && score != NO_SCORE)
    }

    fn is_sound(&self) -> bool {
        let position = Position::from_view(self.discs);
        let squares = position.legal_mask();
        // Edax gives a finished game a pass or no move.
        let is_legal = |mv: Move| mv.square().map_or(squares.is_empty(), |square| squares.contains(square));
        self.scored().all(|(mv, score, _)| Move::from_index(mv).is_some_and(is_legal) && score.unsigned_abs() <= 64)
    }

    fn findings(&self) -> Findings {
        let ((canonical, symmetry), empties) = (self.discs.canonical(), self.discs.empty_count());
        // A level that searches to the end prunes about as boldly as our first such stage.
        let depth =
            if empties <= solved_from(self.level) { empties } else { self.level.min(empties.saturating_sub(3)) };
        let find = |mv: Move| {
            let index = mv.transform(symmetry.inverse()).index();
            let (_, score, is_leaf) = self.scored().find(|&(mv, ..)| mv == index)?;
            let score = Score::from_discs(score.into());
            // The level is that of the leaf's search. A link's score is only as sure as the position that it leads to.
            let found = Finding { is_backed_up: !is_leaf, ..Finding::estimate(score, depth, empties) };
            Some(if is_leaf && depth == empties && score.round() % 2 == 0 {
                Finding::exact(score, empties)
            } else {
                found
            })
        };
        Position::from_view(canonical).legal_moves().map(find).collect()
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Book, BookError> {
    let (count, mut at) = (position_count(bytes)?, HEADER);
    let mut index = Vec::with_capacity(count.min(bytes.len() / FIXED));
    for number in 1..=count {
        let entry = Entry::at(bytes, at).filter(Entry::is_sound).ok_or(BookError::DamagedEdax(number as u32))?;
        if entry.scored().next().is_some() && !Position::from_view(entry.discs).is_game_over() {
            index.push((entry.discs.canonical().0, at));
        }
        at += FIXED + 2 * entry.moves.len();
    }
    if at != bytes.len() {
        return Err(BookError::Damaged);
    }
    index.sort_unstable();
    index.dedup_by_key(|&mut (discs, _)| discs);
    let findings = |at| Entry::at(bytes, at).map(|entry| entry.findings()).unwrap_or_default();
    Ok(Book::write(index.into_iter().map(|(discs, at)| (discs, findings(at))), [].into_iter()))
}

#[cfg(feature = "std")]
pub(super) use writing::write;

#[cfg(feature = "std")]
mod writing {
    use super::*;
    use crate::openings::{book_bytes::put_discs, findings::children};

    const RELEASE: u8 = 5;
    /// The year, month and day, then the time. A fixed one gives the same file each time.
    const DATE: [u8; 8] = [0xd0, 0x07, 1, 1, 0, 0, 0, 0];
    /// Edax's usual settings for extending a book, after the level: its least empty squares, two errors and the verbosity.
    const OPTIONS: [u32; 4] = [24, 2, 1, 0];

    pub(in crate::openings) fn write(book: &Book) -> Vec<u8> {
        let mut bytes =
            [&MAGIC[..], &[VERSION, RELEASE], &DATE, &[0; 4], OPTIONS.map(u32::to_le_bytes).as_flattened()].concat();
        bytes.extend((book.len() as u32).to_le_bytes());
        let mut levels = [0; 61];
        for (discs, findings) in book.entries() {
            let start = bytes.len();
            write_position(&mut bytes, book, discs, &findings);
            levels[usize::from(bytes[start + FIXED - 1])] += 1;
        }
        // The book's own level is its commonest.
        bytes[MAGIC.len() + 2 + DATE.len()] = (1..=60).max_by_key(|&level| levels[usize::from(level)]).unwrap_or(1);
        bytes
    }

    fn write_position(bytes: &mut Vec<u8>, book: &Book, discs: Discs, findings: &[Option<Finding>]) {
        let scored =
            children(discs).zip(findings).filter_map(|((mv, child), &found)| Some((mv, found?, book.has(child))));
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by_key(|&(_, found, _)| -found.score);
        let (mut links, others): (Vec<_>, Vec<_>) = scored.iter().partition(|&&(_, _, is_link)| is_link);
        // Edax wants a leaf wherever a move is no link.
        let leaf = others.first().copied().or_else(|| (links.len() < findings.len()).then(|| links.pop())?);
        let (empties, value) = (discs.empty_count(), scored.first().map_or(0, |(_, best, _)| best.score.round()));
        let error = scored.first().map_or(0, |(_, best, _)| best.error(empties).round());

        put_discs(bytes, discs);
        // Edax counts the wins, draws, losses and lines again with `book negamax`.
        bytes.extend([0_u32, 0, 0, 1].map(u32::to_le_bytes).as_flattened());
        bytes.extend([value, value - error, value + error].map(|score| (score as i16).to_le_bytes()).as_flattened());
        bytes.extend([links.len() as u8, leaf.or(scored.first()).map_or(0, |&(_, found, _)| level(found, empties))]);
        let pair = |&(mv, found, _): &(Move, Finding, bool)| [found.score.round() as u8, mv.index()];
        bytes.extend(links.into_iter().flat_map(pair));
        bytes.extend(leaf.map_or([NO_SCORE.cast_unsigned(), NO_MOVE], pair));
    }

    /// The level that says of a score no more than is true.
    fn level(found: Finding, empties: u32) -> u8 {
        let is_solving = |level: &u8| empties <= solved_from((*level).into());
        match found.is_exact(empties) {
            true => (1..=60).find(is_solving).unwrap_or(60),
            false => (0..=found.depth.min(59)).rfind(|level| !is_solving(level)).unwrap_or(0),
        }
    }
}
