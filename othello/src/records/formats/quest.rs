//! The games of Othello Quest: JSON objects that stand alone, on lines of their own or in an array.

use alloc::{format, string::ToString};

use serde_json::{Deserializer, Value};

use super::json::{OTHER_JSON, is_gap, next_record};
use crate::{
    board::Color,
    records::{
        GameResult, ReadErrorKind,
        builder::Builder,
        facts::read_stated_result,
        found::Found,
        typed::{count_moves, first_line, is_remark, to_plain},
    },
    rules::{Move, Position},
};

pub(in crate::records) fn read(window: &str, start: Position) -> (usize, Found) {
    let line = first_line(window);
    match line.find('{') {
        Some(0) => {}
        _ if is_remark(line) => return (line.len(), Found::Nothing),
        at => {
            let text = &line[..at.unwrap_or(line.len())];
            return (text.len(), if text.chars().all(is_gap) { Found::Nothing } else { Found::stray(text) });
        }
    }
    let mut builder = Builder::new(start);
    let mut values = Deserializer::from_str(window).into_iter::<Value>();
    let length = match values.next() {
        Some(Ok(game)) => {
            read_game(&mut builder, &game);
            values.byte_offset()
        }
        failed => {
            let error = failed.and_then(Result::err);
            let lines_before = error.as_ref().map_or(0, |error| error.line().saturating_sub(1));
            builder.at = window.split_inclusive('\n').take(lines_before).map(str::len).sum();
            let why = error.map(|error| error.to_string()).unwrap_or_default();
            builder.fail(format!("the JSON is damaged: {}", why.split(" at line ").next().unwrap_or_default()));
            next_record(window).unwrap_or(window.len())
        }
    };
    (length, Found::Record(builder.finish()))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn read_game(builder: &mut Builder, game: &Value) {
    let position = &game["position"];
    let is_entry = |entry: &Value| entry["m"].is_string() || entry.is_object() && entry["m"].is_null();
    let Some(entries) = position["moves"].as_array().filter(|entries| entries.iter().all(is_entry)) else {
        return builder.fail(OTHER_JSON);
    };
    if let Some(size) = position["size"].as_u64().filter(|&size| size != 8) {
        builder.reject(ReadErrorKind::Unsupported(format!("a board of size {size}")));
    }
    for (color, rating) in [(Color::Black, "BlackRating"), (Color::White, "WhiteRating")] {
        let player = &game["players"][color as usize];
        let names = [&player["name"], &player["id"]].map(text);
        builder.player(color, names.into_iter().find(|name| !name.is_empty()).unwrap_or_default());
        player["oldR"].as_f64().into_iter().for_each(|value| builder.tag(rating, &format!("{value:.0}")));
    }
    builder.tag("Date", text(&game["created"]));
    builder.tag("GameId", text(&game["id"]));

    // The opening that the server dealt.
    let opening = text(&position["startPos"]);
    match (opening.parse::<Position>(), count_moves(opening)) {
        (Ok(start), _) => builder.start(Ok::<_, ReadErrorKind>(start)),
        (_, moves) => {
            builder.tag("Variant", if moves == Some(8) { "xot" } else { "" });
            builder.transcript(opening);
            builder.tag("Dealt", &moves.filter(|&moves| moves > 0).map(|moves| moves.to_string()).unwrap_or_default());
        }
    }
    let mut status = text(&game["finalStatus"]);
    for entry in entries {
        match to_plain(text(&entry["m"])).as_str() {
            "" if entry["s"].is_string() || entry["t"].is_number() => {}
            "-" => builder.play(Ok(Move::Pass), None),
            mv => builder.play_named(mv.parse().ok(), mv, None),
        }
        status = entry["s"].as_str().unwrap_or(status);
    }
    read_status(builder, status);
}

/// `LOSE` and `WIN` speak of the side to move.
fn read_status(builder: &mut Builder, status: &str) {
    let position = builder.record().game().position();
    let (verdict, how) = status.split_once(':').unwrap_or((status, ""));
    match (verdict, position.outcome()) {
        ("LOSE", _) => builder.result(GameResult::win(position.turn().opponent())),
        ("WIN", _) => builder.result(GameResult::win(position.turn())),
        ("DRAW", _) => builder.result(GameResult::DRAW),
        ("SCORE", Some(outcome)) => return builder.result(outcome.into()),
        _ => return read_stated_result(builder, status),
    }
    let ending = match how {
        "RESIGN" => "resignation",
        "TIMEUP" => "time forfeit",
        other => &other.to_ascii_lowercase(),
    };
    builder.tag("Termination", ending);
}
