//! What a table's headings mean, and how a row of them is told from a game that was not played.

use super::{
    csv_cells::Row,
    line::{Word, words},
};
use crate::records::{
    fields::Field,
    words::{key, starts_with_board, starts_with_square},
};

/// Parts of the words that head tables of games, in the languages of the larger federations.
const HEADINGS: &str = "move game record transcript sequence line opening notation player name column field \
    seq history data text string user winner opponent score title \
    coup partie joueur noir zug züg zueg spiel schwarz moss partita giocator jugad partida zet speler zwart \
    ход парти 棋 手順 着手 対局 名前 データ 黒 黑 기보";
/// Parts of the words that stand for the moves of a game that has none.
const NO_GAME: &str = "forfeit bye default walkover absent noshow nogame nomove norecord resign cancel abandon \
    missing unknown lost notplayed notrecorded forfait 不戦";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Moves,
    /// A position, where the cell has one, and otherwise a tag.
    Board,
    /// More tags, written as in PGN.
    Tags,
    Field(Field),
}

impl Role {
    pub(super) fn named(name: &str) -> Role {
        match key(name).as_str() {
            "moves" | "gamemoves" | "transcript" | "movelist" | "movesequence" | "kifu" | "棋譜" => Role::Moves,
            "start" | "position" | "board" => Role::Board,
            "tags" => Role::Tags,
            _ => Role::Field(Field::named(name)),
        }
    }
}

/// Whether a cell has a name that tables of games give their columns.
pub(super) fn is_known_name(cell: &str) -> bool {
    Role::named(cell) != Role::Field(Field::Tag(None))
}

pub(super) fn is_side(name: &str) -> bool {
    matches!(key(name).as_str(), "side" | "turn" | "tomove" | "toplay" | "sidetomove" | "mover" | "手番")
}

pub(super) fn heads_positions(row: &Row) -> bool {
    row.cells.iter().any(|cell| Role::named(cell) == Role::Board) && row.cells.iter().any(|cell| is_side(cell))
}

/// Which of the rows `above` the first game is the heading, where none names the column of `moves` in a usual way.
///
/// A row in doubt is no heading, so that it is reported and not passed over.
pub(super) fn find(above: &[Row], below: &[Row], moves: Option<usize>) -> Option<usize> {
    let data = &below[0];
    let known_names = |row: &Row| row.cells.iter().filter(|cell| is_known_name(cell)).count();
    let is_word =
        |cell: &str| cell.contains(char::is_alphabetic) && !starts_with_square(cell) && !starts_with_board(cell);
    let fits = |row: &Row| {
        let is_filled = |column| is_word(row.cell(column)) || column == 0 && key(row.cell(0)).is_empty();
        row.width() >= data.width().max(2) && (0..row.width()).all(is_filled)
            || known_names(row) > 1 && is_word(row.cell(moves.unwrap_or(0)))
    };
    let has_sign = |row: &Row| {
        row.cells.iter().zip(&data.cells).any(|(cell, value)| {
            let heads_names = cell.starts_with(char::is_lowercase)
                && value.starts_with(char::is_uppercase)
                && !starts_with_square(value);
            let (name, value) = (key(cell), key(value));
            let heads_numbers = !value.is_empty() && !value.contains(char::is_alphabetic);
            is_known_name(cell)
                || heads_numbers
                || heads_names
                || HEADINGS.split(' ').any(|word| name.contains(word) && !value.contains(word))
        })
    };
    let is_data = |row: &Row| {
        let column = moves.unwrap_or(0);
        let is_below =
            |cell| below.iter().any(|other| other.cell(column) != row.cell(column) && other.cells.contains(cell));
        moves.is_some() && (is_failed_game(row.cell(column)) || !has_sign(row))
            || known_names(row) == 0 && row.cells.iter().any(|cell| !cell.is_empty() && is_below(cell))
    };
    let headings = above.iter().enumerate().filter(|(_, row)| fits(row) && !is_data(row));
    headings.rev().max_by_key(|(_, row)| known_names(row)).map(|(index, _)| index)
}

/// Whether a cell stands where the moves would be, in the row of a game that has none or has a slip.
fn is_failed_game(cell: &str) -> bool {
    let key = key(cell);
    NO_GAME.split(' ').any(|word| key.contains(word))
        || matches!(key.as_str(), "na" | "wo" | "none" | "null")
        || words(cell).any(|(.., word)| matches!(word, Word::Squares(_)))
}
