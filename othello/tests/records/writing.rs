use std::fs;

use othello::{
    Color, Game, Position,
    records::{Format, GameResult, Omission, Reader, Record, RecordFile, Replace, SaveError, WriteError, Writer, save},
};
use proptest::{prelude::*, test_runner::RngSeed};

use crate::support::*;

const RICH_FORMATS: [Format; 4] = [Format::Csv, Format::Ggf, Format::Pgn, Format::Sgf];

fn named(name: &str) -> Record {
    let mut record = Record::new(game(GAMES[2]));
    record.set_player(Color::Black, name);
    record.set_tag("Site", name);
    record
}

#[test]
fn each_fixture_round_trips_in_its_own_format() {
    for name in TEXT_FIXTURES.into_iter().chain(["games.wtb"]) {
        let (format, records) = (Format::from_path(name).unwrap(), open(name));
        let (again, omissions) = through(format, &records);
        assert!(omissions.iter().all(|(omission, _)| *omission == Omission::Variations), "{name}: {omissions}");
        assert_eq!(again[1..], records[1..], "{name}");
        assert!(again[0].tags().all(|(name, value)| records[0].tag(name) == Some(value)), "{name}");
    }
}

#[test]
fn whole_games_round_trip_in_every_format() {
    let games: Vec<Game> = (0..40).map(|seed| played_out(Position::START, seed)).collect();
    assert!(games.iter().any(|game| game.moves().iter().any(|mv| mv.is_pass())));
    let records: Vec<Record> = games.into_iter().map(Record::new).collect();
    for format in RICH_FORMATS.into_iter().chain([Format::Wthor]) {
        assert_eq!(through(format, &records), (records.clone(), Default::default()), "{format}");
    }
}

#[test]
fn set_up_boards_and_empty_games_round_trip() {
    let starts =
        [ENDING.into(), ENDING.replace(" X", " O"), format!("{} O", "-".repeat(64)), Position::START.to_string()];
    let games = starts
        .iter()
        .map(|start| start.parse().unwrap())
        .flat_map(|start| [Game::from_position(start), played_out(start, 1)]);
    let records: Vec<Record> = games.map(Record::new).collect();
    for format in RICH_FORMATS.into_iter().chain([Format::Transcript]) {
        assert!(through(format, &records).0.iter().map(Record::game).eq(records.iter().map(Record::game)), "{format}");
    }
    assert_eq!(Writer::new(Format::Wthor).write(&records[0]), Err(WriteError::StartPosition(Format::Wthor)));
}

#[test]
fn awkward_names_stay_text() {
    for name in [
        "a \"b\"] [White \"c",
        "x]B[a1];)(;GM[Othello]PB[",
        "two\nlines\n\n[Event \"x\"]\n|",
        "back\\slash\\n\\",
        " padded, with; all\tseparators| ",
        "100%5D %",
        "=HYPERLINK(\"x\")",
        "'=1",
        "# f5d6c3",
        "f5d6c3",
        "（；ＧＭ［２］ 😀",
    ] {
        let records = [named(name), named("plain")];
        for format in RICH_FORMATS {
            assert_eq!(through(format, &records), (records.to_vec(), Default::default()), "{format}");
        }
    }
}

#[test]
fn words_of_the_format_are_text_too() {
    let mut record = Record::new(game("f5"));
    record.set_player(Color::Black, "moves");
    ["x_y", "xy"].iter().for_each(|name| record.set_tag(name, "black"));
    for format in [Format::Csv, Format::Pgn] {
        assert_eq!(through(format, &[record.clone()]).0, [record.clone()], "{format}");
    }
}

#[test]
fn no_cell_is_a_formula() {
    for name in ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1"] {
        let text = named(name).to_text(Format::Csv).unwrap();
        assert_eq!(text.matches(&format!("'{name}")).count(), 2, "{text}");
    }
    assert!(Record::new(Game::new()).to_text(Format::Csv).unwrap().contains(",'---"));
}

#[test]
fn a_table_keeps_tags_that_its_first_record_lacked() {
    let records = [Record::new(game("f5d6")), named("a \"b\"\nc")];
    assert_eq!(through(Format::Csv, &records), (records.to_vec(), Default::default()));
}

