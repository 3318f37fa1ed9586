use othello::{
    Color,
    records::{Format, GameResult, MAX_RECORD_BYTES, ReadErrorKind, Reader, Record, WriteError},
};
use serde_json::{Value, json};

use crate::support::*;

fn quest(opening: &str, moves: &str, status: Option<&str>) -> Value {
    let entries =
        moves.split(' ').map(|mv| json!({"t": 900, "m": mv})).chain(status.map(|status| json!({"s": status})));
    json!({
        "id": "abc",
        "created": "2027-03-04T05:06:07.000Z",
        "players": [{"id": "ada", "name": "Ada", "oldR": 1500.4}, {"id": "bo"}],
        "position": {"moves": Value::from_iter(entries), "startPos": opening},
    })
}

#[test]
fn a_game_has_its_players_opening_and_ending() {
    let record: Record = quest("e6f6d3e7e8d8g7f8", "- E3", Some("LOSE:RESIGN")).to_string().parse().unwrap();
    assert_eq!((record.game(), record.black(), record.white()), (&game(GAMES[1]), Some("Ada"), Some("bo")));
    assert_eq!(record.result(), Some(GameResult::win(Color::White)));
    assert_eq!(
        ["Termination", "BlackRating", "Variant", "Dealt"].map(|tag| record.tag(tag).unwrap()),
        ["resignation", "1500", "xot", "8"]
    );
    assert_eq!(record.to_text(Format::Json), Err(WriteError::ReadOnly(Format::Json)));

    let result = |moves, status| read(quest("", moves, status).to_string())[0].result();
    assert_eq!(result("f5", Some("LOSE:TIMEUP")), Some(GameResult::win(Color::Black)));
    assert_eq!(result("c4 c5 e6 e3 e2 d6 c6 b4 a4", Some("SCORE:64")), GameResult::from_discs(64, 0));
    assert_eq!(result("f5", None), None);
}

#[test]
fn games_may_stand_in_an_array_or_on_lines() {
    let games = json!([quest("", "f5 d6", None), quest("", "f5 a1", None), quest("", "e6", None)]);
    let lines: String = games.as_array().unwrap().iter().map(|game| format!("{game}\n")).collect();
    for text in [games.to_string(), format!("{games:#}"), format!("```json\n{lines}```")] {
        let found = outline(&text);
        assert!(found.len() == 3 && found[1].ends_with("move 2: a1 would flip nothing"), "{found:?}");
        assert_eq!([&found[0], &found[2]], ["f5d6", "e6"]);
    }
    let many = Value::from(vec![quest("", "f5 d6", None); 5000]).to_string();
    assert!(many.len() > 2 * MAX_RECORD_BYTES && read(many).len() == 5000);
}

#[test]
fn other_and_damaged_json_is_named() {
    let good = quest("", "f5", None).to_string();
    for (bad, reason) in [
        (r#"{"position": {"moves": ["f5"]}}"#.into(), "not a game of Othello Quest"),
        (r#"{"position": {"moves": [{"x": 5, "y": 4}]}}"#.into(), "not a square"),
        (good[..60].into(), "the JSON is damaged"),
        (format!("{{\"a\": {}", "[".repeat(10_000)), "recursion limit"),
    ] {
        let found = outline(format!("{bad}\n{good}"));
        assert!(matches!(&found[..], [error, game] if error.contains(reason) && game == "f5"), "{found:?}");
    }
    assert!(matches!(&outline(r#"[{"moves": "f5d6"}, {"moves": "e6"}]"#)[..], [error] if error.contains("JSON")));
    let large = format!("{good}\n{{\"id\": \"{}\"}}\n{good}", "x".repeat(3 * MAX_RECORD_BYTES));
    let items = Reader::from_bytes(large.as_bytes()).map(|item| item.err().map(|error| error.kind().clone()));
    assert!(items.eq([None, Some(ReadErrorKind::TooLarge), None]));
}
