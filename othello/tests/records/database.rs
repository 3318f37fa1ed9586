use std::collections::HashMap;

use othello::{
    Color, Game, Move, Position, Symmetry,
    records::{Database, Query, Reader, Record, Results},
};
use proptest::prelude::*;

use crate::{strategies::seeded, support::*};

/// Games that share their first moves, are cut anywhere and lie in any orientation.
fn any_game() -> impl Strategy<Value = Game> {
    let starts = prop::sample::select(vec!["", "", "f5d6c3d3", "f5d6c4d3", "f5f6e6", &BLOCKED[..14], BLOCKED]);
    (starts, prop::collection::vec(0..2usize, 0..70), 0..8usize).prop_map(|(start, picks, symmetry)| {
        let mut game = game(start);
        for pick in picks {
            let moves = game.position().legal_moves();
            moves.cycle().nth(pick).into_iter().for_each(|mv| _ = game.play(mv).unwrap());
        }
        game.transform(Symmetry::ALL[symmetry])
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn explore_agrees_with_a_plain_count(games in prop::collection::vec(any_game(), 1..30), symmetry in 0..8usize) {
        let database: Database = games.iter().cloned().map(Record::new).collect();
        let mut plain: HashMap<Position, HashMap<Position, (usize, usize)>> = HashMap::new();
        for game in &games {
            let black_won = game.position().outcome().is_some_and(|outcome| outcome.winner() == Some(Color::Black));
            for (position, mv) in game.history() {
                let next = position.play(mv).unwrap().canonical();
                let count = plain.entry(position.canonical()).or_default().entry(next).or_default();
                *count = (count.0 + 1, count.1 + usize::from(black_won));
            }
        }
        for (position, expected) in plain {
            let position = position.transform(Symmetry::ALL[symmetry]);
            let rows = database.explore(position).into_iter();
            let row = |(mv, results): (Move, Results)| {
                (position.play(mv).unwrap().canonical(), (results.games(), results.wins(Color::Black)))
            };
            prop_assert_eq!(rows.len(), expected.len());
            let ended = games.iter().filter(|game| game.position().canonical() == position.canonical()).count();
            let reached = ended + expected.values().map(|count| count.0).sum::<usize>();
            prop_assert_eq!(database.games(&Query::new().position(position)).len(), reached);
            prop_assert_eq!(rows.map(row).collect::<HashMap<_, _>>(), expected);
        }
    }
}

#[test]
fn every_record_comes_back_as_it_was_read() {
    let paths = TEXT_FIXTURES.map(fixture);
    let records = Vec::from_iter(Reader::open_all(&paths).unwrap().map(Result::unwrap));
    assert_eq!(Vec::from_iter(Database::open(&paths).unwrap().iter()), records);
}

#[test]
fn a_name_matches_as_people_type_it() {
    let names = [
        "Müller Jürgen",
        "Mu\u{308}ller Anna",
        "Søren Łukasz",
        "Ada",
        "Ada Smith",
        "O'Neil Jean-Luc",
        "がく",
        "かく",
        "???",
    ];
    let named = |name: &&str| {
        let mut record = Record::default();
        record.set_player(Color::White, *name);
        record
    };
    let database: Database = names.iter().map(named).chain([Record::default()]).collect();
    for (typed, expected) in [
        ("jurgen MULLER", &[0][..]),
        ("müller", &[0, 1]),
        ("Lukasz, Soren", &[2]),
        ("ＡＤＡ", &[3]),
        ("smith", &[4]),
        ("jean luc oneil", &[5]),
        ("かく", &[7]),
        ("???", &[8]),
        ("Mul", &[]),
        ("", &[]),
    ] {
        let found = database.games(&Query::new().player(typed));
        assert!(found.iter().eq(expected.iter().map(|&index| named(&names[index]))), "{typed}");
    }
    assert!(database.games(&Query::new().player_as(Color::Black, "Ada")).is_empty());
}

#[cfg(feature = "cli")]
#[test]
fn the_command_explores_a_selection_and_reports_bad_records() {
    let games = "black,white,date,moves,result\nZoë,Bo,2020,f5d6c3d3c4,40-24\nBo,\u{1b}Al,2024,c4e3f6e6f5c5,20-44\nBo,Zoë,2024,f5f6,32-32\n";
    let explore = |flags: &str| crate::command_line::othello(&format!("explore -{flags}"), games).1;
    let moves = explore(" --at e6");
    assert!(
        moves.starts_with("3 of 3 games, e6\n")
            && moves.contains("f4        2      1      0      1    -4.0  ██████████░"),
        "{moves}"
    );
    assert!(explore(" --opening tiger").contains("\nf4        1"));
    assert!(explore(" --player zoe --color white --list openings").ends_with("Diagonal\n"));
    assert_eq!(
        explore(" --player bo --player al --years 2021-2024 --list games"),
        "1 of 3 games\nBo against  Al, 20-44, 2024: c4e3f6e6f5c5\n"
    );

    let (succeeded, out, messages) = crate::command_line::othello("explore -", "f5d6\nf5a1\n");
    assert!(!succeeded && out.contains("\nf5        1") && messages.contains("record 2"), "{messages}");
}

#[test]
fn a_selection_says_what_it_merges_and_leaves_out() {
    let games =
        "black,white,date,moves\nJohn Smith,Bo,2020,f5\nJohn Doe,Ann Smith,,f5\nJohn Doe,Bo,March,f5\n,,2020,f5";
    let database: Database = Reader::from_bytes(games.as_bytes()).collect();
    assert!(matches!(database.notes(), [note] if note.starts_with("game 3: the date \"March\" has no year")));
    let select = |query: Query| {
        let games = database.games(&query);
        (games.len(), games.notes()[1..].join(" / "))
    };
    assert_eq!(select(Query::new().years(2020..)), (2, "2 games have no year and are left out".into()));
    let (count, notes) = select(Query::new().player("john"));
    assert!(count == 3 && notes.starts_with("\"john\" matches 2 players: \"John Doe\", \"John Smith\""), "{notes}");
    assert_eq!(
        select(Query::new().player("John").player("Smith")),
        (1, "1 game has no players and is left out".into())
    );
    let with_variation = Database::from_iter(read("1. f5 d6 (1... f6) *"));
    assert_eq!(with_variation.notes(), ["games with variations, of which only the main line counts: 1"]);
}
