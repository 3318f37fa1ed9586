use othello::{Game, IllegalMove, Move, ParsePositionError, Position, Square, TranscriptErrorKind};
use proptest::prelude::*;

use crate::{cases::*, strategies::*};

#[test]
fn every_move_has_one_name_and_one_number() {
    for index in 0..=64 {
        let mv = Move::from_index(index).unwrap();
        assert_eq!((mv.index(), mv.to_string().to_uppercase().parse()), (index, Ok(mv)));
    }
    assert_eq!(["a1", "h1", "h8", "pass"].map(|name| mv(name).index()), [0, 7, 63, 64]);
    assert_eq!(Move::from_index(65), None);
    assert!(["", "i1", "a9", "a0", "f55", "é"].iter().all(|text| text.parse::<Move>().is_err()));
}

#[test]
fn transcripts_open_with_any_of_the_four_moves() {
    for opening in ["d3c5", "c4e3", "f5d6", "e6f4"] {
        assert_eq!(opening.parse::<Game>().unwrap().transcript().to_string(), opening);
    }
}

#[test]
fn transcripts_are_read_as_people_write_them() {
    let clean: Game = "f5d6c3d3".parse().unwrap();
    for text in [
        "F5 D6\tC3\r\nD3",
        "f5,d6, c3;d3",
        "f5-d6-c3-d3",
        "1. f5 d6 2. c3 d3",
        "1.f52.d63.c34.d3",
        "\u{feff}Ｆ５\u{a0}ｄ６c3d3",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
fn a_pass_may_be_written_in_any_way_or_left_out() {
    let implied: Game = format!("{PASS}e3").parse().unwrap();
    for pass in ["pass", "PASS", "pa", "PA", "ps", "--", "@@@@"] {
        assert_eq!(format!("{PASS}{pass}e3").parse().as_ref(), Ok(&implied), "{pass}");
        assert_eq!(format!("{PASS}{pass}").parse::<Game>().unwrap().position().turn(), othello::Color::White);
    }
}

#[test]
fn a_bad_transcript_names_the_move_and_the_cause() {
    let fault = |text: &str| {
        text.parse::<Game>().map_err(|error| (error.move_number(), error.offset(), error.kind())).unwrap_err()
    };
    assert_eq!(fault("f5 d6 z9"), (3, 6, TranscriptErrorKind::NotAMove('z')));
    let message = format!("{PASS}--e3g9c3").parse::<Game>().unwrap_err().to_string();
    assert_eq!(message, "move 10: \"g9\" is not a square from a1 to h8, or a pass");
    assert_eq!(fault("f5d"), (2, 2, TranscriptErrorKind::NotAMove('d')));
    assert_eq!(fault("f5f5"), (2, 2, TranscriptErrorKind::Illegal(IllegalMove::Occupied(Square::F5))));
    assert_eq!(fault("f5pass"), (2, 2, TranscriptErrorKind::Illegal(IllegalMove::MayNotPass)));
    assert_eq!(fault("e3"), (1, 0, TranscriptErrorKind::AmbiguousStart(Square::E3)));
}

#[test]
fn bad_position_text_names_the_cause() {
    let text = Position::START.to_string();
    assert_eq!(text[..10].parse::<Position>(), Err(ParsePositionError::TooShort(10)));
    assert_eq!(text[..64].parse::<Position>(), Err(ParsePositionError::TooShort(64)));
    assert_eq!(format!("-{text}").parse::<Position>(), Err(ParsePositionError::BadTurn));
    assert_eq!(
        text.replace('O', "0").parse::<Position>(),
        Err(ParsePositionError::BadSquare { square: Square::D4, found: '0' })
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn position_text_round_trips(masks in any_masks()) {
        let position = from_masks(masks).play_unchecked(Move::Pass);
        for text in [position.to_string(), format!("{position:#}"), position.to_string().to_lowercase().replace('-', ".")] {
            assert_eq!(text.parse(), Ok(position));
        }
    }

    #[test]
    fn a_transcript_error_points_into_the_text(text in "(f5|d6|c3|pa|-|[0-9]|\\PC){0,12}") {
        if let Err(error) = text.parse::<Game>() {
            assert!(text.get(error.offset()..).is_some_and(|rest| !rest.is_empty()));
        }
    }
}
