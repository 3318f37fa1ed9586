//! What a line of pasted text is, but for any moves in it.

use super::{
    boards::{Board, board_in, board_over_lines},
    words::{Kind, only_squares, words},
};
use crate::records::{
    role::Role,
    typed::{before_comment, explain_numbers, first_line, is_blank, is_remark, trim},
};

/// A list of games may be one line of any length, so a line is looked at in pieces of this many bytes.
const PIECE: usize = 2048;

pub(super) enum Line<'a> {
    /// White space, a comment or a ruled line.
    Blank,
    Board(Board<'a>),
    /// Moves or a board written as numbers, with the reason why they are not read.
    Numbers(&'static str),
    /// Such as `Black: Ada`.
    Label(Role, &'a str, &'a str),
    Text(&'a str),
}

impl Line<'_> {
    pub(super) fn starts_record(&self) -> bool {
        matches!(self, Line::Board(_) | Line::Numbers(_))
    }
}

/// Each line from byte `at` on, with its start and end. A board may fill several.
pub(super) fn lines(window: &str, mut at: usize) -> impl Iterator<Item = (usize, usize, Line<'_>)> {
    core::iter::from_fn(move || {
        let (length, line) = first(Some(&window[at..]).filter(|rest| !rest.is_empty())?);
        at += length;
        Some((at - length, at, line))
    })
}

fn first(text: &str) -> (usize, Line<'_>) {
    let line = first_piece(text);
    match line {
        _ if is_remark(line) => (first_line(text).len(), Line::Blank),
        _ if only_squares(line).is_some() => (line.len(), Line::Text(trim(line))),
        // The prompt of `othello play` is copied with its board, and lists the legal moves.
        _ if line.starts_with("Your move (") => (line.len(), Line::Label(Role::Tag("Comment"), "Comment", trim(line))),
        _ => board_over_lines(text)
            .map_or_else(|| (line.len(), classify(line)), |(end, board)| (end, Line::Board(board))),
    }
}

fn classify(line: &str) -> Line<'_> {
    let label = split_label(line).map(|(name, value)| (Role::named(name), name, value));
    let (role, _, value) = label.unwrap_or((Role::Unknown, "", line));
    let board = board_in(before_comment(line)).or_else(|| board_in(line)).filter(|_| role != Role::Tag("Comment"));
    let may_be_game = matches!(role, Role::Unknown | Role::Moves | Role::Start);
    let numbers =
        explain_numbers(value, 8).filter(|_| may_be_game && words(line).iter().all(|word| word.kind != Kind::Moves));
    match (board, numbers, label) {
        (Some(board), ..) => Line::Board(board),
        (_, Some(why), _) => Line::Numbers(why),
        (.., Some((role, name, value))) => Line::Label(role, name, value),
        _ if line.contains(char::is_alphanumeric) => Line::Text(trim(line)),
        _ => Line::Blank,
    }
}

pub(super) fn first_piece(text: &str) -> &str {
    let head = &text[..text.floor_char_boundary(PIECE)];
    let end = head.find('\n').or_else(|| head.rfind([',', ' ']).filter(|_| head.len() < text.len()));
    end.map_or_else(|| first_line(text), |end| &text[..=end])
}

/// Splits `Name: value`, where the name has up to three words.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let name = name.trim_matches(|c: char| !c.is_alphanumeric());
    let is_name = name.chars().all(|c| c.is_alphabetic() || "_'’".contains(c) || is_blank(c));
    let has_few_words = (1..=3).contains(&name.split_whitespace().count());
    (is_name && has_few_words && !value.starts_with("//")).then(|| (name, trim(value.trim_start_matches('*'))))
}
