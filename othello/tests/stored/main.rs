//! What each release saved must open whole. `make stored` adds the folder of the version in hand.
#![cfg(all(feature = "cli", feature = "serde"))]

mod examples;
#[path = "../matches/support.rs"]
#[allow(dead_code)]
mod support;
mod write;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use othello::{Date, Match, Streak, Verdict};

use support::transcript;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");
const RELEASES: [&str; 1] = ["0.1.0"];

fn each_release(name: &str) -> [PathBuf; RELEASES.len()] {
    RELEASES.map(|version| Path::new(FOLDER).join(version).join(name))
}

/// What `othello play` prints.
fn play(data_folder: &Path, flags: &[&str], input: &str) -> String {
    let typed = tempfile::NamedTempFile::new().unwrap();
    fs::write(&typed, input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_othello"));
    command.args(["play", "--data-dir"]).arg(data_folder).args(flags).stdin(typed.reopen().unwrap());
    let output = command.output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn matches_open_whole_and_are_saved_as_before() {
    for (name, game) in examples::matches() {
        for path in each_release(name) {
            assert_eq!(Match::load(&path).unwrap(), game, "{path:?}");
            assert_eq!(game.to_string(), fs::read_to_string(&path).unwrap(), "{path:?}");
        }
    }
}

#[test]
fn streaks_open_whole_and_are_saved_as_before() {
    for (name, streak) in examples::streaks() {
        for path in each_release(name) {
            assert_eq!(Streak::load(&path).unwrap(), streak, "{path:?}");
            assert_eq!(streak.to_string(), fs::read_to_string(&path).unwrap(), "{path:?}");
        }
    }
}

#[test]
fn serde_forms_open_whole() {
    for path in each_release("serde.json") {
        let read: (Vec<Match>, Vec<Streak>, Date) = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(read, examples::for_serde(), "{path:?}");
    }
}

#[test]
fn the_command_carries_on_from_its_data_folder() {
    for stored in each_release("data-folder") {
        let copy = tempfile::tempdir().unwrap();
        for name in ["last-game.txt", "daily-game.txt", "streak.txt"] {
            fs::copy(stored.join(name), copy.path().join(name)).unwrap();
        }

        let mut last = Match::load(stored.join("last-game.txt")).unwrap();
        assert_eq!((last.options(), last.move_count()), (examples::last_game_options(), 3));
        last.redo().unwrap();
        let resumed = play(copy.path(), &["--resume"], "redo\nmoves\n");
        assert!(resumed.contains(&transcript(&last)), "{resumed}");

        let result = Match::load(stored.join("daily-game.txt")).unwrap().daily_result().unwrap();
        let streak = Streak::load(stored.join("streak.txt")).unwrap();
        assert_eq!((result.verdict(), streak.last_win(), streak.best()), (Verdict::Win, Some(result.date()), 1));
        let daily = play(copy.path(), &["--daily"], "");
        assert!(daily.contains("best 1"), "{daily}");
    }
}
