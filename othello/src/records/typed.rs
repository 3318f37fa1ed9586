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

/// The line up to a `#` or `%`.
pub(super) fn before_comment(line: &str) -> &str {
    line.split(|c| matches!(plain(c), '#' | '%')).next().unwrap_or_default()
}

/// The text without the punctuation that sets it off.
pub(super) fn unframed(text: &str) -> &str {
    let is_edge = |c| is_blank(c) || ",;:|\"[]=>*•・「」`".contains(c) || "，；：＝｜、→".contains(c);
    let text = text.trim_matches(is_edge).trim_end_matches(|c| is_edge(c) || c != 'ー' && plain(c) == '-');
    let after_dashes = text.trim_start_matches(|c| plain(c) == '-');
    let text = if after_dashes.starts_with(is_edge) { after_dashes.trim_start_matches(is_edge) } else { text };
    let inside = text.strip_prefix(['(', '（']).and_then(|text| text.strip_suffix([')', '）']));
    inside.filter(|text| !text.contains(['(', '（'])).unwrap_or(text)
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

/// Why text that is mostly small numbers, at least this many, is not read.
pub(super) fn explain_numbers(text: &str, least: usize) -> Option<&'static str> {
    let (mut numbers, mut others, mut is_board) = (0, 0, true);
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true if word.len() <= 2 => (numbers, is_board) = (numbers + 1, is_board && matches!(word, "0" | "1" | "2")),
            // Two digits a move, with nothing between them.
            true if word.len() >= 20 => (numbers, is_board) = (numbers + word.len() / 2, false),
            _ => others += 1,
        }
    }
    (numbers >= least && numbers >= 3 * others).then_some(match is_board {
        true => "the board is written as numbers, which programs give to different colours: write X, O and -",
        false => {
            "the moves are written as numbers, which programs count in different ways: write squares such as f5d6c3"
        }
    })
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
