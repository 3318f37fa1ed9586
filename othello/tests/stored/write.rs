use std::{env, fs, path::Path, process::Command};

use othello::{Book, Daily, Date, Match, Passes};

use crate::{FOLDER, examples, play, support::*};

/// The lines that the person in `game` typed.
fn typed(game: &Match) -> Vec<String> {
    let by_person = game.game().history().filter(|(at, _)| game.computer(at.turn()).is_none());
    by_person.map(|(_, mv)| format!("{mv}\n")).collect()
}

fn othello(folder: &Path, words: &str) {
    let status = Command::new(env!("CARGO_BIN_EXE_othello")).args(words.split(' ')).current_dir(folder).status();
    assert!(status.unwrap().success(), "{words}");
}

fn write_book(folder: &Path) {
    othello(folder, "book own.book --positions 20 --depth 4");
    let book = Book::load(folder.join("own.book")).unwrap();
    fs::write(folder.join("own.txt"), examples::listing(&book, &"f5".parse().unwrap())).unwrap();
}

fn write_games(folder: &Path) {
    let ([black, white], work) = (examples::PLAYERS, tempfile::tempdir().unwrap());
    fs::write(work.path().join("typed.csv"), format!("black,white,moves\n{black},{white},{LONG}\n")).unwrap();
    for name in examples::NAMED_GAMES.into_iter().chain(examples::BARE_GAMES) {
        match name {
            "annotated.pgn" => othello(work.path(), "review typed.csv --preset quick --annotate annotated.pgn"),
            _ => othello(work.path(), &format!("convert typed.csv {name}")),
        }
        fs::copy(work.path().join(name), folder.join(name)).unwrap();
    }
}

fn write_copied_game(folder: &Path) {
    let first = first_legal(Match::with_options(examples::copied_game_options()).position());
    let flags = Vec::from_iter("--level 7 --seed 4 --minutes 5 --increment 3 --handicap 2 --deal".split(' '));
    let input = format!("{first}\nsave {}\n", folder.join("copied-game.txt").display());
    play(tempfile::tempdir().unwrap().path(), &flags, &input);
}

#[test]
#[ignore = "`make stored` runs it for a release"]
fn the_examples_of_this_commit() {
    let folder = Path::new(FOLDER).join(env::var("STORE_AS").unwrap());
    fs::create_dir(&folder).expect("a release's examples are written only once");
    for (name, game) in examples::matches().into_iter().chain(examples::matches_of_version_2()) {
        game.save(folder.join(name)).unwrap();
    }
    for (name, streak) in examples::streaks() {
        streak.save(folder.join(name)).unwrap();
    }
    fs::write(folder.join("serde.json"), serde_json::to_string_pretty(&examples::for_serde()).unwrap()).unwrap();
    let more = serde_json::to_string_pretty(&examples::more_for_serde()).unwrap();
    fs::write(folder.join("more-serde.json"), more).unwrap();
    write_book(&folder);
    write_games(&folder);
    write_copied_game(&folder);

    let data_folder = folder.join("data-folder");
    let daily = won(&Daily::new(Date::today().unwrap()).start(Passes::Confirmed));
    play(&data_folder, &["--daily", "--confirm-passes"], &typed(&daily).concat());
    let last = finish(Match::with_options(examples::last_game_options()), first_legal);
    let flags = ["--tier", "casual", "--color", "white", "--seed", "4", "--confirm-passes"];
    play(&data_folder, &flags, &(typed(&last)[..2].concat() + "undo\n"));
}
