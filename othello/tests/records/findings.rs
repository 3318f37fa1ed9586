//! What the fuzz targets have found.

use othello::{
    Color,
    records::{Format, Record},
};

use crate::support::*;

#[test]
fn control_characters_in_a_name_do_not_hide_the_format() {
    let mut record = Record::new(game("f5d6"));
    record.set_player(Color::Black, "\0".repeat(24));
    for format in [Format::Csv, Format::Ggf, Format::Pgn, Format::Sgf] {
        assert_eq!(through(format, &[record.clone()]).0, [record.clone()], "{format}");
    }
}

#[test]
fn a_move_quoted_in_a_name_is_not_taken_for_a_wrong_encoding() {
    let mut record = Record::new(game("f5d6"));
    record.set_player(Color::Black, "é];W[cc]");
    assert_eq!(through(Format::Sgf, &[record.clone()]).0, [record]);
}

#[test]
fn a_tag_that_is_named_like_a_game_heads_no_column() {
    let mut record = Record::new(game("f5d6"));
    record.set_tag("d2e6a3d7a6a2b8h4x", "1");
    assert_eq!(through(Format::Csv, &[record.clone()]).0, [record]);
}
