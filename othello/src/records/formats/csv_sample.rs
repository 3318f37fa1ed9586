//! Finds the separator and the heading of a table from its first rows.

use alloc::vec::Vec;

use super::csv_cells::{Row, split_row};
use crate::{
    records::{
        role::Role,
        typed::{count_moves, first_line, is_remark, is_scores, key, starts_with_board, starts_with_square, trim},
    },
    rules::{Game, Position, written_moves},
};

const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '；'];
const ROWS: usize = 100;

/// Whether the cell holds two moves or more, which may have a slip or a remark after them.
pub(super) fn is_game(cell: &str) -> bool {
    let squares = written_moves(cell).map_while(|(_, mv)| mv.ok()).filter(|mv| !mv.is_pass()).take(8).count();
    (squares == 8 || squares > 1 && count_moves(cell).is_some()) && !is_scores(cell)
}

pub(super) fn is_one_move(cell: &str) -> bool {
    count_moves(cell) == Some(1)
}

pub(super) fn is_board(cell: &str) -> bool {
    Position::read_prefix(cell).is_ok()
}

pub(super) fn opens(start: Position, cell: &str) -> bool {
    starts_with_square(cell) && Game::from_transcript(start, cell).is_ok()
}

/// A row, and the bytes of the input that it fills.
pub(in crate::records) struct PlacedRow {
    pub(super) row: Row,
    pub(in crate::records) start: usize,
    pub(super) end: usize,
}

/// The first rows, split at one separator.
pub(in crate::records) struct Sample {
    pub(super) separator: char,
    pub(in crate::records) rows: Vec<PlacedRow>,
    pub(in crate::records) heading: Option<usize>,
}

impl Sample {
    /// `None` if the text is no table. A row that has one of the `given` headings is the heading.
    pub(in crate::records) fn best(window: &str, start: Position, given: &[&str]) -> Option<Sample> {
        // Excel names the separator on a line of its own.
        let declared = trim(first_line(window).trim_end_matches('\n')).trim_matches('"').strip_prefix("sep=");
        let at = declared.map_or(0, |_| first_line(window).len());
        let declared = declared.map(|separator| separator.chars().next().unwrap_or('\t'));
        let separators = declared.as_ref().map_or(&SEPARATORS[..], core::slice::from_ref);
        let samples = separators.iter().rev().filter_map(|&separator| {
            let mut sample = Sample { separator, rows: first_rows(window, at, separator), heading: None };
            sample.heading = sample.named_heading(given).or_else(|| sample.heading_by_form(start));
            (sample.heading.is_some() || sample.is_bare_table(window, !given.is_empty())).then_some(sample)
        });
        samples.max_by_key(|sample| (sample.heading.is_some(), sample.width()))
    }

    /// The rows below the heading.
    pub(super) fn data(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows[self.heading.map_or(0, |heading| heading + 1)..].iter().map(|placed| &placed.row)
    }

    pub(super) fn width(&self) -> usize {
        self.heading.or(self.first_game()).map_or(0, |index| self.rows[index].row.width())
    }

    fn first_game(&self) -> Option<usize> {
        self.rows.iter().position(|placed| has_game(&placed.row))
    }

    /// The row with the most words that head columns. One is enough if it names the moves.
    fn named_heading(&self, given: &[&str]) -> Option<usize> {
        let first_game = self.first_game();
        let weight = |row: &Row| {
            let roles = Vec::from_iter(row.cells.iter().take(64).map(|cell| Role::named(cell)));
            let known = roles.iter().filter(|&&role| role != Role::Unknown).count();
            let is_given = row.cells.iter().any(|cell| given.iter().any(|heading| key(heading) == key(cell)));
            let is_split = first_game.is_none_or(|game| (self.rows[game].row.cells.len() > 1) == (row.width() > 1));
            let has_moves = || first_game.is_some() || self.rows.iter().any(|placed| has_move(&placed.row));
            let names_moves = roles.contains(&Role::Moves) || roles.contains(&Role::Start) && known > 1;
            let is_heading = names_moves && row.width() > 1 || known > 1 && has_moves();
            let is_label = row.cell(0).split_once(':').is_some_and(|(_, value)| !value.is_empty());
            (is_given || is_heading && is_split && !has_move(row) && !is_label).then_some((is_given, known))
        };
        let above = self.rows[..first_game.unwrap_or(self.rows.len())].iter().enumerate().rev();
        let weighed = above.filter_map(|(index, placed)| Some((weight(&placed.row)?, index)));
        weighed.max_by_key(|&(weight, _)| weight).map(|(_, index)| index)
    }

