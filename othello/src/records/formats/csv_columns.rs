//! Settles which column of a table is which: by the caller's word, by its heading, and by what its cells hold.

use alloc::{format, string::String, vec::Vec};
use core::ops::Range;

use super::{
    csv_cells::Row,
    csv_sample::{Sample, is_board, is_game, is_one_move, opens},
};
use crate::{
    board::Color,
    records::{
        MAX_TAGS, ReadErrorKind,
        role::Role,
        typed::{excerpt, key, starts_with_square, trim},
    },
    rules::Position,
};

#[derive(Debug)]
pub(in crate::records) struct Layout {
    pub(super) separator: char,
    pub(in crate::records) heading_length: usize,
    pub(super) has_heading: bool,
    pub(super) columns: Vec<(String, Role)>,
    /// Whether a game runs down its column, with a move or two in each row.
    pub(super) runs_down: bool,
    /// Which columns were not understood, if the games lack something that those may hold.
    pub(in crate::records) note: Option<String>,
}

impl Layout {
    /// `choices` are the caller's, each `HEADING` or a list of `ROLE=HEADING`.
    pub(in crate::records) fn find(window: &str, start: Position, choices: &[String]) -> Result<Layout, ReadErrorKind> {
        let choices = Vec::from_iter(choices.iter().flat_map(|text| read_choices(text)));
        let is_number = |heading: &&str| heading.parse::<usize>().is_ok();
        let headings = Vec::from_iter(choices.iter().map(|&(_, heading)| heading));
        let missing = |heading: &str| ReadErrorKind::Column(format!("no column has the heading {heading:?}"));
        let no_moves = || ReadErrorKind::Column("no column holds moves such as f5d6c3".into());
        // A number must not make a row with that number the heading.
        let given =
            Vec::from_iter(headings.iter().map(|heading| if is_number(heading) { "\0column" } else { heading }));
        let sample = Sample::best(window, start, &given)
            .ok_or_else(|| headings.first().map_or_else(no_moves, |h| missing(h)))?;
        if sample.width() > MAX_TAGS {
            return Err(ReadErrorKind::TooManyTags);
        }
        let heading = sample.heading.map(|index| &sample.rows[index]);
        let mut columns: Vec<(String, Role)> = Vec::new();
        for column in 0..sample.width() {
            let name = heading.map_or("", |heading| trim(heading.row.cell(column)));
            let is_taken = |role| {
                columns.iter().any(|&(_, other)| other == role) || choices.iter().any(|&(chosen, _)| chosen == role)
            };
            let role = match Role::named(name) {
                role @ (Role::Tag(_) | Role::Side | Role::Moves) if !is_taken(role) => role,
                Role::Moves if !choices.iter().any(|&(chosen, _)| chosen == Role::Moves) => Role::Moves,
                Role::Tag(_) | Role::Side | Role::Moves => Role::Id,
                role if choices.iter().any(|&(chosen, _)| chosen == role) => Role::Id,
                role => role,
            };
            columns.push((if name.is_empty() { format!("Column{}", column + 1) } else { name.into() }, role));
        }
        let mut chosen = Vec::new();
        for &(role, heading) in &choices {
            let by_name = columns.iter().position(|(name, _)| key(name) == key(heading));
            let by_number = || heading.parse::<usize>().ok()?.checked_sub(1).filter(|&column| column < columns.len());
            let column = by_name.or_else(by_number).ok_or_else(|| missing(heading))?;
            columns[column].1 = role;
            chosen.push(column);
        }
        let mut layout = Layout {
            separator: sample.separator,
            heading_length: heading.map_or(sample.rows.first().map_or(0, |first| first.start), |heading| heading.end),
            has_heading: heading.is_some(),
            columns,
            runs_down: false,
            note: None,
        };
        layout.find_moves(&sample, start, &chosen)?;
        layout.note = layout.unused();
        Ok(layout)
    }

