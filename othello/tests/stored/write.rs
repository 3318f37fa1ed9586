use std::{fs, path::Path};

use othello::{Daily, Date, Match, Passes};

use crate::{FOLDER, examples, play, support::*};

/// The lines that the person in `game` typed.
fn typed(game: &Match) -> Vec<String> {
    let by_person = game.game().history().filter(|(at, _)| game.computer(at.turn()).is_none());
    by_person.map(|(_, mv)| format!("{mv}\n")).collect()
}

#[test]
#[ignore = "`make stored` runs it for a release"]
fn the_examples_of_this_version() {
    let folder = Path::new(FOLDER).join(env!("CARGO_PKG_VERSION"));
    fs::create_dir(&folder).expect("a release's examples are written only once");
    for (name, game) in examples::matches() {
        game.save(folder.join(name)).unwrap();
    }
    for (name, streak) in examples::streaks() {
        streak.save(folder.join(name)).unwrap();
    }
    fs::write(folder.join("serde.json"), serde_json::to_string_pretty(&examples::for_serde()).unwrap()).unwrap();

    let data_folder = folder.join("data-folder");
    let daily = won(&Daily::new(Date::today().unwrap()).start(Passes::Confirmed));
    play(&data_folder, &["--daily", "--confirm-passes"], &typed(&daily).concat());
    let last = finish(Match::with_options(examples::last_game_options()), first_legal);
    let flags = ["--tier", "casual", "--color", "white", "--seed", "4", "--confirm-passes"];
    play(&data_folder, &flags, &(typed(&last)[..2].concat() + "undo\n"));
}
