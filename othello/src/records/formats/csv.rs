//! The rows of a table of games.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    csv_cells::{CsvCell, Row, split_row},
    csv_columns::Layout,
    csv_sample::{is_board, is_game, opens},
    pasted::Pasted,
    pgn_tags,
};
use crate::{
    board::Color,
    records::{
        ReadErrorKind, Record,
        builder::Builder,
        facts::{Fact, read_facts, read_result},
        fen,
        found::Found,
        role::Role,
        typed::{count_moves, excerpt, explain_numbers, first_line, is_remark, starts_with_board, trim},
    },
    rules::Position,
};

pub(in crate::records) fn read(window: &str, layout: &Layout, start: Position) -> (usize, Found) {
    let (mut length, row) = match next_row(window, layout) {
        (length, Ok(Some(row))) => (length, row),
        (length, Ok(None)) => return (length, Found::Nothing),
        (length, Err(kind)) => return (length, Found::fault(kind)),
    };
    let mut builder = Builder::new(start);
    read_moves(&mut builder, &row, layout);
    if layout.runs_down {
        length = read_rows_below(&mut builder, window, length, &row, layout);
    }
    read_other_cells(&mut builder, &row, layout);
    (length, Found::Record(builder.finish()))
}

/// `None` for a comment, a blank row or the heading, which tables that were joined repeat.
fn next_row(window: &str, layout: &Layout) -> (usize, Result<Option<Row>, ReadErrorKind>) {
    let (line, (length, row)) = (first_line(window), split_row(window, layout.separator));
    let is_heading = |row: &Row| {
        layout.has_heading
            && layout.columns.iter().zip(&row.cells).filter(|((name, _), cell)| name == *cell).count() == row.width()
    };
    match row {
        _ if is_remark(line) && row.as_ref().is_none_or(|row| row.width() < layout.columns.len().max(2)) => {
            (line.len(), Ok(None))
        }
        None => (length, Err(ReadErrorKind::Malformed("a quoted cell is not closed before the next separator".into()))),
        Some(row) => (length, Ok(Some(row).filter(|row| !row.is_blank() && !is_heading(row)))),
    }
}

fn is_start(cell: &str) -> bool {
    starts_with_board(cell) || fen::is_fen(cell)
}

fn read_moves(builder: &mut Builder, row: &Row, layout: &Layout) {
    let board = layout.cells(row, Role::Start).find(|cell| is_start(cell));
    if let Some(board) = board {
        let side = layout.cells(row, Role::Side).next().filter(|_| !is_board(board) && !fen::is_fen(board));
        if !Pasted::read_cell(builder, &format!("{board} {}", side.unwrap_or_default())) {
            builder.start(fen::read(board));
        }
    }
    // Unquoted moves in the last column may have the separator between them.
    let (columns, width) = (layout.columns.len(), row.width());
    let extra = row.cells.get(columns..width).unwrap_or_default();
    let ends_with_moves = matches!(layout.columns.last(), Some((_, Role::Moves)));
    if extra.iter().any(|cell| !ends_with_moves || count_moves(cell).is_none()) {
        return builder.fail(format!("the row has {width} cells, but the table has {columns} columns"));
    }
    let cells = Vec::from_iter(layout.cells(row, Role::Moves).chain(extra.iter().map(String::as_str)));
    let moves = cells.join(" ");
    if cells.len() > 1 && count_moves(&moves) != Some(0) || layout.runs_down {
        builder.transcript(&moves);
    } else if (board.is_none() || !trim(&moves).is_empty()) && !Pasted::read_cell(builder, &moves) {
        let way_out = if layout.has_heading { "" } else { ": if it heads the column of moves, name that column" };
        match explain_numbers(&moves, 2) {
            Some(why) => builder.fail(why),
            None if trim(&moves).is_empty() => builder.fail("expected moves such as f5d6c3, and found none"),
            None => builder.fail(format!("{:?} is not a game{way_out}", excerpt(&moves))),
        }
    }
}

/// Reads the rows from byte `end` on that carry on the game of the row `first`, and returns where they end.
fn read_rows_below(builder: &mut Builder, window: &str, mut end: usize, first: &Row, layout: &Layout) -> usize {
    let moves_of = |row: &Row| Vec::from_iter(layout.cells(row, Role::Moves)).join(" ");
    let (start, mut above) = (builder.record().game().start(), first.clone());
    while end < window.len() {
        let (length, Ok(row)) = next_row(&window[end..], layout) else { break };
        if let Some(row) = row {
            // A game starts where its move cannot be played on, or where the count of moves starts again.
            let number = |row: &Row, column| row.cell(column).trim_end_matches('.').parse::<u32>().ok();
            let restarts = (0..layout.columns.len()).any(|column| {
                let numbers = [first, &above, &row].map(|row| number(row, column));
                layout.columns[column].1 == Role::Id && numbers[0] == numbers[2] && numbers[2] < numbers[1]
            });
            let (moves, position) = (moves_of(&row), builder.record().game().position());
            let is_counted = layout.cells(&row, Role::Id).any(|cell| cell.parse::<u32>().is_ok());
            let is_stuck = position.is_game_over() || !is_counted && !builder.has_failed() && !opens(position, &moves);
            if restarts || opens(start, &moves) && (is_stuck || moves == moves_of(first)) {
                break;
            }
            builder.at = end;
            builder.transcript(&moves);
            above = row;
        }
        end += length;
    }
    end
}

fn read_other_cells(builder: &mut Builder, row: &Row, layout: &Layout) {
    let (mut facts, mut tags) = (Vec::new(), "");
    for (column, (name, role)) in layout.columns.iter().enumerate() {
        let value = row.cell(column);
        match *role {
            Role::Moves => {}
            Role::Start if is_start(value) => {}
            Role::Unknown | Role::Id | Role::Side | Role::Score if layout.runs_down => {}
            Role::Unknown if !layout.has_heading && value.len() > 2 && read_result(builder, value, false) => {}
            Role::Tags if pgn_tags::starts_with_tag(value) => tags = trim(value),
            role => facts.push(Fact { role, name, value }),
        }
    }
    read_facts(builder, &facts);
    while !tags.is_empty() {
        let Some(tag) = pgn_tags::read(tags) else { return builder.fail("expected [Name \"value\"] in the tags") };
        tag.add_to(builder);
        tags = trim(&tags[tag.length..]);
    }
}

/// The first record's tags, which get a column each. Other tags share the last column.
#[derive(Clone, Debug, Default)]
pub(in crate::records) struct Columns(Vec<String>);

impl Columns {
    pub(in crate::records) fn of(record: &Record) -> Columns {
        const MOST: usize = 64;
        let is_plain = |name: &&str| Role::named(name).is_tag(name) && *name == trim(name) && !name.is_empty();
        let is_inert = |name: &&str| {
            count_moves(name).is_none()
                && !is_game(name)
                && !starts_with_board(name)
                && !name.contains(char::is_control)
        };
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
        let others = record.tags().filter(|&(name, _)| !has_column(name) && pgn_tags::is_name(name));
        let others: String = others.map(|(name, value)| pgn_tags::write(name, value)).collect();

        let players = Color::ALL.map(|color| record.player(color).unwrap_or_default());
        let tags = self.0.iter().map(|name| record.tag(name).unwrap_or_default());
        join(players.into_iter().chain([&*result]).chain(tags).chain([&*start, &moves, &others]))
    }
}

fn join<'a>(cells: impl Iterator<Item = &'a str>) -> String {
    cells.map(|cell| CsvCell(cell).to_string()).collect::<Vec<_>>().join(",") + "\n"
}
