//! Finds a board in pasted text: in a line, wrapped over several, or drawn as a diagram.

use crate::{
    records::{
        fen,
        typed::{before_comment, is_blank, is_scores, starts_with_square, trim},
    },
    rules::{ParsePositionError, Position, color_named, plain, read_diagram, square_symbol, stated_turn},
};

/// A board, and the text round it.
pub(super) struct Board<'a> {
    pub(super) before: &'a str,
    pub(super) position: Result<Position, ParsePositionError>,
    pub(super) after: &'a str,
}

fn is_symbol(c: char) -> bool {
    square_symbol(c).is_some() || plain(c) == '0'
}

/// Reads a position that is followed by no further square.
fn whole_position(text: &str) -> Result<(Position, &str), ParsePositionError> {
    let (position, after) = Position::read_prefix(text)?;
    let has_more =
        after.split(|c| is_blank(c) || c == ';').find(|word| !word.is_empty()).and_then(color_named).is_some();
    if has_more && !trim(after).starts_with([';', ',']) {
        Err(ParsePositionError::BadTurn)
    } else {
        Ok((position, after))
    }
}

/// Position text at the start of a word, or most of it.
pub(super) fn board_in(line: &str) -> Option<Board<'_>> {
    let is_first_word = |at: usize| trim(&line[..at]).is_empty();
    let mut starts = line.char_indices().scan(true, |follows_gap, (at, c)| {
        let is_gap = is_blank(c) || ";,:|[(\"'=".contains(plain(c));
        Some((core::mem::replace(follows_gap, is_gap) && !is_gap).then_some(at))
    });
    let (first, is_solid) =
        (starts.find_map(|at| at), |&at: &usize| line[at..].chars().take(8).filter(|&c| is_symbol(c)).count() == 8);
    let mut damaged = None;
    for at in first.into_iter().chain(starts.flatten().filter(is_solid)) {
        let (before, squares) = (&line[..at], || line[at..].chars().filter(|&c| !is_blank(c)));
        match whole_position(&line[at..]) {
            Ok((position, after)) => {
                return Some(Board { before, position: Ok(position), after: before_comment(after) });
            }
            Err(error) if damaged.is_none() && (is_solid(&at) || is_first_word(at) && !line.contains([',', ';'])) => {
                let fits = |count| squares().take(count).filter(|&c| is_symbol(c) || c == '1').count();
                let is_ruled = squares().take(64).filter(|&c| is_symbol(c)).all(|c| Some(c) == squares().next());
                let is_board = fits(8) >= 6 && fits(32) >= 28 && !is_ruled;
                damaged = is_board.then_some(Board { before, position: Err(error), after: "" });
            }
            Err(_) => {}
        }
    }
    damaged.or_else(|| fen_in(line))
}

fn fen_in(line: &str) -> Option<Board<'_>> {
    let (name, value) = line.split_once([':', '：']).unwrap_or(("", line));
    let position = fen::read(Some(value).filter(|value| fen::is_fen(value))?).ok()?;
    Some(Board { before: name, position: Ok(position), after: "" })
}

/// Position text that is wrapped, or a diagram.
pub(super) fn board_over_lines(text: &str) -> Option<(usize, Board<'_>)> {
    let mut length = 0;
    for (index, line) in text.split_inclusive('\n').take(9).enumerate() {
        length += line.len();
        match whole_position(before_comment(&text[..length])) {
            Err(ParsePositionError::TooShort(_)) => {}
            Ok((position, after)) if index > 0 => {
                let is_side = trim(after).is_empty() || starts_with_square(after) || is_scores(after);
                if is_side || stated_turn(line).is_some() {
                    return Some((length, Board { before: "", position: Ok(position), after }));
                }
                break;
            }
            _ => break,
        }
    }
    read_diagram(text).map(|(length, position)| (length, Board { before: "", position, after: "" }))
}
