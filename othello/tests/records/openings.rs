use std::{collections::HashSet, fs, io::ErrorKind};

use othello::{
    Book, BookBuilder, BookError, Game, Opening, Position, Searcher, Symmetry,
    review::{Review, ReviewOptions},
};

use crate::support::*;

fn name(transcript: &str) -> Option<&'static str> {
    Opening::of(&game(transcript)).map(Opening::name)
}

#[test]
fn every_opening_is_found_under_every_symmetry_and_by_its_name() {
    for opening in Opening::all() {
        for symmetry in Symmetry::ALL {
            assert_eq!(Opening::of(&game(opening.transcript()).transform(symmetry)), Some(opening));
        }
        assert_eq!(opening.name().to_uppercase().replace('-', " ").parse(), Ok(opening));
    }
    assert!(Opening::all().count() >= 60);
}

#[test]
fn a_game_has_the_last_name_that_it_reached_by_any_order_of_moves() {
    assert_eq!(
        [name(""), name("f5"), name("f5d6c3"), name("f5d6c3d3c4f4c6")],
        [None, None, Some("Perpendicular"), Some("Tiger")]
    );
    assert_eq!(
        [name("f5d6c4d3c3"), name("f5f6e6d6c3"), name("f5f6e6f4g5")],
        [Some("Tiger"), Some("Buffalo"), Some("Heath")]
    );
    assert_eq!(Opening::of(&Game::from_position(ENDING.parse().unwrap())), None);
    let options = ReviewOptions::new().from_empties(0);
    assert_eq!(Review::new(&mut searcher(), &game(GAMES[0]), options).opening().map(Opening::name), Some("Tiger"));
}

#[test]
fn a_turned_game_undoes_and_redoes() {
    let mut original = played_out(Position::START, 3);
    original.undo();
    for symmetry in Symmetry::ALL {
        let (mut original, mut turned) = (original.clone(), original.transform(symmetry));
        assert_eq!(turned.redo(), original.redo().map(|mv| mv.transform(symmetry)));
        while let Some(mv) = original.undo() {
            assert_eq!(
                (turned.undo(), turned.position()),
                (Some(mv.transform(symmetry)), original.position().transform(symmetry))
            );
        }
    }
}

pub fn grow(mut builder: BookBuilder, threads: usize, size: usize) -> Book {
    let searchers = &mut Vec::from_iter((0..threads).map(|_| searcher()));
    assert!(builder.grow(searchers, size, |_| {}, || false).unwrap());
    builder.book()
}

/// The positions that the book's moves reach from `start`, each checked against those after it.
fn walk(book: &Book, start: Position) -> usize {
    let (mut seen, mut waiting) = (HashSet::from([start.canonical()]), vec![start]);
    while let Some(position) = waiting.pop() {
        let moves = book.moves(position);
        assert_eq!(moves.len(), position.legal_moves().len());
        for found in moves.iter().filter(|found| found.stays_in_book()) {
            let next = position.play(found.mv()).unwrap();
            assert_eq!(found.score(), -book.moves(next)[0].score());
            waiting.extend(seen.insert(next.canonical()).then_some(next));
        }
    }
    seen.len()
}

#[test]
fn a_book_does_not_depend_on_the_threads_and_is_backed_up() {
    let book = grow(BookBuilder::new().depth(4), 1, 150);
    assert_eq!((&book, walk(&book, Position::START)), (&grow(BookBuilder::new().depth(4), 3, 150), 150));
}

#[test]
fn a_stopped_build_keeps_its_work_and_carries_on() {
    let (mut builder, size) = (BookBuilder::new().depth(4), std::cell::Cell::new(0));
    assert!(!builder.grow(&mut [searcher()], 1000, |builder| size.set(builder.len()), || size.get() >= 20).unwrap());
    let stopped = Book::from_bytes(builder.book().as_bytes()).unwrap();
    assert_eq!((stopped.len(), walk(&grow(BookBuilder::from(&stopped).depth(4), 1, 50), Position::START)), (20, 50));
}

#[test]
fn two_builders_of_one_file_keep_each_others_work() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.book");
    let open = || BookBuilder::new().depth(2).saved_in(&path).unwrap();
    let (mut first, mut second, lines) = (open(), open(), ["f5d6c3", "f5f4e3"].map(game));
    for (builder, line, size) in [(&mut first, &lines[0], 4), (&mut second, &lines[1], 6)] {
        builder.add_game(line, 20);
        assert!(builder.grow(&mut [searcher()], size, |_| {}, || false).unwrap());
    }
    first.save().unwrap();
    let book = Book::load(&path).unwrap();
    assert_eq!((lines.map(|line| book.exit(&line)), fs::read_dir(&folder).unwrap().count()), ([None; 2], 1));
}

#[test]
fn a_greater_depth_deepens_a_book_and_a_lesser_one_leaves_it() {
    let shallow = grow(BookBuilder::new().depth(2), 1, 20);
    let deep = grow(BookBuilder::from(&shallow).depth(8), 2, 20);
    assert!(deep.positions().eq(shallow.positions()) && walk(&deep, Position::START) == 20);
    for position in deep.positions() {
        let (before, after) = (shallow.moves(position)[0], deep.moves(position)[0]);
        assert!(after.depth() >= 8 && after.depth() > before.depth() && after.error() < before.error());
    }
    assert_eq!(grow(BookBuilder::from(&deep).depth(4), 1, 20), deep);
}

