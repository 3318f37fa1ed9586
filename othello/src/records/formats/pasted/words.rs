//! Splits a line into words, and tells squares from what stands beside them.

use alloc::vec::Vec;

use crate::{
    records::{
        typed::{is_blank, starts_with_square},
        vocabulary::{Term, terms},
    },
    rules::{Game, Move, Position, plain, written_moves},
};

/// From here on, scripts write no spaces between their words.
const UNSPACED: char = '\u{2e80}';

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A square, a pass, or what is most likely one of them mistyped.
    Move,
    /// Several squares with nothing between them.
    Moves,
    /// What may stand beside any move: a number, a time, a colour, or a word such as `move`.
    Filler,
    Prose,
}

impl Kind {
    fn of(word: &str) -> Kind {
        let squares = written_moves(word).filter(|(_, mv)| matches!(mv, Ok(Move::Place(_)))).count();
        let (length, digits) = (word.chars().count(), word.chars().filter(|c| c.is_numeric()).count());
        let mut moves = written_moves(word).map(|(_, mv)| mv);
        let is_filler = |term: &Term| matches!(term, Term::Color(_) | Term::Moves | Term::Pass | Term::Id);
        let is_unit = |unit| word.starts_with(char::is_numeric) && (length > 2 || !"abcdefgh".contains(unit));
        match (moves.next(), moves.next()) {
            (Some(Ok(_)), None) => Kind::Move,
            (Some(Ok(_)), Some(Ok(_))) if squares > 0 => Kind::Moves,
            _ if length == 3 && squares == 1 => Kind::Move,
            _ if 4 * squares > length || squares == 1 && length == 4 && digits == 2 => Kind::Moves,
            (None, _) => Kind::Filler,
            (Some(Err(unit)), None) if is_unit(unit) => Kind::Filler,
            _ if length <= 4 && digits + 1 == length && digits > 0 => Kind::Move,
            _ => match terms(word).filter(|terms| terms.iter().all(|term| is_filler(term) || *term == Term::Player)) {
                Some(terms) if terms.iter().any(is_filler) => Kind::Filler,
                _ => Kind::Prose,
            },
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) at: usize,
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    /// Whether it is in brackets that hold prose.
    pub(super) is_aside: bool,
}

impl Word<'_> {
    pub(super) fn end(&self) -> usize {
        self.at + self.text.len()
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self.kind, Kind::Move | Kind::Moves)
    }
}

/// A line that is one word of squares, as in large archives.
pub(super) fn only_squares(line: &str) -> Option<&str> {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    Some(line.trim_ascii_end()).filter(|text| text.len() > 2 && text.as_bytes().chunks(2).all(is_square))
}

pub(super) fn words(line: &str) -> Vec<Word<'_>> {
    if let Some(text) = only_squares(line) {
        return [Word { at: 0, text, kind: Kind::Moves, is_aside: false }].into();
    }
    let mut words = Vec::from_iter(split(line));
    for (open, _) in line.char_indices().filter(|&(_, c)| "([{「【".contains(plain(c))) {
        let close = line[open..].find(|c| ")]}」】".contains(plain(c))).map_or(open, |length| open + length);
        let [first, end] = [open, close].map(|at| words.partition_point(|word| word.at < at));
        if words[first..end].iter().any(|word| word.kind == Kind::Prose) {
            words[first..end].iter_mut().for_each(|word| word.is_aside = true);
        }
    }
    // One small word between two moves is more likely a mistyped move than a remark.
    for index in 2..words.len() {
        let [before, word, after] = [words[index - 2], words[index - 1], words[index]];
        let is_small = word.text.starts_with(char::is_lowercase) || word.text.len() <= 2;
        let is_alone = line[before.end()..after.at].trim_matches(|c| c == ',' || is_blank(c)) == word.text;
        let is_amid = before.is_move() && after.kind == before.kind && starts_with_square(before.text);
        if word.kind == Kind::Prose && is_amid && is_small && is_alone {
            words[index - 1].kind = Kind::Move;
        }
    }
    words
}

fn split(line: &str) -> impl Iterator<Item = Word<'_>> {
    let script = |c| Some(plain(c)).filter(|c| c.is_alphanumeric()).map(|c| c < UNSPACED);
    let (mut end, mut address_end) = (0, 0);
    core::iter::from_fn(move || {
        let (gap, first) = line[end..].char_indices().find(|&(_, c)| script(c).is_some())?;
        let at = end + gap;
        end = line[at..].find(|c| script(c) != script(first)).map_or(line.len(), |length| at + length);
        // In `f5d62.`, the dot makes the 2 a move number.
        let has_number =
            line[at..end].contains(char::is_alphabetic) && line[at..end].chars().rev().take(2).all(char::is_numeric);
        end += line[end..].chars().next().filter(|&c| has_number && ".)".contains(plain(c))).map_or(0, char::len_utf8);
        if at >= address_end && line[end..].starts_with("://") {
            address_end = line[end..].find(is_blank).map_or(line.len(), |length| end + length);
        }
        // A web address is full of codes that look like squares.
        let text = &line[at..end];
        let opens_game = || text.get(..6).is_some_and(|start| Game::from_transcript(Position::START, start).is_ok());
        let kind = if at < address_end && !opens_game() { Kind::Prose } else { Kind::of(text) };
        Some(Word { at, text, kind, is_aside: false })
    })
}

/// How many of the words are prose. In Chinese and Japanese, about three characters make one.
pub(super) fn count_prose(words: &[Word<'_>]) -> usize {
    let count = |word: &Word<'_>| word.text.chars().filter(|&c| c >= UNSPACED).count().div_ceil(3).max(1);
    words.iter().filter(|word| word.kind == Kind::Prose).map(count).sum()
}

pub(super) fn has_prose(text: &str) -> bool {
    split(text).any(|word| word.kind == Kind::Prose)
}
