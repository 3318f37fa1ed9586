//! The rows of a table of games.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Write};

use super::{
    Fault, Found,
    csv_layout::{Layout, Role, is_board},
    fields::Field,
    lines, pgn_tags,
    replay::Replay,
};
use crate::{
    board::Color,
    records::{
        GameResult, Record,
        words::{count_moves, first_line, is_blank, is_remark, key, starts_with_board, to_plain, trim},
    },
    rules::{Position, plain},
};

/// Displays text as one cell of a CSV file, quoted if need be.
///
/// Text that a spreadsheet would run as a formula gets an apostrophe before it, which
/// [`Reader`](crate::records::Reader) takes off again.
///
/// ```
/// use othello::records::CsvCell;
///
/// assert_eq!(CsvCell("Ada, Countess").to_string(), "\"Ada, Countess\"");
/// assert_eq!(CsvCell("=1+1").to_string(), "'=1+1");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CsvCell<'a>(pub &'a str);

impl fmt::Display for CsvCell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0;
        let is_quoted = text != trim(text)
            || text.contains(|c| "\",;|\t\n\r".contains(plain(c)))
            || !text.is_empty() && is_remark(text);
        let quote = if is_quoted { "\"" } else { "" };
        f.write_str(quote)?;
        if is_formula(text) {
            f.write_char('\'')?;
        }
        write!(f, "{}{quote}", text.replace('"', "\"\""))
    }
}

/// Apostrophes before it count too, so that adding one can always be undone.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = text
        .strip_prefix(['+', '-'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.parse::<f64>().is_ok());
    !is_number && (text.starts_with(['\t', '\r', '\n']) || trim(text).starts_with(|c| "=+-@".contains(plain(c))))
}

pub(super) struct Row {
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells up to the last one with text.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether it is empty, or a line ruled with dashes.
    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.len() < 64 && cell.chars().all(|c| "-=_:".contains(c)))
    }
}

/// The first row and its length. Where a quote is not closed there is no row, and one line is used up.
pub(super) fn split_row(text: &str, separator: char) -> (usize, Option<Row>) {
    let ends_cell = |c: char| c == separator || c == '\n';
    let is_padding = |c: char| is_blank(c) && !ends_cell(c);
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(is_padding);
        let mut cell = match rest.strip_prefix('"') {
            Some(quoted) => {
                let Some((cell, after)) = unquote(quoted) else { return (first_line(text).len(), None) };
                rest = after.trim_start_matches(is_padding);
                if !rest.is_empty() && !rest.starts_with(ends_cell) {
                    return (first_line(text).len(), None);
                }
                cell
            }
            None => {
                let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                rest = after;
                trim(cell).into()
            }
        };
        if cell.starts_with('\'') && is_formula(&cell) {
            cell.remove(0);
        }
        cells.push(cell);
        match rest.strip_prefix(separator) {
            Some(after) => rest = after,
            None => return (text.len() - rest.len() + usize::from(!rest.is_empty()), Some(Row { cells })),
        }
    }
}

/// A quoted cell's text, and what follows its closing quote.
fn unquote(mut rest: &str) -> Option<(String, &str)> {
    let mut cell = String::new();
    loop {
        let (text, after) = rest.split_once('"')?;
        cell += text;
        let Some(after_pair) = after.strip_prefix('"') else { return Some((cell, after)) };
        cell.push('"');
        rest = after_pair;
    }
}

pub(super) fn read(window: &str, layout: &Layout, start: Position) -> (usize, Found) {
    let (line, (length, row)) = (first_line(window), split_row(window, layout.separator));
    let is_heading = |row: &Row| {
        layout.has_heading
            && layout.columns.iter().zip(&row.cells).filter(|((name, _), cell)| name == *cell).count() == row.width()
    };
    let is_comment = is_remark(line) && row.as_ref().is_none_or(|row| row.width() < layout.columns.len().max(2));
    match row {
        _ if is_comment => (line.len(), Found::Nothing),
        None => {
            (length, Found::Record(Err(Fault::malformed(0, "a quoted cell is not closed before the next separator"))))
        }
        // Tables that were joined repeat their heading.
        Some(row) if row.is_blank() || is_heading(&row) => (length, Found::Nothing),
        Some(row) => (length, Found::Record(build(&row, layout, start).map_err(|fault| Fault { at: 0, ..fault }))),
    }
}

