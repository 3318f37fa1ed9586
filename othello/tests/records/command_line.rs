use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

use serde_json::Value;

use crate::support::*;

/// Whether it succeeded, and what it wrote to standard output and standard error.
pub fn othello_in(folder: &Path, arguments: &[&str], input: &[u8]) -> (bool, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(arguments).current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

pub fn othello(arguments: &str, input: impl AsRef<[u8]>) -> (bool, String, String) {
    othello_in(&fixture(""), &arguments.split(' ').collect::<Vec<_>>(), input.as_ref())
}

#[test]
fn convert_goes_through_every_format_and_back() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("games.csv"), folder.path().join("0.csv")).unwrap();
    for pair in ["0.csv", "1.pgn", "2.WTB", "3.sgf", "4.ggf", "5.csv"].windows(2) {
        let (succeeded, _, messages) = othello_in(folder.path(), &["convert", pair[0], pair[1]], b"");
        assert!(succeeded && messages.contains("3 records written"), "{messages}");
    }
    let records = read(fs::read(folder.path().join("5.csv")).unwrap());
    assert_eq!((records[0].black(), records[1].game()), (Some("Café bot"), &game(GAMES[1])));

    let (succeeded, out, messages) = othello("convert -", fixture_text("games.pgn"));
    assert!(
        succeeded && out == fixture_text("games.txt") && messages.contains("does not keep the players (3 records)")
    );
}

#[test]
fn convert_never_harms_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("bad.txt", "f5d6\nf5a1\ne6\n"), ("good.txt", "F5 D6\n"), ("old.pgn", "1. e6 *"), ("prose.txt", "Hello")];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    for (arguments, reason) in [
        (&["good.txt", "./good.txt"][..], "is the input"),
        (&["bad.txt", "old.pgn"], "does not replace"),
        (&["bad.txt", "new.pgn", "--strict"], "record 2, line 2, move 2"),
        (&["prose.txt", "old.pgn", "--force"], "not a file of Othello games"),
        (&["missing.txt", "old.pgn"], "cannot read missing.txt"),
        (&["good.txt", "new.xyz"], "--to"),
        (&["good.txt", "missing/new.pgn"], "was not written"),
    ] {
        let (succeeded, _, messages) = othello_in(folder.path(), &[&["convert"], arguments].concat(), b"");
        assert!(!succeeded && messages.contains(reason), "{messages}");
        assert!(files.iter().all(|(name, text)| fs::read_to_string(folder.path().join(name)).unwrap() == *text));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), files.len());
    }
    let (succeeded, _, messages) = othello_in(folder.path(), &["convert", "bad.txt", "new.pgn"], b"");
    assert!(!succeeded && messages.contains("bad.txt: record 2"), "{messages}");
    assert_eq!(outline(fs::read(folder.path().join("new.pgn")).unwrap()), ["f5d6", "e6"]);
}

#[test]
fn convert_takes_several_files_or_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| othello_in(folder.path(), &arguments.split(' ').collect::<Vec<_>>(), b"");
    fs::create_dir(folder.path().join("in")).unwrap();
    for (name, text) in [("in/a.txt", "f5d6"), ("in/b.sgf", "(;GM[2];B[ef])"), ("c.txt", "d3\nd3a1")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(run("convert in").1, "f5d6\ne6\n");
    assert!(run("convert in/b.sgf in/a.txt new.txt").0 && run("convert in -o old.txt").0);
    assert_eq!(fs::read_to_string(folder.path().join("new.txt")).unwrap(), "e6\nf5d6\n");
    let (succeeded, out, messages) = run("convert in c.txt -");
    assert!(!succeeded && out == "f5d6\ne6\nd3\n" && messages.starts_with("c.txt: record 4, line 2"), "{messages}");
    for (arguments, reason) in [
        ("in/a.txt in/b.sgf c.txt", "--output"),
        ("in in/a.txt", "is the input"),
        ("in gone -", "gone"),
        ("in a.json", "only read"),
    ] {
        let (succeeded, _, messages) = run(&format!("convert {arguments}"));
        assert!(!succeeded && messages.contains(reason), "{messages}");
    }
    fs::copy(fixture("endings.obf"), folder.path().join("in/a.txt")).unwrap();
    fs::write(folder.path().join("in/b.sgf"), ENDING).unwrap();
    assert!(run("solve in").1.contains("4 solved"));
}

