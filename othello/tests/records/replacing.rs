//! What the commands write over, and what they refuse to.

use std::fs;

use othello::records::MAX_RECORD_BYTES;
use tempfile::TempDir;

use crate::{command_line::othello_in, support::*};

const REVIEW: &str = "review --depth 2 --hash-mb 1";

struct Folder(TempDir);

impl Folder {
    /// `a.pgn` and `b.pgn` are a person's games, and `bad.txt` has a good game and a bad one.
    fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.put("a.pgn", &fixture_text("games.pgn"));
        folder.put("b.pgn", "[Black \"Ada\"]\n1. f5 f6 2. e6 *\n");
        folder.put("bad.txt", "f5d6\nf5a1\n");
        folder
    }

    fn put(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into()
    }

    fn run(&self, command: &str) -> (bool, String, String) {
        othello_in(self.0.path(), &Vec::from_iter(command.split(' ')), b"")
    }

    #[track_caller]
    fn succeeds(&self, command: &str) {
        let (succeeded, _, messages) = self.run(command);
        assert!(succeeded, "{command}: {messages}");
    }

    #[track_caller]
    fn keeps(&self, name: &str, command: &str) -> String {
        let (before, (succeeded, _, messages)) = (self.text(name), self.run(command));
        assert!(!succeeded && messages.contains(&format!("{name} was not written")), "{command}: {messages}");
        assert!(messages.contains("--force") && self.text(name) == before, "{command}: {messages}");
        messages
    }
}

#[test]
fn a_persons_games_are_replaced_only_by_force() {
    for (name, command) in [
        ("b.pgn", "convert a.pgn b.pgn"),
        ("a.pgn", "convert -o a.pgn b.pgn"),
        ("a.pgn", "convert b.pgn -o a.pgn"),
        ("a.pgn", &format!("{REVIEW} --annotate a.pgn b.pgn")),
        ("a.pgn", &format!("{REVIEW} b.pgn --annotate a.pgn")),
        ("a.pgn", "puzzles --seed 1 --count 1 -o a.pgn"),
        ("a.pgn", "puzzles -o a.pgn"),
        ("bad.txt", "convert b.pgn bad.txt"),
    ] {
        let folder = Folder::new();
        let before = folder.text(name);
        folder.keeps(name, command);
        folder.succeeds(&format!("{command} --force"));
        assert_ne!(folder.text(name), before);
    }
    let folder = Folder::new();
    folder.keeps("a.pgn", "puzzles -o a.pgn b.pgn");
    folder.put("copy.pgn", &folder.text("b.pgn"));
    folder.keeps("copy.pgn", "convert b.pgn copy.pgn");
    for text in ["Dear diary", "# a remark\n", "e6f4\n"] {
        folder.put("list.txt", text);
        folder.keeps("list.txt", "convert b.pgn -o list.txt");
    }
    assert!(folder.run("convert b.pgn b.pgn --force").2.contains("is the input"));
}

#[test]
fn a_glob_loses_no_game_even_among_earlier_outputs() {
    let folder = Folder::new();
    for command in ["convert f5d6 1.sgf", "convert e6f4 2.sgf", "convert c4c3 3.sgf"] {
        folder.succeeds(command);
    }
    assert!(folder.keeps("2.sgf", "convert 1.sgf 2.sgf").contains("1 of its records would be lost"));
    folder.keeps("3.sgf", "convert 1.sgf 2.sgf 3.sgf");
    folder.keeps("1.sgf", "convert -o 1.sgf 2.sgf 3.sgf");
    folder.succeeds(&format!("{REVIEW} 1.sgf --annotate 0.sgf"));
    folder.keeps("0.sgf", &format!("{REVIEW} --annotate 0.sgf 2.sgf 3.sgf"));
}

