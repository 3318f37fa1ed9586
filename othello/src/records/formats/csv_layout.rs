//! Finds the separator, the heading and the columns of a table from its first rows.

use alloc::{format, string::String, vec::Vec};

use super::{
    csv_cells::{Row, split_row},
    csv_heading::{self, Role, heads_positions, is_known_name, is_side},
};
use crate::{
    records::{
        MAX_TAGS, ReadErrorKind,
        fields::Field,
        words::{
            count_moves, excerpt, first_line, is_remark, is_scores, key, starts_with_board, starts_with_square, trim,
        },
    },
    rules::Position,
};

const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '；'];
const SAMPLE_ROWS: usize = 100;

#[derive(Debug)]
pub(in crate::records) struct Layout {
    pub(super) separator: char,
    pub(super) heading_length: usize,
    pub(super) columns: Vec<(String, Role)>,
    pub(super) has_heading: bool,
    /// The column with the side to move, for boards that do not give it.
    pub(super) side: Option<usize>,
}

/// Whether the text is a table, and not just moves or scores with separators between them.
pub(in crate::records) fn is_table(window: &str) -> bool {
    Sample::best(window, None).is_some()
}

/// Whether a line heads a table, whatever the cells below it may look like.
pub(in crate::records) fn is_heading(line: &str) -> bool {
    let mut rows = SEPARATORS.into_iter().filter_map(|separator| split_row(line, separator).1);
    rows.any(|row| {
        heads_positions(&row) || row.width() > 2 && row.cells.iter().any(|cell| Role::named(cell) == Role::Moves)
    })
}

impl Layout {
    pub(super) fn find(window: &str, wanted: Option<&str>) -> Result<Layout, ReadErrorKind> {
        let missing = || match wanted {
            Some(wanted) => format!("no column has the heading {wanted:?}"),
            None => "no column holds moves such as f5d6c3".into(),
        };
        let sample = Sample::best(window, wanted).ok_or_else(|| ReadErrorKind::Column(missing()))?;
        let width = sample.width();
        if width > MAX_TAGS {
            return Err(ReadErrorKind::TooManyTags);
        }
        let name = |column: usize| {
            let heading = sample.heading.map(|row| trim(sample.rows[row].cell(column)));
            heading.filter(|name| !name.is_empty()).map_or_else(|| format!("Column{}", column + 1), String::from)
        };
        let names: Vec<String> = (0..width).map(name).collect();
        let moves = sample.moves_column(&names, wanted)?;
        let role = |column, name: &str| match Role::named(name) {
            _ if Some(column) == moves => Role::Moves,
            Role::Moves => Role::Field(Field::Tag(None)),
            Role::Field(Field::Tag(None)) if moves.is_none() && sample.holds(column, is_board) => Role::Board,
            role => role,
        };
        let side = names.iter().position(|name| is_side(name));
        let columns = names.into_iter().enumerate().map(|(column, name)| (role(column, &name), name));
        Ok(Layout {
            separator: sample.separator,
            heading_length: sample.heading.map_or(sample.start, |row| sample.ends[row]),
            columns: columns.map(|(role, name)| (name, role)).collect(),
            has_heading: sample.heading.is_some(),
            side,
        })
    }
}

fn is_game(cell: &str) -> bool {
    count_moves(cell) > Some(1) && starts_with_square(cell) && !is_scores(cell)
}

pub(super) fn is_board(cell: &str) -> bool {
    Position::read_prefix(cell).is_ok()
}

/// The first rows, split at one separator.
struct Sample {
    separator: char,
    start: usize,
    rows: Vec<Row>,
    ends: Vec<usize>,
    heading: Option<usize>,
    /// The first row with a game or a position.
    first_data: Option<usize>,
}

impl Sample {
    fn best(window: &str, wanted: Option<&str>) -> Option<Sample> {
        // Excel names the separator on a line of its own.
        let declared = trim(first_line(window).trim_end_matches('\n')).trim_matches('"').strip_prefix("sep=");
        let start = declared.map_or(0, |_| first_line(window).len());
        let declared = declared.map(|separator| separator.chars().next().unwrap_or('\t'));
        let separators = declared.as_ref().map_or(&SEPARATORS[..], core::slice::from_ref);
        let samples = separators.iter().rev().map(|&separator| Sample::new(window, start, separator, wanted));
        let is_table = |sample: &Sample| sample.heading.is_some() || wanted.is_none() && sample.is_bare_table();
        samples.filter(is_table).max_by_key(|sample| (sample.heading.is_some(), sample.width()))
    }

