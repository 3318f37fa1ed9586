//! Groups the moves of pasted text into runs, and notes how each is laid out. The board plays no part here.

use alloc::vec::Vec;

use super::{
    line::{Line, lines},
    words::{Kind, Word, count_prose, words},
};
use crate::{
    records::{
        role::Role,
        typed::{before_comment, to_plain},
    },
    rules::{Move, plain, written_moves},
};

/// What stands round a run in its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Setting {
    Bare,
    /// Words that are set off from it, such as a name.
    Named,
    Sentence,
    /// It is the value of a label that is not `Moves`.
    Label(Role),
}

/// Moves that are written alike and side by side in one line, and so stand or fall together.
pub(super) struct Run<'a> {
    /// Their places are bytes of the window.
    pub(super) words: Vec<Word<'a>>,
    pub(super) line_at: usize,
    /// Whether no other run comes before it in its line.
    pub(super) starts_line: bool,
    pub(super) setting: Setting,
    /// The number before it, which may count the moves.
    pub(super) number: Option<usize>,
    /// Whether it comes after a label such as `Moves`, or after a board in its line.
    pub(super) is_announced: bool,
    /// What has come since the last run.
    pub(super) follows_prose: bool,
    pub(super) follows_blank_line: bool,
}

impl<'a> Run<'a> {
    pub(super) fn start(&self) -> usize {
        self.words[0].at
    }

    pub(super) fn end(&self) -> usize {
        self.words[self.words.len() - 1].end()
    }

    pub(super) fn is_joined(&self) -> bool {
        self.words[0].kind == Kind::Moves
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Option<Move>> {
        self.words.iter().flat_map(moves_of).map(Result::ok)
    }
}

/// Each move of a word, or the text that stands in its place.
pub(super) fn moves_of<'a>(word: &Word<'a>) -> impl Iterator<Item = Result<Move, &'a str>> + use<'a> {
    let is_slip = word.kind == Kind::Move && written_moves(word.text).any(|(_, mv)| mv.is_err());
    let moves = written_moves(if is_slip { "" } else { word.text }).map(|(_, mv)| mv);
    moves.chain(is_slip.then_some(Err(word.text)))
}

/// The runs from byte `at` on. They end at a line that starts a record by itself, whose place is then in `stop`.
pub(super) fn runs<'a>(window: &'a str, at: usize, stop: &mut Option<usize>) -> impl Iterator<Item = Run<'a>> {
    let (mut follows_prose, mut follows_blank_line) = (false, false);
    let text = lines(window, at).take_while(|(line_at, _, line)| {
        *stop = line.starts_record().then_some(*line_at);
        stop.is_none()
    });
    text.flat_map(move |(line_at, end, line)| {
        let label = if let Line::Label(role, ..) = line { role } else { Role::Unknown };
        let is_blank = matches!(line, Line::Blank);
        let (mut runs, ends_in_prose) = runs_in(if is_blank { "" } else { &window[line_at..end] }, line_at, label);
        if let Some(first) = runs.first_mut() {
            first.is_announced |= line_at == at && at > 0 && !window[..at].ends_with('\n');
            first.follows_prose |= core::mem::take(&mut follows_prose);
            first.follows_blank_line = core::mem::take(&mut follows_blank_line);
        }
        follows_prose |= ends_in_prose;
        follows_blank_line |= is_blank && window[..line_at].ends_with('\n');
        runs
    })
}