#[test]
fn what_a_format_cannot_hold_is_reported() {
    let mut record = Record::new(game(&format!("{BLOCKED} pass")));
    record.set_player(Color::White, "A name of more than nineteen bytes");
    record.set_result(Some("W+22.87".parse().unwrap()));
    record.set_tag("Event", "Open");
    record.set_tag("Black", "not a player");
    assert!(record.set_comment(0, "a word") && !record.set_comment(9, "no such move"));
    let reported = |format| through(format, &[record.clone()]).1.to_string().replace(" (1 record)", "");
    assert_eq!(reported(Format::Pgn), "the tag Black");
    assert_eq!(reported(Format::Sgf), "the tag Black");
    assert_eq!(reported(Format::Ggf), "the tag Black, the tag Event, the comments on moves");
    assert_eq!(reported(Format::Csv), "a final pass, the tag Black, the comments on moves");
    assert_eq!(reported(Format::Wthor), "a final pass, the players, the result, the tag Black, the comments on moves");
    assert!(reported(Format::Obf).starts_with("the moves, the players, the result"));
}

#[test]
fn an_unfinished_game_gets_no_invented_result() {
    for &format in Format::ALL {
        assert_eq!(through(format, &[Record::new(game("f5d6"))]).0[0].result(), None, "{format}");
    }
    for text in ["34-30", "13-0", "B+", "W+3", "B+0.5"] {
        assert_eq!(text.parse::<GameResult>().unwrap().to_string(), text);
    }
}

#[test]
fn saving_wthor_leaves_the_folders_own_lists_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["games.wtb", "WTHOR.JOU", "wthor.trn"] {
        fs::write(path(name), fs::read(fixture(name)).unwrap()).unwrap();
    }
    let reopen = |name| Reader::open(path(name)).unwrap().map(Result::unwrap).collect::<Vec<_>>();
    save(path("new.wtb"), Format::Wthor, [named("Newcomer")]).unwrap();
    assert_eq!(fs::read(path("WTHOR.JOU")).unwrap(), fs::read(fixture("WTHOR.JOU")).unwrap());
    // This one shares the lists' stem, and may only add to them.
    save(path("WTHOR.wtb"), Format::Wthor, [named("Latecomer")]).unwrap();
    assert_eq!([reopen("new.wtb")[0].black(), reopen("WTHOR.wtb")[0].black()], [Some("Newcomer"), Some("Latecomer")]);
    assert_eq!(reopen("games.wtb"), open("games.wtb"));
}

#[test]
fn wthor_without_its_lists_keeps_its_numbers() {
    let file = fs::read(fixture("games.wtb")).unwrap();
    let mut writer = Writer::new(Format::Wthor);
    read(&file).iter().for_each(|record| writer.write(record).unwrap());
    assert_eq!(writer.finish()[4..], file[4..]);
}

#[test]
fn a_time_control_is_written_as_each_format_spells_it_or_is_listed() {
    for (value, format, written) in [
        ("300+3", Format::Ggf, Some("TI[5:00/0:03]")),
        ("300", Format::Ggf, Some("TI[300]")),
        ("0.5+3", Format::Ggf, None),
        ("300+0.5", Format::Sgf, Some("TM[300]OT[0.5 fischer]")),
        ("300", Format::Sgf, Some("TM[300]")),
        ("slow", Format::Sgf, None),
    ] {
        let mut record = Record::new(game(GAMES[0]));
        record.set_tag("TimeControl", value);
        assert!(written.is_none_or(|written| record.to_text(format).unwrap().contains(written)), "{value}");
        let omitted = if written.is_some() { "" } else { "the tag TimeControl (1 record)" };
        assert_eq!(through(format, &[record]).1.to_string(), omitted);
    }
}

#[test]
fn of_two_runs_on_one_file_the_later_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.pgn");
    let replace = Replace::EarlierOutput { original: |record| Some(record.clone()), is_in_doubt: false };
    let [mut first, mut second] = [(); 2].map(|()| RecordFile::create(&path, Format::Pgn, replace).unwrap());
    first.write(&named("First")).unwrap().unwrap();
    second.write(&named("Second")).unwrap().unwrap();
    first.finish(true).unwrap();
    assert_eq!(second.finish(true).unwrap_err().to_string(), "another run has written it meanwhile");
    assert_eq!((read(fs::read(&path).unwrap()), fs::read_dir(&folder).unwrap().count()), (vec![named("First")], 1));
}

#[test]
fn a_failed_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.wtb");
    fs::write(&path, "old").unwrap();
    let records = [named("Club"), Record::new(Game::from_position(ENDING.parse().unwrap()))];
    assert!(matches!(save(&path, Format::Wthor, &records), Err(SaveError::Record { record: 2, .. })));
    assert_eq!((fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), ("old".into(), 1));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_name_round_trips(name in "x(\\PC|[\\]\\[\"\\\\;()%,\n\t{}' ]){0,30}") {
        let records = [named(&name), named(&name)];
        for format in RICH_FORMATS {
            assert_eq!(through(format, &records).0, records, "{format}");
        }
    }
}
