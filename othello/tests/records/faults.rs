use std::io::{self, Read};

use othello::records::{Format, MAX_NESTING, MAX_RECORD_BYTES, MAX_TAGS, ReadErrorKind, Reader, Record};

use crate::support::*;

#[test]
fn an_error_names_the_record_the_line_the_move_and_the_reason() {
    for (name, good, bad, line) in [
        ("games.txt", "f6d3", "f6a1", 2),
        ("games.csv", "f6d3", "f6a1", 3),
        ("games.ggf", "B[d3]", "B[a1]", 2),
        ("games.pgn", "2. d3", "2. a1", 12),
        ("games.sgf", "B[d3]", "B[a1]", 4),
    ] {
        let message = format!("record 2, line {line}, move 3: a1 would flip nothing");
        assert_eq!(outline(fixture_text(name).replace(good, bad)), [GAMES[0], &message, GAMES[2]], "{name}");
    }
}

#[test]
fn a_damaged_record_does_not_take_the_next_with_it() {
    for (name, good, bad, reason) in [
        ("games.ggf", "W[e3];)", "W[e", "no closing ]"),
        ("games.ggf", "W[e3];)", "W[e3]", "cut short"),
        ("games.ggf", "PB[Club]", "PB[Club", "no closing ]"),
        ("games.ggf", "PB[Club]", "TY[4]", "size 4"),
        ("games.ggf", "PB[Club]", "TY[8a]", "anti-Othello"),
        ("games.ggf", "B[d3]", "W[d3]", "it is black's turn"),
        ("games.ggf", "B[d3]", "B[d9]", "\"d9\" is not a square"),
        ("games.sgf", "W[e3];)", "W[e3]", "cut short"),
        ("games.sgf", "GM[2]FF[4]PB", "GM[1]PB", "the game \"1\""),
        ("games.sgf", "PL[B]", "SZ[10]", "size \"10\""),
        ("games.sgf", "W[e3]", "AB[a1]", "set up after"),
        ("games.sgf", "W[e3]", "W e3", "expected ["),
        ("games.pgn", "[Black \"Club\"]", "[Black \"Club", "expected [Name"),
        ("games.pgn", "5. --", "{ 5.", "no closing }"),
        ("games.pgn", "5. --", "( 5.", "no closing )"),
        ("games.pgn", "5. --", "5. oops", "move 9: \"oops\" is not a square"),
        ("games.txt", "e6f6d3", "hello", "move 1: \"hello\" is not a square"),
    ] {
        let found = outline(fixture_text(name).replace(good, bad));
        assert!(found.len() == 3 && found[1].starts_with("record 2") && found[1].contains(reason), "{bad}: {found:?}");
        assert_eq!([&found[0], &found[2]], [GAMES[0], GAMES[2]]);
    }
}

#[test]
fn text_between_records_is_reported() {
    for name in ["games.ggf", "games.pgn", "games.sgf"] {
        let found = outline(format!("My games\n{}", fixture_text(name)));
        assert_eq!(found, ["line 1: \"My games\" is outside any record", GAMES[0], GAMES[1], GAMES[2]], "{name}");
    }
}

#[test]
fn a_second_result_is_not_a_game() {
    assert_eq!(outline("[Black \"Club\"]\n1. f5 1-0 *"), ["f5", "line 2: \"*\" is outside any record"]);
}

#[test]
fn wthor_faults_have_offsets() {
    let file = std::fs::read(fixture("games.wtb")).unwrap();
    let changed = |at: usize, byte| outline([&file[..at], &[byte], &file[at + 1..]].concat());
    assert_eq!(changed(94, 11), [GAMES[0], "record 2, offset 94, move 3: a1 would flip nothing", GAMES[2]]);
    assert_eq!(changed(94, 0)[1], "record 2, offset 94, move 3: the byte 0 is not a square from 11 to 88");
    assert_eq!(changed(12, 10), ["a board of size 10 is not supported: only standard Othello on 8x8 is"]);
    assert_eq!(changed(12, 0), GAMES);
    assert_eq!(outline(&file[..152])[2..], ["offset 152: the header announces 3 games, but the file has 2"]);
    assert_eq!(outline(&file[..160])[2..], ["record 3, offset 152: the file ends after 8 of the game's 68 bytes"]);
    assert!(outline(std::fs::read(fixture("WTHOR.JOU")).unwrap())[0].contains("list of players"));
}

#[test]
fn other_files_get_one_error_and_an_empty_one_gets_none() {
    for (bytes, reason) in [(&b"Dear reader,\nhello\n"[..], "Dear reader"), (b"PK\x03\x04\0\0\0\0\0\0\0\0\0\0", "ZIP")]
    {
        assert!(matches!(&outline(bytes)[..], [message] if message.contains(reason)), "{reason}");
    }
    assert!(outline("").is_empty() && outline("\u{feff}\n# nothing\n").is_empty());
    assert!("".parse::<Record>().is_err() && "f5\ne6".parse::<Record>().is_err());
    assert!(Reader::open(fixture("")).is_err() && Reader::open(fixture("missing")).is_err());
}

#[test]
fn a_record_past_a_limit_is_refused_and_the_next_is_read() {
    let long = "x".repeat(3 * MAX_RECORD_BYTES);
    let nested = |depth| format!("(;GM[2]{};B[fe]{})", "(".repeat(depth), ")".repeat(depth));
    let tags: String = (0..=MAX_TAGS).map(|number| format!("[T{number} \"x\"]\n")).collect();
    assert_eq!(outline(nested(MAX_NESTING)), ["f5"]);
    for (format, bad, kind) in [
        (Format::Transcript, long.clone(), ReadErrorKind::TooLarge),
        (Format::Ggf, format!("(;GM[Othello]PB[{long}];)"), ReadErrorKind::TooLarge),
        (Format::Pgn, format!("[Black \"x\"]\nf5 {{{long}}}"), ReadErrorKind::TooLarge),
        (Format::Sgf, nested(MAX_NESTING + 1), ReadErrorKind::TooDeep),
        (Format::Sgf, nested(100_000), ReadErrorKind::TooDeep),
        (Format::Pgn, format!("[Black \"x\"]\nf5 {}", "(".repeat(100_000)), ReadErrorKind::TooDeep),
        (Format::Pgn, format!("{tags}f5"), ReadErrorKind::TooManyTags),
    ] {
        let good = Record::new(game("e6f4"));
        let text = format!("{bad}\n{}", good.to_text(format).unwrap());
        let items = Reader::from_bytes(text.as_bytes()).with_format(format);
        assert_eq!(
            items.map(|item| item.map_err(|error| error.kind().clone())).collect::<Vec<_>>(),
            [Err(kind), Ok(good)]
        );
    }
}

#[test]
fn an_endless_record_is_refused_at_once() {
    for start in ["f5 ", "(;GM[2]C[", "(;GM[Othello]PB[", "[Event \"", "id,moves\n1,f5d6\n2,"] {
        let mut reader = Reader::new(start.as_bytes().chain(io::repeat(b'x')));
        assert_eq!(reader.find_map(Result::err).unwrap().kind(), &ReadErrorKind::TooLarge, "{start}");
    }
    assert_eq!(Reader::new(io::repeat(0)).count(), 1);
}

#[test]
fn a_failed_read_is_not_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let items: Vec<_> = Reader::new(b"f5d6".chain(Broken)).collect();
    assert_eq!(items, [Err(ReadErrorKind::Io("the disk is gone".into()).into())]);
}