#[test]
fn the_same_command_runs_twice() {
    let folder = Folder::new();
    for input in ["games.csv", "games.ggf", "games.pgn", "games.sgf", "games.txt"] {
        folder.put(input, &fixture_text(input));
        for extension in ["txt", "csv", "wtb", "ggf", "pgn", "sgf", "obf", "sgf --to edax-sgf"] {
            let command = format!("convert {input} b.pgn {input}-{}.{extension}", extension.len());
            (0..2).for_each(|_| folder.succeeds(&command));
        }
    }
    for extension in ["pgn", "sgf"] {
        for depth in [2, 4] {
            folder.succeeds(&format!("review --depth {depth} --annotate notes.{extension} a.pgn"));
        }
    }
}

#[test]
fn an_earlier_output_gives_way_to_another_until_it_is_edited() {
    let folder = Folder::new();
    for extension in ["pgn", "sgf", "ggf", "csv", "obf", "txt"] {
        for seed in [1, 5] {
            folder.succeeds(&format!("puzzles --seed {seed} --count 2 --empties 6 -o p.{extension}"));
        }
    }
    folder.put("empty.csv", "");
    for input in ["e6f4", "b.pgn", "a.pgn"] {
        folder.succeeds(&format!("convert {input} empty.csv"));
        folder.succeeds(&format!("convert {input} --output out.pgn"));
        folder.succeeds(&format!("{REVIEW} {input} --annotate notes.pgn"));
    }
    folder.put("notes.pgn", &folder.text("notes.pgn").replace("the perpendicular", "my favourite"));
    folder.keeps("notes.pgn", &format!("{REVIEW} a.pgn --annotate notes.pgn"));
    folder.put("empty.csv", &(folder.text("empty.csv") + "# checked\n"));
    folder.keeps("empty.csv", "convert b.pgn empty.csv");
}

#[test]
fn an_input_with_errors_replaces_nothing() {
    let folder = Folder::new();
    folder.succeeds("puzzles --seed 1 --count 1 --empties 8 -o puzzle.txt");
    folder.put("good.txt", &folder.text("puzzle.txt"));
    folder.put("bad.txt", &(folder.text("good.txt") + "f5a1\n"));
    for (index, command) in ["convert _ -o", &format!("{REVIEW} _ --annotate"), "puzzles _ -o"].iter().enumerate() {
        let (name, with) = (format!("{index}.pgn"), |input| format!("{} {index}.pgn", command.replace('_', input)));
        folder.succeeds(&with("good.txt"));
        assert!(folder.keeps(&name, &with("bad.txt")).contains("an input with errors"));
    }
}

#[test]
fn what_a_format_does_not_keep_is_told_wherever_the_output_goes() {
    let folder = Folder::new();
    folder.put("marked.sgf", "(;GM[2];B[fe]LB[dc:A])");
    for (command, omission) in [
        (format!("{REVIEW} marked.sgf --annotate -").as_str(), "the marks on moves"),
        ("puzzles --seed 1 --count 1 -o p.sgf", "the tag Difficulty"),
        ("puzzles --seed 1 --count 1 --to ggf", "the tag Seed"),
    ] {
        let (succeeded, _, messages) = folder.run(command);
        assert!(succeeded && messages.contains("does not keep") && messages.contains(omission), "{messages}");
    }
}

#[test]
fn a_record_that_its_annotations_make_too_large_is_named_and_the_rest_are_written() {
    let folder = Folder::new();
    let comment = "x".repeat(MAX_RECORD_BYTES - 100);
    folder.put("large.pgn", &format!("[Black \"A\"]\n1. f5 {{{comment}}} d6 *\n\n{}", folder.text("b.pgn")));
    for output in ["notes.pgn", "-"] {
        let (succeeded, out, messages) = folder.run(&format!("{REVIEW} large.pgn --annotate {output}"));
        assert!(!succeeded && messages.contains("large.pgn: record 1: with its annotations"), "{messages}");
        assert_eq!(outline(if output == "-" { out } else { folder.text(output) }), ["f5f6e6"]);
    }
}
