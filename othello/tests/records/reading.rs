use std::io::{self, Read};

use othello::{
    Color, Move, Position, Square,
    records::{Format, GameResult, Reader, Record, WthorNames},
};

use crate::support::*;

#[test]
fn each_format_is_recognised_and_holds_the_same_games() {
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Obf) {
        let name = format!("games.{}", format.extension());
        assert_eq!(Reader::from_bytes(std::fs::read(fixture(&name)).unwrap()).format(), Some(format));
        let records = open(&name);
        assert_eq!(records.iter().map(|record| record.game().clone()).collect::<Vec<_>>(), GAMES.map(game), "{name}");
        if format != Format::Transcript {
            assert_eq!((records[0].black(), records[0].white()), (Some("Café bot"), Some("Club")), "{name}");
            assert_eq!(records[2].result().and_then(GameResult::winner), Some(Color::Black), "{name}");
        }
    }
}

#[test]
fn tags_have_the_same_names_in_every_format() {
    for name in ["games.csv", "games.pgn", "games.sgf", "games.wtb"] {
        assert_eq!(open(name)[0].tag("event"), Some("The \"Spring\" cup, 2027"), "{name}");
    }
    for name in ["games.ggf", "games.pgn", "games.sgf"] {
        assert_eq!(open(name)[0].tag("BlackRating"), Some("1500"), "{name}");
    }
}

#[test]
fn comments_stay_with_their_moves() {
    let comments = ["games.ggf", "games.pgn", "games.sgf"].map(|name| open(name)[0].comment(1).unwrap().to_owned());
    assert_eq!(comments, ["-1.50/2.25", "the perpendicular", "the perpendicular [sic]"]);
}

/// Swapping rows and columns replays every game legally, so only this shows it.
#[test]
fn wthor_has_the_row_in_the_tens() {
    assert_eq!(std::fs::read(fixture("games.wtb")).unwrap()[24], 56);
    assert_eq!(open("games.wtb")[0].game().moves()[0], Move::Place(Square::F5));
}

#[test]
fn wthor_keeps_the_stated_score_and_numbers_without_a_name() {
    let short_list = &std::fs::read(fixture("WTHOR.JOU")).unwrap()[..56];
    let names = WthorNames::new().with_players(&[&short_list[..8], &[2], &short_list[9..]].concat()).unwrap();
    let first = Reader::open(fixture("games.wtb")).unwrap().with_names(names).next().unwrap().unwrap();
    assert_eq!((first.black(), first.white(), first.tag("WhiteId")), (Some("Café bot"), None, Some("2")));
    assert_eq!((first.result(), first.tag("Date")), (GameResult::from_discs(30, 34), Some("2027")));
    assert!(WthorNames::new().with_players(short_list).is_err());
}

#[test]
fn obf_gives_positions_and_their_scores() {
    let problems: Vec<_> = open("endings.obf").iter().map(Record::problem).collect();
    assert_eq!(problems.iter().map(|problem| problem.best_score()).collect::<Vec<_>>(), [Some(-10), Some(54), None]);
    assert_eq!((problems[0].position(), problems[0].scores().len()), (ENDING.parse().unwrap(), 4));
}

#[test]
fn a_position_may_fill_several_lines() {
    let position: Position = ENDING.parse().unwrap();
    for text in [format!("{position:#}\n{position:#}"), format!("{0}\nBlack to move\n{0} X\n", &ENDING[..64])] {
        assert_eq!(read(&text).iter().map(|record| record.game().start()).collect::<Vec<_>>(), [position; 2]);
    }
}

#[test]
fn a_position_may_have_a_name_and_a_text() {
    let board = ENDING.replace('X', "b").replace('O', "w").replace('-', ".").replace(' ', ";");
    let record: Record = format!("# a list\nend-1;{board};a7 is best;").parse().unwrap();
    assert_eq!(record.game().start(), ENDING.parse().unwrap());
    assert_eq!(record.tags().collect::<Vec<_>>(), [("Name", "end-1"), ("Comment", "a7 is best")]);
}

#[test]
fn results_keep_what_the_file_says() {
    let ggf = |result: &str| format!("(;GM[Othello]RE[{result}]B[f5];)").parse::<Record>().unwrap();
    assert_eq!(ggf("-22.87").result().unwrap().margin(Color::White), Some(22.87));
    assert_eq!(
        (ggf("+4.00:r").result(), ggf("+4.00:r").tag("Termination")),
        (GameResult::from_discs(34, 30), Some("resignation"))
    );
    assert_eq!((ggf("?").result(), ggf("void").tag("ResultText")), (None, Some("void")));
    assert_eq!(read("[Result \"0-1\"]\n1. f5 0-1")[0].result(), Some(GameResult::win(Color::White)));
    // This writer leaves the empty squares out of the margin.
    assert_eq!(open("games.sgf")[2].result(), GameResult::from_discs(13, 0));
}