    fn new(window: &str, start: usize, separator: char, wanted: Option<&str>) -> Sample {
        let (mut rows, mut ends, mut at) = (Vec::new(), Vec::new(), start);
        while at < window.len() && rows.len() < SAMPLE_ROWS {
            let line = first_line(&window[at..]);
            let (length, row) = split_row(&window[at..], separator);
            at += length;
            // A column of numbers is often headed `#`.
            let is_comment = |row: &Row| {
                let is_numbered = row.width() > 1 && !row.cell(0).contains(char::is_alphabetic);
                is_remark(line) && !is_numbered && !row.cells.iter().skip(1).any(|cell| is_known_name(cell))
            };
            if let Some(row) = row.filter(|row| !row.is_blank() && !is_comment(row)) {
                rows.push(row);
                ends.push(at);
            }
        }
        let first_data = rows.iter().position(|row| row.cells.iter().any(|cell| is_game(cell) || is_board(cell)));
        let mut sample = Sample { separator, start, rows, ends, heading: None, first_data };
        sample.heading = sample.find_heading(wanted);
        sample
    }

    fn find_heading(&self, wanted: Option<&str>) -> Option<usize> {
        let above = &self.rows[..self.first_data.unwrap_or(self.rows.len())];
        let is_named = |cell: &String| match wanted {
            Some(wanted) => key(cell) == key(wanted),
            None => Role::named(cell) == Role::Moves,
        };
        // The row of a game of one move can be among these, and its cells may hold any word.
        let has_name = |row: &Row| row.cells.iter().any(is_named) || wanted.is_none() && heads_positions(row);
        let has_move = |row: &Row| row.cells.iter().any(|cell| count_moves(cell) == Some(1));
        let named =
            above.iter().rposition(|row| has_name(row) && !has_move(row)).or_else(|| above.iter().position(has_name));
        if named.is_some() || wanted.is_some() {
            return named;
        }
        let below = self.games().filter(|_| self.is_split())?;
        csv_heading::find(above, below, below[0].cells.iter().position(|cell| is_game(cell)))
    }

    /// The rows from the first game on.
    fn games(&self) -> Option<&[Row]> {
        Some(&self.rows[self.first_data?..])
    }

    /// Whether most of the games' rows have the separator, which prose has only now and then.
    fn is_split(&self) -> bool {
        let games = self.games().unwrap_or_default();
        let has_game = |row: &&Row| row.cells.iter().any(|cell| is_game(cell) || is_board(cell));
        2 * games.iter().filter(has_game).filter(|row| row.cells.len() > 1).count()
            > games.iter().filter(has_game).count()
    }

    /// Whether the first game, without a heading above it, has cells beside it that are not moves.
    fn is_bare_table(&self) -> bool {
        let Some([row, ..]) = self.games().filter(|_| self.is_split()) else { return false };
        let filled = || row.cells.iter().filter(|cell| !cell.is_empty());
        if is_board(row.cell(0)) {
            // In OBF, what follows a position is a semicolon, scores or moves.
            let is_other = |cell: &String| !cell.contains(':') && !starts_with_square(cell) && !is_remark(cell);
            return self.separator != ';' && filled().count() > 1 && filled().skip(1).all(is_other);
        }
        let has_game = filled().any(|cell| is_game(cell)) && !starts_with_board(row.cell(0));
        has_game && filled().any(|cell| !starts_with_square(cell) && count_moves(cell).is_none_or(|count| count == 0))
    }

    fn width(&self) -> usize {
        self.heading.or(self.first_data).map_or(0, |row| self.rows[row].width())
    }

    fn holds(&self, column: usize, test: fn(&str) -> bool) -> bool {
        self.rows.iter().skip(self.heading.map_or(0, |row| row + 1)).any(|row| test(row.cell(column)))
    }

    /// `None` for a table of positions.
    fn moves_column(&self, names: &[String], wanted: Option<&str>) -> Result<Option<usize>, ReadErrorKind> {
        let columns =
            |test: &dyn Fn(usize) -> bool| (0..names.len()).filter(|&column| test(column)).collect::<Vec<_>>();
        let is_named = |column: usize| Role::named(&names[column]) == Role::Moves;
        let choices = [
            columns(&|column| wanted.is_some_and(|wanted| key(wanted) == key(&names[column]))),
            columns(&|column| is_named(column) && self.holds(column, starts_with_square)),
            columns(&|column| is_named(column) && !self.holds(column, |cell| !cell.is_empty())),
            columns(&|column| self.holds(column, is_game)),
            columns(&is_named),
        ];
        match choices.iter().find(|columns| !columns.is_empty()).map(Vec::as_slice) {
            Some(&[first, second, ..]) => Err(ReadErrorKind::Column(format!(
                "the columns {:?} and {:?} both hold moves: name the one to read",
                excerpt(&names[first]),
                excerpt(&names[second])
            ))),
            found => Ok(found.and_then(|columns| columns.first().copied())),
        }
    }
}