fn build(row: &Row, layout: &Layout, start: Position) -> Result<Record, Fault> {
    let mut replay = Replay::new(start);
    let (mut moves, mut has_start) = (String::new(), false);
    for (column, (name, role)) in layout.columns.iter().enumerate() {
        let cell = row.cell(column);
        match role {
            Role::Moves => moves = cell.into(),
            Role::Board if is_board(cell) || starts_with_board(cell) => {
                lines::read_entry(&mut replay, 0, cell)?;
                has_start = true;
            }
            Role::Tags if pgn_tags::starts_with_tag(cell) => read_tags(&mut replay, cell)?,
            Role::Board | Role::Tags => Field::Tag(None).apply(&mut replay, 0, name, cell)?,
            Role::Field(field) => {
                has_start |= *field == Field::Start && !cell.is_empty();
                field.apply(&mut replay, 0, name, cell)?;
            }
        }
    }
    // Unquoted moves in the last column may have the separator between them.
    let (columns, width) = (layout.columns.len(), row.width());
    for extra in row.cells.iter().take(width).skip(columns) {
        if !matches!(layout.columns.last(), Some((_, Role::Moves))) || count_moves(extra).is_none() {
            return Err(Fault::malformed(0, format!("the row has {width} cells, but the table has {columns} columns")));
        }
        moves.extend([" ", extra]);
    }
    if !has_start || !trim(&moves).is_empty() {
        lines::read_entry(&mut replay, 0, &moves)?;
    }
    let result = replay.record.result().or_else(|| stated_winner(&replay.record));
    replay.record.set_result(result);
    Ok(replay.record)
}

fn read_tags(replay: &mut Replay, cell: &str) -> Result<(), Fault> {
    let mut rest = trim(cell);
    while !rest.is_empty() {
        let tag = pgn_tags::read(rest).ok_or_else(|| Fault::malformed(0, "expected [Name \"value\"] in the tags"))?;
        Field::named(&tag.name).apply(replay, 0, &tag.name, &tag.value)?;
        rest = trim(&rest[tag.length..]);
    }
    Ok(())
}

/// Tables number the winner in several ways, so a number that the board contradicts is only a tag.
fn stated_winner(record: &Record) -> Option<GameResult> {
    let winner = to_plain(record.tags().find(|(name, _)| key(name) == "winner")?.1);
    let result = match winner.replace(',', ".").parse::<f32>() {
        Ok(1.0) => GameResult::win(Color::Black),
        Ok(-1.0) => GameResult::win(Color::White),
        Ok(0.0) => GameResult::DRAW,
        _ => return winner.parse().ok(),
    };
    record.game().position().outcome().is_none_or(|outcome| outcome.winner() == result.winner()).then_some(result)
}

/// The first record's tags, which get a column each. Other tags share the last column.
#[derive(Clone, Debug, Default)]
pub(in crate::records) struct Columns(Vec<String>);

impl Columns {
    pub(in crate::records) fn of(record: &Record) -> Columns {
        const MOST: usize = 64;
        let is_plain = |name: &&str| {
            matches!(Role::named(name), Role::Field(_))
                && Field::is_tag(name)
                && *name == trim(name)
                && !name.is_empty()
        };
        let is_inert =
            |name: &&str| count_moves(name).is_none() && !starts_with_board(name) && !name.contains(char::is_control);
        Columns(
            record
                .tags()
                .map(|(name, _)| name)
                .filter(is_plain)
                .filter(is_inert)
                .take(MOST)
                .map(String::from)
                .collect(),
        )
    }

    pub(in crate::records) fn heading(&self) -> String {
        let tags = self.0.iter().map(String::as_str);
        join(["black", "white", "result"].into_iter().chain(tags).chain(["start", "moves", "tags"]))
    }

    pub(in crate::records) fn write(&self, record: &Record) -> String {
        let game = record.game();
        let result = record.result().map(|result| result.to_string()).unwrap_or_default();
        let moves = game.transcript().to_string();
        let start =
            if game.start() == Position::START && !moves.is_empty() { String::new() } else { game.start().to_string() };
        let has_column = |name: &str| self.0.iter().any(|column| column.eq_ignore_ascii_case(name));
        let others =
            record.tags().filter(|&(name, _)| !has_column(name) && pgn_tags::is_name(name) && Field::is_tag(name));
        let others: String = others.map(|(name, value)| pgn_tags::write(name, value)).collect();

        let players = Color::ALL.map(|color| record.player(color).unwrap_or_default());
        let tags = self.0.iter().map(|name| record.tag(name).unwrap_or_default());
        join(players.into_iter().chain([&*result]).chain(tags).chain([&*start, &moves, &others]))
    }
}

fn join<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    cells.map(|cell| CsvCell(cell).to_string()).collect::<Vec<_>>().join(",") + "\n"
}
