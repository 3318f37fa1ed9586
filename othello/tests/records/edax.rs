use othello::{Book, BookBuilder, BookError, Position, Symmetry};

use crate::{openings::grow, support::*};

/// A position as Edax writes it. The last move is the leaf.
fn entry(position: Position, level: u8, moves: &[(&str, i8)]) -> Vec<u8> {
    let masks = [position.turn(), !position.turn()].map(|color| position.discs(color).bits().to_le_bytes());
    let pair = |&(mv, score): &(&str, i8)| [score as u8, mv.parse::<othello::Move>().map_or(65, |mv| mv.index())];
    [masks.as_flattened(), &[0; 22], &[moves.len() as u8 - 1, level], &Vec::from_iter(moves.iter().flat_map(pair))]
        .concat()
}

fn file(entries: &[Vec<u8>]) -> Vec<u8> {
    [&b"XADEKOOB\x04\x05"[..], &[0; 28], &(entries.len() as u32).to_le_bytes(), &entries.concat()].concat()
}

fn listed(book: &Book, position: Position) -> String {
    let moves = book.moves(position).into_iter();
    Vec::from_iter(
        moves.map(|found| format!("{} {}{}", found.mv(), found.score(), if found.is_exact() { "!" } else { "" })),
    )
    .join(", ")
}

#[test]
fn links_and_leaves_are_read_in_any_orientation() {
    let (ending, over) = (ENDING.parse().unwrap(), game(GAMES[2]).position());
    let book = Book::from_bytes(file(&[
        entry(game("f5").position(), 21, &[("d6", 0), ("f6", -1)]),
        entry(game("f5f4").position(), 21, &[("c3", 1), ("d3", 2), ("e3", 6), ("f3", 0), ("g3", 0), ("", -127)]),
        entry(ending, 21, &[("a7", -10)]),
        entry(over, 21, &[("", -64)]),
    ]))
    .unwrap();
    assert_eq!(listed(&book, game("f5").position().transform(Symmetry::Rotate180)), "e3 +0, c3 -1");
    assert_eq!(listed(&book, game("f5f4").position()), "e3 +6, d3 +2, c3 +1, f3 +0, g3 +0");
    assert_eq!((listed(&book, ending), book.len()), ("a7 -10!".into(), 3));
}

#[test]
fn a_damaged_book_says_where() {
    let good = entry(game("f5").position(), 21, &[("d6", 0), ("f6", -1)]);
    let illegal = entry(game("f5").position(), 21, &[("a1", 0)]);
    assert_eq!(Book::from_bytes(file(&[good.clone(), illegal])), Err(BookError::DamagedEdax(2)));
    let whole = file(&[good]);
    assert!((8..whole.len()).all(|length| Book::from_bytes(&whole[..length]).is_err()));
    assert_eq!(Book::from_bytes([&whole[..], &[0]].concat()), Err(BookError::Damaged));
    assert_eq!(Book::from_bytes(*b"XADEKOOB\x03"), Err(BookError::OtherEdax(3)));
    assert_eq!(Book::from_bytes([&whole[..38], &[0xff; 4]].concat()), Err(BookError::TooLarge));
}

#[test]
fn a_book_comes_back_from_edaxs_format_in_whole_discs_and_no_surer() {
    let (folder, mut builder) = (tempfile::tempdir().unwrap(), BookBuilder::new().depth(11));
    builder.add_game(&played_out(Position::START, 1), 64);
    let book = grow(builder, 1, 70);
    book.save_for_edax(folder.path().join("book.dat")).unwrap();
    let back = Book::load(folder.path().join("book.dat")).unwrap();
    assert!(back.positions().eq(book.positions()));
    for position in book.positions() {
        let (ours, theirs) = (book.moves(position), back.moves(position));
        assert_eq!(theirs[0].score().round(), ours[0].score().round());
        assert!(
            ours.iter().filter(|own| own.stays_in_book()).all(|own| theirs.iter().any(|found| found.mv() == own.mv()))
        );
        for found in theirs {
            let own = ours.iter().find(|own| own.mv() == found.mv()).unwrap();
            assert!(found.score().round() == own.score().round() && (own.is_exact() || !found.is_exact()));
        }
    }
}
