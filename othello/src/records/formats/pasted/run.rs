//! Finds the runs of moves in a line: squares with only numbers, colours, punctuation and asides between them.

use alloc::vec::Vec;

use crate::{
    records::{
        typed::{is_blank, to_plain},
        vocabulary::{Term, terms},
    },
    rules::{Move, Position, plain, written_moves},
};

/// A run of this many moves is no name and no figure of speech.
pub(super) const LONG: usize = 10;

/// A move, or the word that stands in its place.
pub(super) type Written<'a> = Result<Move, &'a str>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Mostly squares, this many of them.
    Squares(usize),
    Pass,
    /// A letter and a number that are no square.
    Slip,
    /// What may stand beside any move: a number, a time, a colour, or a word such as `move`.
    Filler,
    Prose,
}

impl Kind {
    fn of(word: &str) -> Kind {
        let squares = written_moves(word).filter(|(_, mv)| matches!(mv, Ok(Move::Place(_)))).count();
        let (length, digits) = (word.chars().count(), word.chars().filter(|c| c.is_numeric()).count());
        let mut moves = written_moves(word).map(|(_, mv)| mv);
        let (first, second) = (moves.next(), moves.next());
        let is_filler = |term: &Term| matches!(term, Term::Color(_) | Term::Moves | Term::Pass | Term::Id);
        match (first, second) {
            (Some(Ok(Move::Pass)), None) => Kind::Pass,
            (Some(Ok(_)), None | Some(Ok(_))) if squares > 0 => Kind::Squares(squares),
            _ if 4 * squares > length => Kind::Squares(squares),
            (None, _) => Kind::Filler,
            (Some(Err(unit)), None)
                if word.starts_with(char::is_numeric) && (length > 2 || !"abcdefgh".contains(unit)) =>
            {
                Kind::Filler
            }
            _ if length <= 4 && digits + 1 == length && digits > 0 || length == 3 && squares == 1 => Kind::Slip,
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
}

impl Word<'_> {
    fn end(&self) -> usize {
        self.at + self.text.len()
    }
}

/// The words of a line. Scripts that write no spaces end a word too.
pub(super) fn words(line: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let script = |c| Some(plain(c)).filter(|c| c.is_alphanumeric()).map(|c| c < '\u{2e80}');
    let (mut end, mut address_end) = (0, 0);
    core::iter::from_fn(move || {
        let (gap, first) = line[end..].char_indices().find(|&(_, c)| script(c).is_some())?;
        let at = end + gap;
        end = line[at..].find(|c| script(c) != script(first)).map_or(line.len(), |length| at + length);
        // In `f5d62.`, the dot makes the 2 a move number.
        let has_number = !first.is_numeric() || line[at..end].contains(char::is_alphabetic);
        let has_number = has_number && line[at..end].chars().rev().take(2).all(char::is_numeric);
        end += line[end..].chars().next().filter(|&c| has_number && ".)".contains(plain(c))).map_or(0, char::len_utf8);
        if at >= address_end && line[end..].starts_with("://") {
            address_end = line[end..].find(is_blank).map_or(line.len(), |length| end + length);
        }
        // A web address is full of codes that look like squares.
        let text = &line[at..end];
        let is_code = at < address_end && legal_length(Position::START, written_moves(text).map(|(_, mv)| mv)) < 3;
        Some(Word { at, text, kind: if is_code { Kind::Prose } else { Kind::of(text) } })
    })
}

/// How many words of prose the text has. In Chinese and Japanese, about three characters make one.
pub(super) fn count_prose(text: &str) -> usize {
    let count = |word: Word<'_>| word.text.chars().filter(|&c| c >= '\u{2e80}').count().div_ceil(3).max(1);
    words(text).filter(|word| word.kind == Kind::Prose).map(count).sum()
}

/// The position after each of the moves, for as long as they are legal.
pub(super) fn replay<'a>(
    start: Position,
    moves: impl IntoIterator<Item = Written<'a>>,
) -> impl Iterator<Item = Position> {
    moves.into_iter().scan(start, |position, mv| {
        *position =
            match mv.ok()? {
                Move::Pass if position.is_game_over() => *position,
                mv => position
                    .play(mv)
                    .or_else(|error| {
                        if position.must_pass() { position.play_unchecked(Move::Pass).play(mv) } else { Err(error) }
                    })
                    .ok()?,
            };
        Some(*position)
    })
}

pub(super) fn legal_length<'a>(start: Position, moves: impl IntoIterator<Item = Written<'a>>) -> usize {
    replay(start, moves).count()
}

/// Moves that stand together, and the line that they stand in.
#[derive(Clone)]
pub(super) struct Run<'a> {
    line: &'a str,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) moves: Vec<Written<'a>>,
    /// Marks such as `!` and asides in brackets, each with the number of moves before it.
    pub(super) remarks: Vec<(usize, &'a str)>,
    /// Whether its last word has several squares.
    pub(super) is_joined: bool,
}