    /// The cells of `row` that have this role.
    pub(super) fn cells<'a>(&'a self, row: &'a Row, role: Role) -> impl Iterator<Item = &'a str> {
        self.with_role(role).map(|column| row.cell(column))
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&column| self.columns[column].1 == role)
    }

    /// Leaves the role of moves to just the columns that hold the games.
    fn find_moves(&mut self, sample: &Sample, start: Position, chosen: &[usize]) -> Result<(), ReadErrorKind> {
        let cells = |column: usize| sample.data().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let is_mostly = |column, test: &dyn Fn(&str) -> bool| {
            2 * cells(column).filter(|cell| test(cell)).count() >= cells(column).count()
        };
        let role = |column: usize| self.columns[column].1;
        let free = || (0..self.columns.len()).filter(|column| !chosen.contains(column));
        let with_games = |wanted: &dyn Fn(Role) -> bool| {
            Vec::from_iter(free().filter(|&column| wanted(role(column)) && cells(column).any(is_game)))
        };
        let boards = Vec::from_iter(free().filter(|&column| cells(column).any(is_board)));
        let has_boards =
            !boards.is_empty() || self.with_role(Role::Start).any(|column| cells(column).any(|cell| cell.len() > 16));
        let is_single = |column| cells(column).any(starts_with_square) && is_mostly(column, &is_one_move);
        let first_single = free().find(|&column| {
            is_single(column)
                && (role(column) == Role::Moves || !has_boards && cells(column).any(|cell| opens(start, cell)))
        });
        // A short game leaves the last cells empty.
        let is_next = |&column: &usize| {
            is_single(column)
                || cells(column).next().is_none() && matches!(role(column), Role::Moves | Role::Unknown | Role::Id)
        };
        let singles = Vec::from_iter(first_single.into_iter().flat_map(|first| {
            free().filter(move |&column| column >= first && (column == first || !has_boards)).filter(is_next)
        }));
        let candidates = [
            Vec::from_iter(self.with_role(Role::Moves).filter(|column| chosen.contains(column))),
            with_games(&|role| role == Role::Moves),
            if singles.first().is_some_and(|&first| role(first) == Role::Moves) { singles.clone() } else { Vec::new() },
            Vec::from_iter(self.with_role(Role::Moves).filter(|&column| has_boards && cells(column).next().is_none())),
            with_games(&|role| role != Role::Tag("Opening")),
            singles.clone(),
            with_games(&|_| true),
            Vec::from_iter(self.with_role(Role::Moves).take(1).filter(|_| !has_boards)),
        ];
        let mut moves = candidates.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default();
        if let [first, second, ..] = moves[..]
            && moves != singles
            && !chosen.contains(&first)
        {
            let [first, second] = [first, second].map(|column| excerpt(&self.columns[column].0));
            return Err(ReadErrorKind::Column(format!(
                "the columns {first:?} and {second:?} both hold moves: name the one to read"
            )));
        }
        // The moves of these rows, from this many columns.
        let moves_in = |rows: Range<usize>, count: usize| {
            let rows = sample.data().take(rows.end).skip(rows.start);
            Vec::from_iter(rows.flat_map(|row| moves[..count].iter().map(|&column| row.cell(column)))).join(" ")
        };
        let runs_down = moves.first().is_some_and(|&first| {
            let most_rows_open = 2 * cells(first).filter(|cell| opens(start, cell)).count() > cells(first).count();
            let carries_on = |count| opens(start, &moves_in(0..2, count)) && !opens(start, &moves_in(1..2, count));
            let is_one_game = !most_rows_open || (1..=moves.len()).any(carries_on);
            is_single(first) && !has_boards && is_one_game && cells(first).nth(1).is_some()
        }) && moves.iter().filter(|&&column| is_single(column)).count() <= 4;
        if runs_down {
            // Beside a move may stand the reply, or the best move.
            let played = (1..=moves.len()).rfind(|&count| opens(start, &moves_in(0..1, count)));
            moves.truncate(played.unwrap_or(1));
        }
        self.runs_down = runs_down;
        for (column, (_, role)) in self.columns.iter_mut().enumerate() {
            *role = match *role {
                _ if moves.contains(&column) => Role::Moves,
                Role::Unknown | Role::Moves if boards.contains(&column) && (moves.is_empty() || !self.has_heading) => {
                    Role::Start
                }
                Role::Moves => Role::Id,
                role => role,
            };
        }
        Ok(())
    }

    fn unused(&self) -> Option<String> {
        let has = |role| self.with_role(role).next().is_some();
        let has_result = has(Role::Result) || has(Role::Score) || has(Role::Discs(Color::Black));
        let is_whole = has_result && Color::ALL.into_iter().all(|color| has(Role::Player(color)));
        let names =
            Vec::from_iter(self.with_role(Role::Unknown).take(8).map(|column| excerpt(&self.columns[column].0)));
        let first = names.first().filter(|_| !is_whole && has(Role::Moves))?;
        let fate = if self.runs_down { "passed over" } else { "kept only as tags" };
        Some(format!(
            "columns that are not understood are {fate}: {names:?}; name one's role as in {:?}",
            format!("black={first}")
        ))
    }
}

/// A heading may itself have commas and equals signs, so only a known role starts a choice.
fn read_choices(mut text: &str) -> Vec<(Role, &str)> {
    fn with_role(text: &str) -> Option<(Role, &str)> {
        let (name, heading) = text.split_once('=').filter(|(name, _)| !name.contains(','))?;
        let role = if key(name) == "tag" { Role::Id } else { Role::named(name) };
        (role != Role::Unknown).then_some((role, heading))
    }
    let mut choices = Vec::new();
    loop {
        let (role, rest) = with_role(text).unwrap_or((Role::Moves, text));
        let end = rest.match_indices(',').map(|(at, _)| at).find(|&at| with_role(&rest[at + 1..]).is_some());
        choices.push((role, trim(&rest[..end.unwrap_or(rest.len())])));
        let Some(end) = end else { return choices };
        text = &rest[end + 1..];
    }
}
