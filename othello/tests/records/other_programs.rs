//! What Edax and NBoard write, and what they can load.

use std::fs;

use othello::{
    Color, Position,
    records::{Format, GameResult, Record, Writer},
};

use crate::support::*;

fn converted(text: &str, format: Format) -> (String, String) {
    let record: Record = text.parse().unwrap();
    (record.to_text(format).unwrap(), through(format, &[record]).1.to_string().replace(" (1 record)", ""))
}

#[test]
fn an_unfinished_game_of_edax_has_no_result() {
    for text in ["(;GM[othello]RE[-127.000]B[F5];)", "(;GM[2]RE[Void];B[f5];)", "[Result \"W+127\"] f5"] {
        assert_eq!(read(text)[0].result(), None, "{text}");
    }
    let mut file = fs::read(fixture("games.wtb")).unwrap();
    file[22..24].fill(225);
    file[29..84].fill(92);
    let records = read(file);
    assert_eq!((records[0].game(), records[0].result()), (&game(GAMES[0]), None));
}

#[test]
fn a_wthor_depth_of_zero_is_22_and_never_stands_for_none() {
    let mut file = fs::read(fixture("games.wtb")).unwrap();
    (file[1], file[14], file[23]) = (3, 0, file[22]);
    assert_eq!(read(&file)[0].tag("TheoreticalEmpties"), Some("22"));

    let mut writer = Writer::new(Format::Wthor);
    read(format!("{}\nf5d6 30-34", GAMES[2])).iter().for_each(|record| writer.write(record).unwrap());
    let mut file = writer.finish();
    assert_eq!([file[14], file[23], file[90], file[91]], [1, 64, 30, 255]);
    (file[3], file[14]) = (1, 0);
    assert_eq!(read(file)[0].tags().count(), 0, "version 0.1.0 wrote a depth of 0 for none");
}

#[test]
fn sgf_for_edax_has_square_names_and_no_pass() {
    let record = Record::new(game(&format!("{BLOCKED} pass")));
    let text = record.to_text("edax-sgf".parse().unwrap()).unwrap();
    assert!(text.contains("AB[e4][d5]AW[d4][e5]") && text.ends_with(";B[g7];W[f8])\n"), "{text}");
    assert_eq!(read(text)[0].game(), &game(BLOCKED));
}

#[test]
fn ggf_gets_only_its_own_properties_with_valid_values() {
    let (text, omitted) =
        converted("(;GM[2]AP[x:1]TM[300]BR[1500]WR[2k]TY[odd];B[fe]C[1e9];W[df]C[/2.5])", Format::Ggf);
    assert!(text.starts_with("(;GM[Othello]RB[1500]TY[8]RE[?]BO") && text.ends_with("B[F5]W[D6//2.5];)\n"), "{text}");
    assert_eq!(omitted, "the tag AP, the tag TM, the tag TY, the tag WhiteRating, the comments on moves");
    assert_eq!(converted("(;GM[2]KM[0.5];B[fe])", Format::Ggf).1, "the tag Komi");
    assert_eq!(converted("(;GM[Othello]TY[8k]KB[f5/1.00]KW[f5/0.00]KM[0.5]B[f5];)", Format::Ggf).1, "");
    let (text, _) = converted("[WhiteElo \"?\"] [TimeControl \"-\"] [Termination \"agreement\"] f5 34-30", Format::Ggf);
    assert!(text.starts_with("(;GM[Othello]TY[8]RE[+4.000]BO"), "{text}");
}

#[test]
fn the_count_of_dealt_moves_is_kept_or_listed_as_omitted() {
    let omitted = [Format::Pgn, Format::Csv, Format::Sgf, Format::Ggf].map(|to| converted("[Dealt \"1\"] f5", to).1);
    assert_eq!(omitted, ["", "", "", "the tag Dealt"]);
}