impl<'a> Run<'a> {
    /// A line that is one word of squares, as in large archives.
    pub(super) fn whole(line: &'a str) -> Option<Run<'a>> {
        let text = line.trim_ascii_end();
        let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
        (!text.is_empty() && text.as_bytes().chunks(2).all(is_square)).then(|| {
            let mut run = Run::empty(line, 0);
            run.add(Word { at: 0, text, kind: Kind::Squares(text.len() / 2) });
            run
        })
    }

    /// The first run from this byte of the line on.
    pub(super) fn first(line: &'a str, from: usize) -> Option<Run<'a>> {
        let mut words =
            words(line).skip_while(|word| word.at < from || matches!(word.kind, Kind::Filler | Kind::Prose));
        let mut last = words.next()?;
        let (mut run, mut last_gap, mut aside) = (Run::empty(line, last.at), "", "");
        run.add(last);
        let mut aside_end = 0;
        while let Some(word) = words.next() {
            let gap = &line[run.end..word.at.max(run.end)];
            match word.kind {
                _ if word.at < aside_end => {}
                Kind::Filler => {}
                Kind::Prose => {
                    let Some(open) = gap.rfind(is_opening).filter(|&open| !gap[open..].contains(is_closing)) else {
                        break;
                    };
                    let Some(close) = line[word.at..].find(is_closing) else { break };
                    aside_end = word.at + close;
                    aside = line[run.end + open..aside_end].trim_start_matches(is_opening);
                }
                _ if run.ends_before(
                    word,
                    last,
                    [last_gap, gap],
                    words.clone().find(|next| next.kind != Kind::Filler),
                ) =>
                {
                    break;
                }
                _ => {
                    run.remarks.extend(
                        Some((run.moves.len(), core::mem::take(&mut aside))).filter(|(_, aside)| !aside.is_empty()),
                    );
                    run.add(word);
                    (last, last_gap) = (word, gap);
                }
            }
        }
        Some(run)
    }

    /// The run that is the line's game: the first, unless a longer one follows that does not carry it on.
    pub(super) fn best(line: &'a str, start: Position) -> Option<Run<'a>> {
        let mut best = Run::first(line, 0)?;
        let mut end = best.end;
        while let Some(next) = best.moves.get(LONG).is_none().then(|| Run::first(line, end)).flatten() {
            let both = best.moves.iter().chain(next.moves.iter().take(2)).copied();
            let carries_on = legal_length(start, both.clone()) == both.count();
            let is_likelier = next.legal_length(start) > 1 || best.moves.len() == 1 || best.legal_length(start) == 0;
            end = next.end;
            if next.moves.len() > best.moves.len() && !carries_on && is_likelier {
                best = next;
            }
        }
        // A name such as `R2` or `C4` may stand right before a game.
        let first_word = words(&line[best.start..]).next().filter(|word| !matches!(word.kind, Kind::Squares(2..)));
        match first_word.filter(|_| best.follows_name(start)) {
            Some(name) => Run::first(line, best.start + name.end()),
            None => Some(best),
        }
    }

    pub(super) fn before(&self) -> &'a str {
        &self.line[..self.start]
    }

    pub(super) fn text(&self) -> &'a str {
        &self.line[self.start..self.end]
    }

    pub(super) fn after(&self) -> &'a str {
        &self.line[self.end..]
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = crate::board::Square> {
        self.moves.iter().filter_map(|mv| mv.ok()?.square())
    }

    pub(super) fn legal_length(&self, position: Position) -> usize {
        legal_length(position, self.moves.iter().copied())
    }

    /// Whether it opens a game only without its first move.
    pub(super) fn follows_name(&self, start: Position) -> bool {
        self.legal_length(start) < 2 && legal_length(start, self.moves.iter().skip(1).copied()) > 1
    }

    /// Whether it is part of a sentence, and not set off from a name.
    pub(super) fn is_talk(&self) -> bool {
        let is_running = |beside: Option<char>, word: Option<&str>, text| {
            let is_wordy = word.is_some_and(|word| word.starts_with(char::is_lowercase) && !word.ends_with([':', '=']));
            beside.is_some_and(|c| c.is_alphabetic() || c == ' ' && is_wordy) && count_prose(text) > 1
        };
        let (before, after) = (self.before(), self.after());
        is_running(before.chars().next_back(), before.rsplit(' ').nth(1), before)
            || is_running(after.chars().next(), after.split(' ').nth(1), after)
    }

    fn empty(line: &'a str, at: usize) -> Run<'a> {
        Run { line, start: at, end: at, moves: Vec::new(), remarks: Vec::new(), is_joined: false }
    }

    fn add(&mut self, word: Word<'a>) {
        match word.kind {
            Kind::Slip => self.moves.push(Err(word.text)),
            _ => self.moves.extend(written_moves(word.text).map(|(_, mv)| mv)),
        }
        (self.end, self.is_joined) = (word.end(), matches!(word.kind, Kind::Squares(2..)));
        let mark = &self.after()[..self.after().len() - self.after().trim_start_matches(['!', '?']).len()];
        if !mark.is_empty() && !self.is_joined {
            self.remarks.push((self.moves.len(), mark));
            self.end += mark.len();
        }
    }

    /// Whether a word may be something else: the next game of a list, or a name that is written unlike the moves.
    fn ends_before(&self, word: Word<'_>, last: Word<'_>, [last_gap, gap]: [&str; 2], next: Option<Word<'_>>) -> bool {
        if let Kind::Squares(2..) = word.kind {
            return self.moves.len() > 1
                && legal_length(Position::START, written_moves(word.text).map(|(_, mv)| mv).take(2)) == 2;
        }
        let is_upper = |word: Word<'_>| word.text.starts_with(char::is_uppercase);
        let is_set_off = gap.contains("  ")
            || gap.contains('\t')
            || to_plain(gap).contains(['=', '|', '(', '[', ':', ';', ',', '-', '"', '/']);
        let is_unlike = gap != last_gap && (self.is_joined || is_set_off) || is_upper(word) != is_upper(last);
        gap.contains("\"],")
            || self.moves.len() > 1
                && is_unlike
                && next.is_none_or(|next| next.kind == Kind::Prose || matches!(next.kind, Kind::Squares(4..)))
    }
}

fn is_opening(c: char) -> bool {
    matches!(plain(c), '(' | '[' | '{' | '「' | '【')
}

fn is_closing(c: char) -> bool {
    matches!(plain(c), ')' | ']' | '}' | '」' | '】')
}