/// Also says whether prose follows the last run.
fn runs_in(line: &str, line_at: usize, label: Role) -> (Vec<Run<'_>>, bool) {
    let mut all = words(line);
    // A `#` or `%` starts a comment only after a move.
    let comment_at =
        all.iter().find(|word| word.is_move()).map(|first| first.at + before_comment(&line[first.at..]).len());
    let value_at = line.find([':', '：']).filter(|_| label == Role::Moves).unwrap_or(0);
    all.retain(|word| (value_at..comment_at.unwrap_or(line.len())).contains(&word.at));
    let words = Vec::from_iter(all.iter().copied().filter(|word| word.kind != Kind::Filler));
    let is_prose = |word: &Word<'_>| word.kind == Kind::Prose && !word.is_aside;
    let (mut runs, mut end) = (Vec::new(), 0);
    while let Some(first) = (end..words.len()).find(|&index| words[index].is_move()) {
        let (follows_prose, gap_at) =
            (words[end..first].iter().any(is_prose), end.checked_sub(1).map_or(0, |last| words[last].end()));
        end = (first + 1..words.len())
            .find(|&next| !is_alike(line, &words[first..], next - first))
            .unwrap_or(words.len());
        let (before, after) = (&words[..first], &words[end..]);
        // Such as `C4` or `R2` before a transcript.
        let is_name = (first, end, words[0].kind) == (0, 1, Kind::Move)
            && after.first().is_some_and(|next| next.kind == Kind::Moves);
        let is_named = is_name || before.last().is_some_and(is_prose) || after.first().is_some_and(is_prose);
        let in_gap = all.iter().filter(|word| (gap_at..words[first].at).contains(&word.at));
        let numbers = Vec::from_iter(in_gap.filter_map(|word| to_plain(word.text).parse().ok()));
        runs.push(Run {
            words: words[first..end].iter().map(|&word| Word { at: line_at + word.at, ..word }).collect(),
            line_at,
            starts_line: runs.is_empty(),
            setting: match label {
                Role::Unknown | Role::Moves if words[first].is_aside => Setting::Sentence,
                Role::Unknown | Role::Moves if !is_named => Setting::Bare,
                Role::Unknown | Role::Moves if runs_on(line, before, &words[first..end], after) => Setting::Sentence,
                Role::Unknown | Role::Moves => Setting::Named,
                role => Setting::Label(role),
            },
            number: numbers.first().copied().filter(|_| numbers.len() == 1),
            is_announced: label == Role::Moves && runs.is_empty(),
            follows_prose,
            follows_blank_line: false,
        });
    }
    (runs, words[end..].iter().any(is_prose))
}

/// Whether the word at this index is one more move of the run that the words start with.
fn is_alike(line: &str, words: &[Word<'_>], index: usize) -> bool {
    let (last, word, next) = (words[index - 1], words[index], words.get(index + 1));
    let gap_before = |index: usize| {
        let (last, word) = (words.get(index.checked_sub(1)?)?, words.get(index).filter(|word| word.is_move())?);
        Some(&line[last.end()..word.at])
    };
    let gap = &line[last.end()..word.at];
    let is_set_off = gap.contains("  ") || gap.contains(|c| c == '\t' || "=|([:;,-\"/".contains(plain(c)));
    let is_in_list = matches!(gap, "\",\"" | "\", \"" | "','" | "', '");
    let is_upper = |word: Word<'_>| word.text.starts_with(char::is_uppercase);
    let starts_name = next.is_some_and(|next| next.kind == Kind::Prose)
        && index > 1
        && is_upper(word) != is_upper(last)
        && is_upper(word) != is_upper(words[index - 2]);
    (last.kind, word.kind) == (Kind::Move, Kind::Move)
        && last.is_aside == word.is_aside
        && !starts_name
        && (!is_set_off || is_in_list || [index - 1, index + 1].map(gap_before).contains(&Some(gap)))
}

/// Whether a sentence leads into the run or out of it.
fn runs_on(line: &str, before: &[Word<'_>], run: &[Word<'_>], after: &[Word<'_>]) -> bool {
    let is_tied =
        |word: &Word<'_>, gap: &str| gap.is_empty() || gap == " " && word.text.starts_with(char::is_lowercase);
    let leads_in = before.last().is_some_and(|word| is_tied(word, &line[word.end()..run[0].at]));
    let leads_out = after.first().is_some_and(|word| is_tied(word, &line[run[run.len() - 1].end()..word.at]));
    leads_in && count_prose(before) > 1 || leads_out && count_prose(after) > 1
}
