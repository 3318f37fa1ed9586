use std::str::FromStr;

use othello::{Color::*, Daily, LoadError, Match, MatchOptions, Passes, Streak, Tier, Verdict};

use crate::support::*;

// Every later release must read these.
const MATCH_V1: &str = include_str!("fixtures/match-v1.txt");
const DAILY_V1: &str = include_str!("fixtures/daily-v1.txt");
const STREAK_V1: &str = include_str!("fixtures/streak-v1.txt");

/// Edits a save and gives it a right checksum again, as another program might.
fn rewritten(save: &str, old: &str, new: &str) -> String {
    assert!(save.contains(old), "{old}");
    let content = save[..save.find("check ").unwrap()].replacen(old, new, 1);
    let step = |crc: u32, _| if crc & 1 == 1 { crc >> 1 ^ 0xedb8_8320 } else { crc >> 1 };
    format!("{content}check {:08x}\n", !content.bytes().fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), step)))
}

#[test]
fn version_1_of_a_match() {
    let options = MatchOptions::versus(Tier::Club, Black).seed(7).passes(Passes::Confirmed);
    let mut game = after(&format!("{PASS}e3"), options);
    game.undo().unwrap();
    assert_eq!(MATCH_V1.parse(), Ok(game.clone()));
    assert_eq!(game.to_string(), MATCH_V1);
}

#[test]
fn version_1_of_a_daily_game() {
    let daily = Daily::new(date("2027-01-01"));
    let game: Match = DAILY_V1.parse().unwrap();
    assert_eq!((game.daily(), game.move_count(), game.to_string()), (Some(daily), 6, DAILY_V1.to_owned()));
    assert_eq!(finish(game, first_legal), finish(daily.start(Passes::Automatic), first_legal));
}

#[test]
fn version_1_of_a_streak() {
    let mut streak = Streak::new();
    for day in ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-30", "2027-01-31"] {
        streak.record_verdict(date(day), Verdict::Win);
    }
    assert_eq!(STREAK_V1.parse(), Ok(streak));
    assert_eq!(streak.to_string(), STREAK_V1);
    assert_eq!(Streak::new().to_string().parse(), Ok(Streak::new()));
}

#[test]
fn set_up_boards_last_passes_and_long_games_come_back_as_they_were() {
    let games = [set_up(ALL7, two_people()), set_up(END_P, two_people()), after(PASS, two_people())];
    for game in games.into_iter().chain([after(PASS, confirming()), after(LONG, confirming().seed(u64::MAX))]) {
        assert!(game.to_string().len() < 1024);
        assert_eq!(game.to_string().parse(), Ok(game));
    }
}

fn check_damage<T: FromStr<Err = LoadError> + PartialEq + std::fmt::Debug>(save: &str) {
    for length in 0..save.trim_end().len() {
        assert_eq!(save[..length].parse::<T>(), Err(LoadError::Truncated), "{:?}", &save[..length]);
    }
    let original = save.parse::<T>();
    for (index, bit) in (0..save.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut bytes = save.as_bytes().to_vec();
        bytes[index] ^= 1 << bit;
        let loaded = String::from_utf8_lossy(&bytes).parse::<T>();
        let is_in_checksum = index >= save.len() - 9;
        assert!(loaded.is_err() || (is_in_checksum && loaded == original), "byte {index}, bit {bit}");
    }
    assert_eq!(format!("{save}{save}").parse::<T>(), Err(LoadError::Altered));
    assert_eq!(save.replacen(" 1\n", " 99\nanything\n", 1).parse::<T>(), Err(LoadError::Newer(99)));

    for harmless in
        [save.replace('\n', " \r\n\r\n"), save.replace('\n', "\r"), format!("\u{feff}{save}"), save.trim().to_owned()]
    {
        assert_eq!(harmless.parse::<T>(), original);
    }
}

#[test]
fn every_cut_every_flipped_bit_and_a_newer_version_are_refused_but_an_editors_habits_are_not() {
    check_damage::<Match>(MATCH_V1);
    check_damage::<Streak>(STREAK_V1);
    assert_eq!(STREAK_V1.replace("best 3", "best 9").parse::<Streak>(), Err(LoadError::Altered));
}

#[test]
fn other_text_is_named_as_such() {
    assert_eq!(MATCH_V1.parse::<Streak>(), Err(LoadError::WrongKind { expected: "streak" }));
    for text in [STREAK_V1, "f5d6c3", "{}"] {
        assert_eq!(text.parse::<Match>().unwrap_err().to_string(), "this is not a saved match");
    }
}

#[test]
fn a_right_checksum_does_not_let_nonsense_in() {
    let matches = [
        (MATCH_V1, "match 1", "match 0", "version"),
        (MATCH_V1, "Club", "Wizard", "white"),
        (MATCH_V1, "seed 7\n", "", "seed"),
        (MATCH_V1, "start -", "start ?", "start"),
        (MATCH_V1, " f6", " a1", "moves"),
        (MATCH_V1, "undone e3", "undone pass", "undone"),
        (MATCH_V1, "undone e3", "undone e3\nclock 5", "check"),
        (MATCH_V1, "daily none", "daily 2027-01-01", "daily"),
        (DAILY_V1, "Club", "Beginner", "daily"),
        (DAILY_V1, "2027-01-01", "2027-01-03", "daily"),
    ];
    for (save, old, new, key) in matches {
        assert_eq!(rewritten(save, old, new).parse::<Match>(), Err(LoadError::Invalid(key)), "{new}");
    }
    for (old, new, key) in
        [("best 3", "best 1", "best"), ("2027-01-31", "none", "length"), ("01-31", "02-31", "last-win")]
    {
        assert_eq!(rewritten(STREAK_V1, old, new).parse::<Streak>(), Err(LoadError::Invalid(key)));
    }
}

#[test]
fn a_daily_save_with_a_false_reply_is_refused() {
    let daily = Daily::new(date("2027-01-01"));
    let options = daily.start(Passes::Automatic).options();
    let forged = after(WIPE, options).to_string();
    assert_eq!(rewritten(&forged, "none", "2027-01-01").parse::<Match>(), Err(LoadError::Invalid("daily")));
}

#[cfg(feature = "serde")]
#[test]
fn serde_carries_the_same_text_and_the_same_errors() {
    let values = (MATCH_V1.parse::<Match>().unwrap(), STREAK_V1.parse::<Streak>().unwrap(), date("2027-01-01"));
    let json = serde_json::to_string(&values).unwrap();
    assert_eq!(json, serde_json::json!([MATCH_V1, STREAK_V1, "2027-01-01"]).to_string());
    let read = serde_json::from_str::<(Match, Streak, othello::Date)>;
    assert_eq!(read(&json).unwrap(), values);
    assert!(
        serde_json::from_value::<Match>(MATCH_V1.replace("seed 7", "seed 8").into())
            .unwrap_err()
            .to_string()
            .contains("checksum")
    );
}