    /// A row of words above the first game, one of them over a number or in lower case over a name. A row in doubt is
    /// no heading, so that it is reported and not passed over.
    fn heading_by_form(&self, start: Position) -> Option<usize> {
        let opens_with_move = |placed: &PlacedRow| placed.row.cells.iter().any(|cell| opens(start, cell));
        let below = self.first_game().or_else(|| self.rows.iter().position(opens_with_move))?;
        let (row, data) = (&self.rows[below.checked_sub(1)?].row, &self.rows[below].row);
        let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
        let is_word = |column| has_letters(row.cell(column)) && !starts_with_square(row.cell(column)) || column == 0;
        let differs = |column| {
            let (name, value) = (row.cell(column), data.cell(column));
            let is_name = value.starts_with(char::is_uppercase) && !starts_with_square(value);
            let is_number = value.contains(char::is_numeric) && !has_letters(value);
            is_name && name.starts_with(char::is_lowercase) || is_number && has_letters(name)
        };
        let is_full = row.width() >= data.width() && data.width() > 1 && (0..row.width()).all(is_word);
        let has_two_games = data.cells.iter().filter(|cell| is_game(cell)).count() > 1;
        (is_full && !has_move(row) && (has_two_games || (0..row.width()).any(differs))).then_some(below - 1)
    }

    /// Whether most rows have a game or a position in one cell, and something else beside it.
    fn is_bare_table(&self, window: &str, is_expected: bool) -> bool {
        let is_table_row = |PlacedRow { row, start, end }: &PlacedRow| {
            let (line, filled) =
                (&window[*start..*end], Vec::from_iter(row.cells.iter().filter(|cell| !cell.is_empty())));
            let is_prose = match self.separator {
                ',' => line.matches(", ").count() == line.matches(',').count(),
                separator => !separator.is_ascii(),
            };
            if is_board(row.cell(0)) {
                // In OBF, what follows a position is a semicolon, scores or moves.
                let is_other = |cell: &str| !cell.contains(':') && !starts_with_square(cell) && !is_remark(cell);
                return self.separator != ';' && filled.len() > 1 && filled[1..].iter().all(|cell| is_other(cell));
            }
            let with_moves = filled.iter().filter(|cell| count_moves(cell) > Some(0) || is_game(cell)).count();
            let is_alone = is_expected || with_moves == 1 && !is_prose && !starts_with_board(row.cell(0));
            filled.len() > 1 && filled.iter().any(|cell| is_game(cell)) && is_alone
        };
        let rows = &self.rows[self.first_game().unwrap_or(self.rows.len())..];
        2 * rows.iter().filter(|row| is_table_row(row)).count() > rows.len()
    }
}

fn has_game(row: &Row) -> bool {
    row.cells.iter().any(|cell| is_game(cell) || is_board(cell))
}

fn has_move(row: &Row) -> bool {
    row.cells.iter().any(|cell| starts_with_square(cell) && is_one_move(cell))
}

fn first_rows(window: &str, mut at: usize, separator: char) -> Vec<PlacedRow> {
    let mut rows = Vec::new();
    while at < window.len() && rows.len() < ROWS {
        let (start, (length, row)) = (at, split_row(&window[at..], separator));
        at += length;
        // A column of numbers is often headed `#`.
        let is_comment = |row: &Row| {
            let is_numbered = row.width() > 1 && !row.cell(0).contains(char::is_alphabetic);
            let known = || row.cells.iter().skip(1).filter(|cell| Role::named(cell) != Role::Unknown).count();
            match first_line(&window[start..]) {
                line if line.starts_with('%') => 2 * known() < row.width(),
                line => is_remark(line) && !is_numbered && known() == 0,
            }
        };
        rows.extend(row.filter(|row| !row.is_blank() && !is_comment(row)).map(|row| PlacedRow { row, start, end: at }));
    }
    rows
}
