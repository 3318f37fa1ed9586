//! Boards drawn as eight rows, with or without coordinates, a frame and notes beside them.

use arrayvec::ArrayVec;

use super::{
    ParsePositionError, Position,
    spelling::{color_named, plain, square_symbol, stated_turn},
};
use crate::board::{Color, Discs, Square};

/// Reads the diagram that `text` starts with, and tells how many bytes it fills. `None` if there is none.
pub(crate) fn read_diagram(text: &str) -> Option<(usize, Result<Position, ParsePositionError>)> {
    let mut lines = Lines { text, used: 0 };
    let above = lines.take(|line| stated_turn(line).filter(|_| Row::read(line).is_none()));
    let is_mirrored = lines.take(column_letters);
    let rows: ArrayVec<Row<'_>, 8> = core::iter::from_fn(|| lines.take(Row::read)).take(8).collect();
    if is_mirrored.is_none() && rows.len() < 6 {
        return None;
    }
    let are_numbered = |number: fn(u32) -> u32| (0..).zip(&rows).all(|(index, row)| row.number == Some(number(index)));
    let is_upside_down = is_mirrored.is_some() && are_numbered(|index| 8 - index);
    let is_in_order = is_upside_down || are_numbered(|index| index + 1) || rows.iter().all(|row| row.number.is_none());
    let has_lost_colors = |end: usize| text[..end].contains('●') && !text[..end].contains(['○', '◯', 'O']);
    let before_extra_rows = lines.used;
    while lines.take(|line| Row::read(line).filter(|row| rows.len() < 8 || row.number == Some(9))).is_some() {}
    if rows.len() < 8 || !is_in_order || lines.used > before_extra_rows {
        while lines.take(|line| symbols(line).next().filter(char::is_ascii_digit)).is_some() {}
        let error =
            if has_lost_colors(lines.used) { ParsePositionError::NoColors } else { ParsePositionError::BadRows };
        return Some((lines.used, Err(error)));
    }
    if has_lost_colors(lines.used) {
        return Some((lines.used, Err(ParsePositionError::NoColors)));
    }
    lines.take(column_letters);
    let beside = || rows.iter().find_map(|row| stated_turn(row.note));
    let turn = above.or_else(beside).or_else(|| lines.take_turn());

    let position = discs(&rows, is_mirrored == Some(true), is_upside_down).and_then(|discs| {
        let position = Position::from_black_view(discs, turn.unwrap_or(Color::Black));
        if turn.is_some() || position.is_game_over() { Ok(position) } else { Err(ParsePositionError::TooShort(64)) }
    });
    Some((lines.used, position))
}

fn discs(rows: &[Row<'_>], is_mirrored: bool, is_upside_down: bool) -> Result<Discs, ParsePositionError> {
    // Where Black is `X`, a star marks a legal move.
    let has_crosses = rows.iter().any(|row| row.cells.contains(&'X'));
    let mut discs = Discs::default();
    for square in Square::ALL {
        let place = |line: u8, is_reversed| usize::from(if is_reversed { 7 - line } else { line });
        let found = rows[place(square.row(), is_upside_down)].cells[place(square.column(), is_mirrored)];
        match cell(found).ok_or(ParsePositionError::BadSquare { square, found })? {
            Some(Color::Black) if found != '*' || !has_crosses => discs.mover |= square.bit(),
            Some(Color::White) => discs.opponent |= square.bit(),
            _ => {}
        }
    }
    Ok(discs)
}

/// Like [`square_symbol`], with drawn discs and the marks of a legal move.
fn cell(symbol: char) -> Option<Option<Color>> {
    match symbol {
        '●' | '⚫' => Some(Some(Color::Black)),
        '○' | '◯' | '⚪' => Some(Some(Color::White)),
        '+' | '·' | '□' | '🟩' => Some(None),
        _ => square_symbol(symbol),
    }
}

/// What stands between the squares, and the brackets round the last move.
fn is_frame(c: char) -> bool {
    matches!(plain(c), '|' | '(' | ')' | '\u{2500}'..='\u{257f}') || plain(c).is_whitespace()
}

fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&c| !is_frame(c)).map(plain)
}

/// For a line of column letters, whether they run from h to a.
fn column_letters(line: &str) -> Option<bool> {
    let letters = symbols(line).take(8).map(|c| c.to_ascii_lowercase());
    let is_mirrored = letters.clone().eq("hgfedcba".chars());
    (is_mirrored || letters.eq("abcdefgh".chars())).then_some(is_mirrored)
}

struct Row<'a> {
    number: Option<u32>,
    cells: [char; 8],
    note: &'a str,
}

impl Row<'_> {
    /// One square may be mistyped, so that the message can name it.
    fn read(line: &str) -> Option<Row<'_>> {
        let number = symbols(line).next()?.to_digit(10).filter(|&number| number > 0);
        let mut chars = line.chars();
        let squares = chars.by_ref().filter(|&c| !is_frame(c)).map(plain).skip(usize::from(number.is_some()));
        let cells = squares.take(8).collect::<ArrayVec<char, 8>>().into_inner().ok()?;
        let note = chars.as_str();
        let ends_here = symbols(note).next().is_none_or(|first| {
            let has_more_squares = cell(first) == Some(None) || symbols(note).take(8).all(|c| cell(c).is_some());
            number.is_some() && note.starts_with(is_frame) && !has_more_squares
        });
        let slips = cells.iter().filter(|&&c| cell(c).is_none() && c != '0').count();
        (ends_here && slips < 2).then_some(Row { number, cells, note })
    }
}

struct Lines<'a> {
    text: &'a str,
    used: usize,
}

impl<'a> Lines<'a> {
    /// Uses up a caption that gives the side to move, in its first or second line.
    fn take_turn(&mut self) -> Option<Color> {
        self.take(|line| stated_turn(line).or_else(|| color_named(line.trim()))).or_else(|| {
            let mut caption = self.text[self.used..].split_inclusive('\n');
            let (first, second) = (caption.next().filter(|line| !line.trim().is_empty())?, caption.next()?);
            // Above another board, it is that board's.
            let heads_board =
                caption.next().is_some_and(|line| column_letters(line).or(Row::read(line).map(|_| true)).is_some());
            stated_turn(second).filter(|_| !heads_board).inspect(|_| self.used += first.len() + second.len())
        })
    }

    /// Uses up the next line if `read` takes it, with a few blank or ruled lines before it.
    fn take<T>(&mut self, read: impl FnOnce(&'a str) -> Option<T>) -> Option<T> {
        let is_ruled = |line: &str| {
            symbols(line).next().is_none() || line.contains("+-") && symbols(line).all(|c| matches!(c, '+' | '-'))
        };
        let mut used = self.used;
        let line = self.text[used..].split_inclusive('\n').take(4).find(|line| {
            used += line.len();
            !is_ruled(line)
        })?;
        read(line).inspect(|_| self.used = used)
    }
}
