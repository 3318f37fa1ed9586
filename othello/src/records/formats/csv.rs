//! The rows of a table of games.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Found,
    csv_cells::{CsvCell, Row, split_row},
    csv_heading::Role,
    csv_layout::{Layout, is_board},
    line::has_letters,
    loose, pgn_tags,
};
use crate::{
    board::Color,
    records::{
        GameResult, ReadErrorKind, Record,
        builder::Builder,
        fields::Field,
        words::{count_moves, excerpt, first_line, is_remark, key, starts_with_board, to_plain, trim},
    },
    rules::Position,
};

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
            let why = "a quoted cell is not closed before the next separator";
            (length, Found::fault(ReadErrorKind::Malformed(why.into())))
        }
        // Tables that were joined repeat their heading.
        Some(row) if row.is_blank() || is_heading(&row) => (length, Found::Nothing),
        Some(row) => {
            let mut builder = Builder::new(start);
            read_row(&mut builder, &row, layout);
            (length, Found::Record(builder.finish()))
        }
    }
}

fn read_row(builder: &mut Builder, row: &Row, layout: &Layout) {
    let (mut moves, mut has_start) = (String::new(), false);
    for (column, (name, role)) in layout.columns.iter().enumerate() {
        let cell = row.cell(column);
        match *role {
            Role::Moves => moves = cell.into(),
            Role::Board if is_board(cell) || starts_with_board(cell) => {
                let side = layout.side.filter(|_| !is_board(cell)).map_or("", |side| row.cell(side));
                loose::read_cell(builder, &format!("{cell} {side}"));
                has_start = true;
            }
            Role::Tags if pgn_tags::starts_with_tag(cell) => read_tags(builder, cell),
            Role::Board | Role::Tags => builder.tag(name, cell),
            Role::Field(field) => {
                has_start |= field == Field::Start && !cell.is_empty();
                builder.field(field, name, cell);
            }
        }
    }
    // Unquoted moves in the last column may have the separator between them.
    let (columns, width) = (layout.columns.len(), row.width());
    for extra in row.cells.iter().take(width).skip(columns) {
        if !matches!(layout.columns.last(), Some((_, Role::Moves))) || count_moves(extra).is_none() {
            return builder.fail(format!("the row has {width} cells, but the table has {columns} columns"));
        }
        moves.extend([" ", extra]);
    }
    if !layout.has_heading && has_letters(&moves) && !moves.contains(char::is_numeric) {
        builder.fail(format!("{:?} is not a game: if it heads the column of moves, name that column", excerpt(&moves)));
    }
    if !has_start || !trim(&moves).is_empty() {
        loose::read_cell(builder, &moves);
    }
    let record = builder.record();
    record.result().or_else(|| stated_winner(record)).into_iter().for_each(|result| builder.result(result));
}

fn read_tags(builder: &mut Builder, cell: &str) {
    let mut rest = trim(cell);
    while !rest.is_empty() {
        let Some(tag) = pgn_tags::read(rest) else { return builder.fail("expected [Name \"value\"] in the tags") };
        builder.field(Field::named(&tag.name), &tag.name, &tag.value);
        rest = trim(&rest[tag.length..]);
    }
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
