//! What each release saved must open whole. `make stored` adds a folder that is named for the commit in hand.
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

use othello::{Book, Color, Date, Ending, Game, Match, Streak, Verdict, records::Reader};

use support::{LONG, seconds, transcript};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

/// The example of that name from each release that has one.
fn each_release(name: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(FOLDER).unwrap().map(|release| release.unwrap().path().join(name));
    let paths = Vec::from_iter(paths.filter(|path| path.exists()));
    assert!(!paths.is_empty(), "no release has stored {name}");
    paths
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
    for (name, game) in examples::matches().into_iter().chain(examples::matches_of_version_2()) {
        for path in each_release(name) {
            assert_eq!(Match::load(&path).unwrap(), game, "{path:?}");
            assert_eq!(game.to_string(), fs::read_to_string(&path).unwrap(), "{path:?}");
        }
    }
}

#[test]
fn clocks_and_forfeits_are_as_they_were_left() {
    for (name, left, ending) in [
        ("match-clocks-waiting.txt", [300, 300], None),
        ("match-clocks-running.txt", [293, 296], None),
        ("match-clocks-paused.txt", [288, 296], None),
        ("match-out-of-time.txt", [0, 296], Some(Ending::OutOfTime(Color::Black))),
    ] {
        for path in each_release(name) {
            let game = Match::load(&path).unwrap();
            let clocks = [Color::Black, Color::White].map(|color| game.time_left(color).unwrap());
            assert_eq!((clocks, game.ending()), (left.map(seconds), ending), "{path:?}");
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
    for path in each_release("more-serde.json") {
        let read: (examples::Rules, examples::Opponents, Vec<Match>) =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(read, examples::more_for_serde(), "{path:?}");
    }
}

#[test]
fn books_have_the_scores_that_their_release_listed() {
    for path in each_release("own.book") {
        let (book, listed) = (Book::load(&path).unwrap(), fs::read_to_string(path.with_extension("txt")).unwrap());
        assert_eq!((book.len(), examples::listing(&book, &"f5".parse().unwrap())), (20, listed), "{path:?}");
    }
}

#[test]
fn game_files_have_their_moves_and_players() {
    for name in examples::NAMED_GAMES.into_iter().chain(examples::BARE_GAMES) {
        for path in each_release(name) {
            let records = Vec::from_iter(Reader::open(&path).unwrap().map(Result::unwrap));
            assert_eq!((records.len(), records[0].game()), (1, &LONG.parse::<Game>().unwrap()), "{path:?}");
            if examples::NAMED_GAMES.contains(&name) {
                let players = [Color::Black, Color::White].map(|color| records[0].player(color).unwrap());
                assert_eq!(players, examples::PLAYERS, "{path:?}");
            }
        }
    }
}

#[test]
fn the_command_carries_on_from_a_copy_of_a_timed_game() {
    for path in each_release("copied-game.txt") {
        let game = Match::load(&path).unwrap();
        assert_eq!((game.options(), game.move_count()), (examples::copied_game_options(), 10));
        let resumed = play(tempfile::tempdir().unwrap().path(), &["--resume", path.to_str().unwrap()], "moves\n");
        assert!(resumed.contains(&transcript(&game)) && resumed.contains("Level 7"), "{resumed}");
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