#[test]
fn a_date_is_written_in_each_formats_form() {
    for (pgn, sgf) in [("2023.05.01", "2023-05-01"), ("2023.05.??", "2023-05"), ("2023", "2023"), ("May", "May")] {
        let (text, omitted) = converted(&format!("[Date \"{pgn}\"] f5"), Format::Sgf);
        assert!(text.contains(&format!("DT[{sgf}]")) && omitted.is_empty(), "{text}");
        assert!(converted(&text, Format::Pgn).0.contains(&format!("[Date \"{pgn}\"]")));
    }
    assert!(!converted("[Date \"????.??.??\"] f5", Format::Sgf).0.contains("DT"));
    let (text, omitted) = converted("(;GM[Othello]DT[2003.12.15_12:33:18.MST]B[f5];)", Format::Sgf);
    assert!(text.contains("DT[2003-12-15]") && omitted == "the tag Date");
}

#[test]
fn marks_are_kept_or_listed_as_omitted() {
    let sgf = "(;GM[2];B[fe]TE[1]BL[30]LB[dc:A][cd:B]C[good];W[df]BM[2])";
    assert_eq!(read(sgf)[0].comment(0), Some("good"));
    let (text, omitted) = converted(sgf, Format::Sgf);
    assert!(text.contains(";B[fe]TE[1]BL[30]LB[cd:B][dc:A]C[good];W[df]BM[2])") && omitted.is_empty(), "{text}");
    let (text, omitted) = converted(sgf, Format::Pgn);
    assert!(text.contains("1. f5! {good} d6?? *") && omitted == "the marks on moves", "{text}");

    let pgn = "[Black \"Ada\"] 1. f5 $1 d6?! $14 (1... f6!) 2. c3$2";
    assert!(converted(pgn, Format::Pgn).0.contains("1. f5! d6?! $14 (1... f6!) 2. c3? *"));
    assert!(converted(pgn, Format::Sgf).0.contains(";B[fe]TE[1]\n(;W[df]DO[];B[cc]BM[1])\n(;W[ff]TE[1]))"));
    assert!(converted(pgn, Format::Csv).1.contains("the marks on moves"));
}

#[test]
fn side_lines_never_touch_the_main_line() {
    let sgf = "(;GM[2](;B[fe](;W[df];B[cc])(;W[a1]C[no]PB[no]AB[aa]))(;B[ef]))";
    for text in [sgf, "[Round \"1\"] 1. f5 (1. a1 {no} (z9) 1-0) d6 2. c3 *"] {
        let record: Record = text.parse().unwrap();
        assert_eq!((record.game(), record.black(), record.result()), (&game("f5d6c3"), None, None));
        assert!((0..3).all(|ply| record.comment(ply).is_none()) && record.game().start() == Position::START);
    }
}

#[test]
fn a_contradicted_winner_is_kept_with_a_note() {
    let record = |tags: &str| format!("{tags} {}", GAMES[2]).parse::<Record>().unwrap();
    let contradicted = record("[Result \"0-1\"]");
    assert_eq!(contradicted.result(), Some(GameResult::win(Color::White)));
    assert!(contradicted.note().unwrap().contains("black wins 64-0"));
    for tags in ["[Result \"1-0\"]", "[Result \"*\"]", "[Result \"0-1\"] [Termination \"time forfeit\"]"] {
        assert_eq!(record(tags).note(), None, "{tags}");
    }
}

#[test]
fn anti_othello_is_refused_in_every_format() {
    for text in [
        "[Variant \"Anti\"] f5",
        "[Event \"Anti-Reversi Open\"] f5",
        "(;GM[2]RU[misere];B[fe])",
        "(;GM[2]GN[anti othello];B[fe])",
        "game type,moves\nanti,f5d6",
        "A game of AntiOthello\nf5d6",
    ] {
        assert!(matches!(&outline(text)[..], [error] if error.contains("anti-Othello")), "{text}");
    }
    assert_eq!(outline("[Event \"Chianti Othello Open\"] [Black \"Anti\"] {not anti-Othello} f5"), ["f5"]);
}
