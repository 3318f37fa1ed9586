//! `othello review` as a coach, and `othello puzzles`.

use std::fs;

use othello::review::Puzzle;

use crate::{
    command_line::{othello, othello_in},
    support::*,
};

#[test]
fn a_review_explains_its_bad_moves_and_marks_estimates() {
    let table = othello(&format!("review {} --depth 4", GAMES[2]), "").1;
    assert!(table.contains("  8  white  Blunder: b4 loses ~") && table.contains("b4 allows a wipe-out."), "{table}");
    assert!(table.contains("white has accuracy ~"), "{table}");
    let text = format!("start,moves\n{ENDING},g2\n");
    assert!(othello("review - --csv", &text).1.contains(",14,true,mistake,false,a7 "));
    assert!(othello("review - --csv --summary", &text).1.contains(",14,true,1,31.6,0,0,0,1,0\n"));
    assert!(othello("review f5 --preset quick --depth 3", "").2.contains("cannot be used with"));
    assert!(othello("review f5 --preset slow", "").2.contains("quick, default or thorough"));
}

#[test]
fn dealt_moves_come_from_the_record_or_a_flag() {
    let dealt =
        |flags: &str, text| othello(&format!("review - --preset quick{flags}"), text).1.matches("dealt").count();
    assert_eq!([dealt("", "[Dealt \"2\"] f5 f4 e3"), dealt(" --dealt 1", "f5f4e3"), dealt("", "f5f4e3")], [2, 1, 0]);
}

#[test]
fn annotated_games_go_to_a_file_that_is_not_the_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("games.pgn"), folder.path().join("games.pgn")).unwrap();
    let run = |output| othello_in(folder.path(), &["review", "games.pgn", "--depth", "4", "--annotate", output], b"");
    assert!(run("notes.sgf").0);
    for text in [fs::read_to_string(folder.path().join("notes.sgf")).unwrap(), run("-").1] {
        let records = read(&text);
        assert!(records.iter().map(|record| record.game().clone()).eq(GAMES.map(game)));
        assert!(records[0].comment(1).unwrap().starts_with("the perpendicular"));
        assert!(records[2].comment(7).unwrap().contains("allows a wipe-out"));
    }
    assert!(run("games.pgn").2.contains("is the input") && run("notes.txt").2.contains(".pgn or .sgf"));
    assert!(!othello_in(folder.path(), &["review", "f5a1", "--annotate", "none.pgn"], b"").0);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_report_is_in_the_language_asked_for_and_replaces_only_a_report() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.csv"), format!("black,white,moves\nAnn,Bo,{}\n", GAMES[2])).unwrap();
    let run = |flags: &str| {
        let arguments = format!("report games.csv --preset quick {flags}");
        othello_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), b"")
    };
    assert!(run("--player bo -o bo.html").1.contains("too few games"));
    assert!(run("--player bo -o bo.html --language ja").1.contains("序盤"));
    assert!(fs::read_to_string(folder.path().join("bo.html")).unwrap().contains("lang=\"ja\""));
    assert!(run("--player bo -o games.csv").2.contains("is no report"));
    assert!(run("--player bo --language xx").2.contains("en, ja, zh") && !run("--player cy").0);
    assert!(othello(&format!("review {} --depth 4 --language ja", GAMES[2]), "").1.contains("大悪手"));
}

#[test]
fn puzzles_come_from_a_seed_a_date_or_games() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| othello_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), b"");
    assert!(run("puzzles --seed 1 --count 3 --empties 6-8 -o own.sgf").2.contains("3 puzzles written"));
    let records = read(fs::read(folder.path().join("own.sgf")).unwrap());
    let puzzles: Vec<_> = records.iter().map(|record| Puzzle::new(record.game().start()).unwrap()).collect();
    assert!(puzzles.iter().zip(&records).all(|(puzzle, record)| puzzle.solution() == record.game().moves()));

    let problem = read(run("puzzles own.sgf --empties 6-8 --count 1 --to obf").1)[0].problem();
    assert_eq!(problem.scores(), [(puzzles[0].solution()[0], puzzles[0].margin())]);
    let week = read(run("puzzles --date 2027-01-04 --count 7").1);
    assert_eq!(week[6].game(), Puzzle::daily("2027-01-10".parse().unwrap()).to_record().game());

    assert!(run("puzzles --seed 1 --empties 8-51").2.contains("from 2 to 50"));
    assert!(run("puzzles f5d6 -o none.pgn").2.contains("no position of the games is a puzzle"));
    assert!(run("puzzles own.sgf -o own.sgf").2.contains("is the input"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