#[test]
fn convert_takes_an_encoding_and_notes_a_contradicted_winner() {
    assert!(othello("convert - --to csv --encoding koi8-r", b"Black: \xf1\nf5d6").1.contains("Я"));
    let (succeeded, _, messages) = othello("convert - --to pgn", format!("{} 0-64", GAMES[2]));
    assert!(succeeded && messages.contains("note: standard input: record 1: the stated result is 0-64"), "{messages}");
}

#[cfg(unix)]
#[test]
fn convert_is_safe_among_redirections() {
    let folder = tempfile::tempdir().unwrap();
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, env!("CARGO_BIN_EXE_othello")])
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    };
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(shell("echo earlier >log; $0 convert f5d6 /dev/stdout --to transcript >>log"));
    assert_eq!(text("log"), "earlier\nf5d6\n");
    for redirected in ["x.txt >>x.txt", "- <x.txt >>x.txt", ". /dev/stdout --to csv >>x.txt"] {
        assert!(!shell(&format!("echo f5d6 >x.txt; $0 convert {redirected}")) && text("x.txt") == "f5d6\n");
    }
    fs::write(folder.path().join("bad.txt"), "f5a1\n".repeat(5000) + "f5d6\n").unwrap();
    shell("$0 convert bad.txt out.csv 2>&1 | head -1");
    assert_eq!(outline(text("out.csv")), ["f5d6"]);
    // The lists fit within the limit, and the games do not.
    fs::write(folder.path().join("many.csv"), format!("black,moves\n{}", "Ada,f5d6\n".repeat(100))).unwrap();
    assert!(!shell("trap '' XFSZ; ulimit -f 2; $0 convert many.csv many.wtb"));
    assert!(["many.wtb", "many.jou"].iter().all(|name| !folder.path().join(name).exists()));
}

#[test]
fn review_prints_a_table_json_or_csv() {
    let text = format!("black,start,moves\n=1+1,{ENDING},g2\n");
    let table = othello("review -", &text).1;
    assert!(table.contains("  1* black  g2    a7        14     -24      ░░░░░░░░░░░░│\n"), "{table}");
    assert!(table.contains("black lost 14 discs in 1 move, 14.00 a move; turning point 1. g2 (best a7, loss 14)"));
    assert!(othello("review - --csv", &text).1.contains("book\n1,black,'=1+1,0,1,g2,a7,-24,-10,-24,14,true,mistake,"));
    let side = "1,black,'=1+1,1,14,14,true,1,31.6,0,0,0,1,0";
    assert_eq!(othello("review - --csv --summary", &text).1.lines().nth(1), Some(side));
    let json: Value = serde_json::from_str(&othello("review - --json", &text).1).unwrap();
    assert_eq!(
        (&json["moves"][0], json["black"]["total_loss"].as_f64()),
        (&json["black"]["turning_point"], Some(14.0))
    );
    assert_eq!((&json["black_scores"][1], &json["complete"]), (&json["moves"][0]["black_score"], &Value::Bool(true)));
}

#[test]
fn review_takes_a_transcript_a_file_or_some_of_its_games() {
    let numbers = |arguments: &str, input: &str| {
        let (succeeded, out, _) = othello(&format!("review {arguments} --json --depth 2 --hash-mb 1"), input);
        let number = |line| serde_json::from_str::<Value>(line).unwrap()["game"].as_u64().unwrap();
        (succeeded, out.lines().map(number).collect::<Vec<_>>())
    };
    assert_eq!(numbers("F5D6C3", ""), (true, vec![1]));
    assert_eq!(numbers("games.wtb --threads 2", ""), (true, vec![1, 2, 3]));
    assert_eq!(numbers("games.ggf --game 3,1", ""), (true, vec![1, 3]));
    assert_eq!(numbers("games.ggf games.wtb --game 3,4", ""), (true, vec![3, 4]));
    assert_eq!(numbers("games.ggf --game 4", ""), (false, vec![]));
    assert_eq!(numbers("-", "f5d6\nf5a1\ne6"), (false, vec![1, 3]));
    assert!(
        othello("review f5d6z9", "").2.contains("move 3") && othello("review f5.pgn", "").2.contains("cannot read")
    );
}

#[test]
fn solve_reads_any_encoding() {
    let text = format!("\u{feff}{}", fixture_text("endings.obf"));
    let (succeeded, out, _) = othello("solve -", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(succeeded && ["-10", "+54", "-28"].iter().all(|score| out.contains(score)), "{out}");
}

#[test]
fn the_protocols_take_a_tier_or_limits() {
    assert_eq!(othello("gtp --tier club", "name\n").1, "= othello-Club\n\n");
    assert_eq!(othello("nboard --depth 3", "set depth 9\nping 1\n").1, "set myname othello-3\npong 1\n");
}
