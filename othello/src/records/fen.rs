//! Positions in the FEN of Edax: row 8 first, `p` for black, `P` for white, digits for empty runs.

use alloc::{format, string::String, vec::Vec};

use super::{
    ReadErrorKind,
    typed::{excerpt, to_plain},
};
use crate::{
    board::{Color, Square},
    rules::Position,
};

pub(super) fn is_fen(text: &str) -> bool {
    text.matches('/').count() == 7
}

/// Reads FEN or position text.
pub(super) fn read(text: &str) -> Result<Position, ReadErrorKind> {
    let text = to_plain(text);
    if !text.contains('/') {
        return Ok(text.parse()?);
    }
    let malformed = || ReadErrorKind::Malformed(format!("{:?} is not a FEN of 8 rows of 8 squares", excerpt(&text)));
    let mut words = text.split_whitespace();
    let rows = words.next().unwrap_or_default().rsplit('/').map(expand_row).collect::<Option<Vec<String>>>();
    let rows = rows.filter(|rows| rows.len() == 8).ok_or_else(malformed)?;
    Ok(format!("{} {}", rows.concat(), words.next().unwrap_or_default()).parse()?)
}

fn expand_row(row: &str) -> Option<String> {
    let squares = |c: char| match c {
        'p' => Some("X"),
        'P' => Some("O"),
        _ => "--------".get(..c.to_digit(9)? as usize),
    };
    row.chars().map(squares).collect::<Option<String>>().filter(|row| row.len() == 8)
}

pub(super) fn write(position: Position) -> String {
    let mut text = String::new();
    for row in Square::ALL.rchunks(8) {
        for run in row.chunk_by(|&a, &b| position.color_at(a).or(position.color_at(b)).is_none()) {
            text.push(match position.color_at(run[0]) {
                Some(Color::Black) => 'p',
                Some(Color::White) => 'P',
                None => char::from(b'0' + run.len() as u8),
            });
        }
        text.push(if row[0] == Square::A1 { ' ' } else { '/' });
    }
    text + if position.turn() == Color::Black { "b - - 0 1" } else { "w - - 0 1" }
}