#[test]
fn a_final_pass_and_a_first_move_by_white_are_kept() {
    let ggf = fixture_text("games.ggf").replace("W[e3];)(", ";)(");
    assert_eq!(read(ggf)[1].game(), &game(&format!("{BLOCKED} pass")));
    let start = Position::START.play(Square::F5).unwrap();
    let board = start.to_string().replace('X', "*");
    for text in [format!("(;GM[Othello]BO[8 {board}]W[d6];)"), "(;GM[2]AB[ed][de][ee][fe]AW[dd];W[df])".into()] {
        assert_eq!(read(text)[0].game().history().collect::<Vec<_>>(), [(start, Square::D6.into())]);
    }
}

#[test]
fn the_server_may_wrap_ggf_behind_bars() {
    let wrapped = format!("|{}", fixture_text("games.ggf").replace("]B[", "]\n|B[").replace("--- ---O", "---\n| ---O"));
    assert_eq!(read(wrapped), open("games.ggf"));
}

#[test]
fn the_way_a_file_is_saved_makes_no_difference() {
    for name in TEXT_FIXTURES {
        let text = fixture_text(name);
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for bytes in [
            marked.clone().into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \t\n\n").into_bytes(),
            format!("\n# exported today\n\n{}", text.trim_end()).into_bytes(),
            format!("```\n{text}```\n").into_bytes(),
        ] {
            assert_eq!(read(bytes), open(name), "{name}");
        }
    }
}

#[test]
fn the_way_a_file_is_typed_gives_the_same_games() {
    let widen = |text: &str, which: fn(&char) -> bool| -> String {
        text.chars().map(|c| if which(&c) { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c }).collect()
    };
    let games = |records: Vec<Record>| records.into_iter().map(Record::into_game).collect::<Vec<_>>();
    for name in TEXT_FIXTURES {
        let text = fixture_text(name);
        for variant in [
            text.to_uppercase(),
            text.to_lowercase(),
            text.replace(' ', "\u{a0}"),
            text.replace(' ', "\t"),
            widen(&text, char::is_ascii_alphanumeric),
            widen(&text, |c| "[]()".contains(*c)),
        ] {
            assert_eq!(games(read(variant)), games(open(name)), "{name}");
        }
    }
}

#[test]
fn a_transcript_may_be_spelled_in_many_ways() {
    for text in [
        "E6 F6 D3 E7 E8 D8 G7 F8 PASS E3",
        "e6,f6,d3,e7,e8,d8,g7,f8,pa,e3",
        "e6f6; d3e7; e8d8; g7f8; --e3",
        "e6\tf6\td3\te7\te8\td8\tg7\tf8\tps\te3",
        "e6-f6-d3-e7-e8-d8-g7-f8-e3  # a short one",
        "1. e6, 2. f6, 3. d3, 4. e7, 5. e8, 6. d8, 7. g7, 8. f8, (pass), 9. e3",
        "[\"e6\", \"f6\", \"d3\", \"e7\", \"e8\", \"d8\", \"g7\", \"f8\", \"e3\"]",
        "1. e6 f6\n2. d3 e7\n3. e8 d8\n4. g7 f8\n5. @@@@ e3",
        "e6\nf6\nd3\ne7\ne8\nd8\ng7\nf8\npass\ne3",
    ] {
        assert_eq!(outline(text), [GAMES[1]], "{text}");
    }
    assert_eq!(
        outline(format!("{} pass pass 64-0\n1. f5d6\n2. e6f6\nd3\nc4", GAMES[2])),
        [GAMES[2], "f5d6", "e6f6", "d3", "c4"]
    );
}

#[test]
fn a_mirrored_start_is_refused_until_it_is_named() {
    assert!(outline("c5e6")[0].contains("mirrored"));
    let mirrored = "---------------------------XO------OX--------------------------- X".parse().unwrap();
    let record = Reader::from_bytes(b"c5e6").with_start(mirrored).next().unwrap().unwrap();
    assert_eq!((record.game().start(), record.game().moves().len()), (mirrored, 2));
}

/// Repeats its bytes for ever, a few at a time.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.0[self.1..]).read(buffer)?;
        self.1 = (self.1 + count) % self.0.len();
        Ok(count)
    }
}

#[test]
fn an_endless_stream_is_read_a_bounded_way_ahead() {
    let text = fixture_text("games.pgn").replace("Club", "Ｃ😀é").replace('\n', "\r\n");
    let in_utf16 = cfg!(feature = "encodings").then(|| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes));
    for bytes in in_utf16.into_iter().chain([text.into_bytes()]) {
        let (expected, length) = (read(&bytes), bytes.len() as u64);
        let mut reader = Reader::new(Endless(bytes, 0));
        assert!(
            reader
                .by_ref()
                .take(15_000)
                .zip(expected.iter().cycle())
                .all(|(read, expected)| read.as_ref() == Ok(expected))
        );
        assert!(reader.bytes_read() < 5_000 * length + (2 << 20));
    }
}
