//! Small helpers for text as people type it.

use alloc::string::{String, ToString};

use crate::rules::{Move, plain, square_symbol, written_moves};

/// White space of any kind, a byte-order mark, or the end-of-file mark of DOS.
pub(super) fn is_blank(c: char) -> bool {
    c == '\x1a' || plain(c).is_whitespace()
}

pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_blank)
}

/// The text, trimmed and with ASCII in place of its look-alikes.
pub(super) fn to_plain(text: &str) -> String {
    trim(text).chars().map(plain).collect()
}

/// A name's letters and digits in lower case, so that `Black Player` and `black_player` are alike.
pub(super) fn key(name: &str) -> String {
    name.chars().map(|c| plain(c).to_ascii_lowercase()).filter(|c| c.is_alphanumeric()).collect()
}

/// The first line with its line break.
pub(super) fn first_line(text: &str) -> &str {
    text.find('\n').map_or(text, |end| &text[..=end])
}

/// Whether a line is blank, a comment, or the fence round text pasted from Markdown.
pub(super) fn is_remark(line: &str) -> bool {
    let line = trim(line);
    line.chars().next().is_none_or(|c| matches!(plain(c), '#' | '%')) || line.starts_with("```")
}

/// How many moves the text holds, legal or not, if it holds nothing else.
pub(super) fn count_moves(text: &str) -> Option<usize> {
    written_moves(text).try_fold(0, |count, (_, mv)| mv.ok().map(|_| count + 1))
}

pub(super) fn starts_with_square(text: &str) -> bool {
    written_moves(text).next().is_some_and(|(_, mv)| mv.is_ok_and(|mv| !mv.is_pass()))
}

/// Whether the text opens with a row of a board, or with most of a board that has a slip in it.
pub(super) fn starts_with_board(text: &str) -> bool {
    let fits = || text.chars().filter(|&c| !is_blank(c)).map(|c| square_symbol(c).is_some());
    let count = |length| fits().take(length).filter(|&fits| fits).count();
    count(8) == 8 || count(8) >= 6 && count(64) >= 56
}

/// Whether the text opens with a move and its score, such as `G8:+18`.
pub(super) fn is_scores(text: &str) -> bool {
    text.split_once([':', '：']).is_some_and(|(mv, score)| {
        let (mv, score) = (to_plain(mv.trim_start_matches(|c| is_blank(c) || ";,".contains(plain(c)))), trim(score));
        // A mistyped square counts if its score has a sign.
        let is_item = mv.parse::<Move>().is_ok() || mv.len() == 2 && score.starts_with(|c| "+-".contains(plain(c)));
        is_item && mv.parse::<u8>().is_err() && !starts_with_square(score.get(..2).unwrap_or_default())
    })
}

/// Whether the text is mostly numbers that could be squares, at least this many of them.
pub(super) fn is_numbers(text: &str, least: usize) -> bool {
    let (mut numbers, mut others) = (0, 0);
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true if word.len() <= 2 => numbers += 1,
            // Two digits a move, with nothing between them.
            true if word.len() >= 20 => numbers += word.len() / 2,
            _ => others += 1,
        }
    }
    numbers >= least && numbers >= 3 * others
}

/// A move as GGF, OBF and NBoard write it: `F5` or `PA`.
pub(crate) fn short_name(mv: Move) -> String {
    mv.square().map_or("PA".into(), |square| square.to_string().to_ascii_uppercase())
}

/// The start of a text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    const LENGTH: usize = 40;
    let mut chars = trim(text).chars();
    let mut excerpt: String = chars.by_ref().take(LENGTH).collect();
    excerpt.extend(chars.next().map(|_| '…'));
    excerpt
}
