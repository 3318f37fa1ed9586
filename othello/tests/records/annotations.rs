//! Annotating a game that has been annotated before.

use othello::{
    Limits, Position,
    records::{Format, Mark, Record},
    review::{Grade, Review, ReviewOptions},
};

use crate::support::*;

fn review(record: &Record, depth: u32) -> Review {
    Review::of_record(&mut searcher(), record, ReviewOptions::new().limits(Limits::new().depth(depth)).exact_from(10))
}

/// A new sentence of a verdict or a reason fails here until `earlier_notes.rs` knows it.
#[test]
fn a_second_review_replaces_the_first_through_a_file() {
    let games = (0..12).map(|seed| played_out(Position::START, seed)).chain(GAMES.map(game));
    for (game, format) in games.zip([Format::Pgn, Format::Sgf].into_iter().cycle()) {
        let record = Record::new(game);
        let (first, _) = through(format, &[review(&record, 1).annotated(&record).unwrap()]);
        assert_eq!(first[0].without_annotations().unwrap().tree(), record.tree());
        let second = review(&record, 3);
        assert_eq!(second.annotated(&first[0]).unwrap().tree(), second.annotated(&record).unwrap().tree());
    }
}

#[test]
fn a_persons_notes_stay_even_where_they_agree_with_the_review() {
    let mut record = Record::new(game(GAMES[2]));
    let (review, mut tree) = (review(&record, 4), record.tree());
    let blunder = review.moves()[7];
    assert_eq!((blunder.grade(), record.without_annotations()), (Grade::Blunder, None));
    tree.set_comment("Accuracy: poor. Opening: none.");
    tree.children_mut()[0].set_comment("Best: c4.");
    let parent = tree.add_line(record.game().moves()[..7].to_vec()).unwrap();
    parent.add_child(blunder.best()).unwrap();
    parent.children_mut()[0].add_mark(Mark::BLUNDER);
    parent.children_mut()[0].set_comment("Blunder: I was tired");
    record.set_tree(&tree).unwrap();

    for format in [Format::Pgn, Format::Sgf] {
        let (annotated, _) = through(format, &[review.annotated(&record).unwrap()]);
        assert_eq!(annotated[0].without_annotations().unwrap().tree(), tree);
    }
}

#[test]
fn notes_of_the_first_release_are_replaced_and_what_was_added_to_them_stays() {
    let old = "[Comment \"Club night. Accuracy: black ~71, white 40. ~ marks an estimate. Opening: Tiger.\"]
        1. f5 d6? {Mine. Mistake: d6 loses ~6.5 discs; f6 looks best. d6 gives the opponent 5 moves
        instead of 3. Blunder: d6 loses 12 discs and the win; f4 was best. Later.} (1... f6 2. e6) (1... f4 2. e3 {!})
        2. c3! {Best: c3. c3 is the only move that wins.} d3!? {Inaccuracy: d3 loses ~2.1 discs; f4 looks best.
        d3 loses the last move in the region a1 b1.} (2... f4) 3. c4 *";
    let own = "[Comment \"Club night.\"]\n1. f5 d6 {Mine. Later.} (1... f4 2. e3 {!}) 2. c3 d3!? 3. c4 *";
    assert_eq!(read(old)[0].without_annotations().unwrap().tree(), read(own)[0].tree());
}