#[test]
fn merged_books_have_all_positions_and_the_deeper_scores() {
    let (wide, deep) = (grow(BookBuilder::new().depth(2), 1, 30), grow(BookBuilder::new().depth(9), 1, 3));
    let merged = wide.merge(&deep);
    assert!(wide.positions().chain(deep.positions()).all(|position| merged.contains(position)));
    let [kept, deeper, shallower] = [&merged, &deep, &wide].map(|book| book.moves(Position::START)[0]);
    assert!(kept.score() == deeper.score() && kept.score() != shallower.score());
    assert_eq!((&merged, &merged.merge(&merged)), (&deep.merge(&wide), &merged));
}

#[test]
fn a_book_of_an_ending_is_exact_through_passes_and_stops_at_the_end() {
    let mut ending = (0..).map(|seed| played_out(Position::START, seed)).find(|game| game.moves().len() > 61).unwrap();
    let last_pass = ending.moves().iter().rposition(|mv| mv.is_pass()).unwrap();
    while ending.moves().len() + 1 > last_pass {
        ending.undo();
    }
    let start = ending.position();
    let mut builder = BookBuilder::new().depth(60);
    builder.add_game(&Game::from_position(start), 0);
    let book = grow(builder, 1, 200);
    assert_eq!((book.moves(start)[0].score(), walk(&book, start)), (Searcher::new().solve(start).score(), book.len()));
    assert!(!book.contains(Position::START));
}

#[test]
fn every_cut_and_every_altered_byte_is_refused() {
    let book = grow(BookBuilder::new().depth(2), 1, 6);
    let bytes = book.as_bytes();
    for at in 1..bytes.len() {
        assert_eq!(Book::from_bytes(&bytes[..at]), Err(BookError::Damaged));
        let mut altered = bytes.to_vec();
        altered[at] ^= 2;
        assert!(Book::from_bytes(altered).is_err(), "byte {at}");
    }
    assert_eq!(Book::from_bytes([&bytes[..12], &[3, 0, 0, 0]].concat()), Err(BookError::Newer(3)));
    assert_eq!([Book::from_bytes("f5d6c3"), Book::from_bytes("")], [const { Err(BookError::NotABook) }; 2]);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.book");
    book.save(&path).unwrap();
    assert_eq!(Book::load(&path).unwrap(), book);
    fs::write(&path, [bytes, b"\n"].concat()).unwrap();
    assert_eq!(Book::load(&path).unwrap_err().kind(), ErrorKind::InvalidData);
}

#[test]
fn a_stored_book_of_version_1_opens_whole() {
    let book = Book::load(fixture("version-1.book")).unwrap();
    let moves = book.moves(game("f5").position());
    let moves = Vec::from_iter(moves.iter().map(|found| format!("{} {}", found.mv(), found.score())));
    assert_eq!((walk(&book, Position::START), moves.join(", ")), (8, "d6 -0.77, f6 -1.48, f4 -5".into()));
}

#[cfg(feature = "book")]
#[test]
fn the_embedded_book_is_large_sound_and_has_the_known_draws_within_its_errors() {
    let book = Book::from_bytes(Book::embedded().as_bytes()).unwrap();
    assert!(walk(&book, Position::START) >= 17_000 && book.as_bytes().len() <= 1_000_000);
    for draw in ["", "f5d6", "f5f6"] {
        let best = book.moves(game(draw).position())[0];
        assert!(best.score().discs().abs() <= best.error().min(1.0), "{draw}");
    }
    assert!(Opening::all().all(|opening| book.exit(&game(opening.transcript())).is_none()));
    let line = |seed| {
        let mut game = Game::new();
        while let Some(mv) = book.choose(game.position(), seed) {
            let moves = book.moves(game.position());
            assert!(
                moves.iter().any(|found| found.mv() == mv && found.score().discs() >= moves[0].score().discs() - 0.5)
            );
            game.play(mv).unwrap();
        }
        assert_eq!(book.exit(&game), Some(game.moves().len() - 1));
        game.position().canonical()
    };
    assert!(HashSet::<Position>::from_iter((0..50).map(line)).len() >= 6);
}

#[cfg(feature = "cli")]
#[test]
fn the_command_builds_extends_and_never_replaces_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, input: &str| {
        crate::command_line::othello_in(folder.path(), &Vec::from_iter(arguments.split(' ')), input.as_bytes())
    };
    assert!(run("book own.book f5f4e3f6 --positions 3 --depth 2", "").2.contains("lacks 2 positions"));
    assert!(run("book own.book f5f4e3f6 --positions 20 --depth 2", "").2.contains("has 20 positions"));
    assert_eq!(Book::load(folder.path().join("own.book")).unwrap().exit(&game("f5f4e3f6")), None);
    assert!(run("nboard --book own.book", "hint 1\n").1.contains("\nbook "));
    assert!(!run("nboard --no-book --depth 2", "hint 1\n").1.contains("book"));

    fs::write(folder.path().join("tree.pgn"), "1. f5 d6 (1... f6 2. e6 d6) 2. c3 *").unwrap();
    assert!(run("book tree.book tree.pgn --positions 7 --depth 2 --edax tree.dat", "").0);
    assert!(run("book tree.book --edax tree.dat", "").2.contains("tree.dat exists"));
    assert!(run("book tree.dat", "").2.contains("Edax's book"));
    assert!(run("book own.book --merge tree.dat", "").0);
    assert_eq!(Book::load(folder.path().join("own.book")).unwrap().exit(&game("f5f6e6d6")), None);

    fs::write(folder.path().join("games.txt"), "f5d6\n").unwrap();
    for command in ["book games.txt", "gtp --book games.txt"] {
        let (succeeded, _, message) = run(command, "");
        assert!(!succeeded && message.contains("games.txt: this is not a book"), "{message}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("games.txt")).unwrap(), "f5d6\n");
    let review = run("review f5d6c3d3c4 --depth 2", "").1;
    assert!(review.contains("Opening: Tiger") && review.contains("  2b white"), "{review}");
}
