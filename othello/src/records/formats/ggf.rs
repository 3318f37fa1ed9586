//! Generic Game Format.

use alloc::{format, string::String};

use super::properties::{self, TagNames};
use crate::{
    board::Color,
    records::{
        Format, GameResult, ReadErrorKind, Record,
        builder::Builder,
        facts::read_stated_result,
        found::Found,
        time_control,
        typed::{excerpt, short_name, to_plain},
    },
    rules::{Move, Position},
};

const TAGS: TagNames = TagNames(&[
    ("PC", "Site"),
    ("DT", "Date"),
    ("RB", "BlackRating"),
    ("RW", "WhiteRating"),
    ("TI", "TimeControl"),
    ("KM", "Komi"),
]);
const ENDINGS: [(&str, &str); 3] = [("r", "resignation"), ("t", "time forfeit"), ("s", "agreement")];

pub(in crate::records) fn read(window: &str, start: Position) -> (usize, Found) {
    properties::between_records(window).unwrap_or_else(|| {
        let mut builder = Builder::new(start);
        let length = properties::scan(window, Format::Ggf, &mut builder, read_property);
        if builder.record().has_cut_variation || !builder.record().variations.is_empty() {
            builder.fail("GGF has no variations");
        }
        (length, Found::Record(builder.finish()))
    })
}

fn read_property(builder: &mut Builder, name: &str, value: &str) {
    let value = unescape(value);
    match name {
        "B" | "W" => {
            let value = to_plain(&value);
            let (mv, comment) = value.split_once('/').unwrap_or((&value, ""));
            builder.play_named(mv.trim().parse().ok(), mv, name.parse().ok());
            builder.comment(comment);
        }
        "GM" if ["othello", "reversi"].contains(&to_plain(&value).to_ascii_lowercase().as_str()) => {}
        "GM" => builder.reject(ReadErrorKind::Unsupported(format!("the game {:?}", excerpt(&value)))),
        "PB" => builder.player(Color::Black, &value),
        "PW" => builder.player(Color::White, &value),
        "RE" => read_result(builder, &to_plain(&value)),
        "BO" => builder.start(read_board(&to_plain(&value))),
        // NTest writes 0, and leaves the size to the board.
        "TY" if matches!(to_plain(&value).as_str(), "8" | "0") => {}
        "TY" => match check_type(&value) {
            Ok(()) => builder.tag(name, &value),
            Err(error) => builder.reject(error),
        },
        _ => builder.tag(TAGS.tag(name), &value),
    }
}

fn check_size(size: &str) -> Result<(), ReadErrorKind> {
    match size {
        "" | "8" => Ok(()),
        _ => Err(ReadErrorKind::Unsupported(format!("a board of size {}", excerpt(size)))),
    }
}

/// A type such as `s8r18` has the board's size as its first number, and `a` for anti-Othello.
fn check_type(kind: &str) -> Result<(), ReadErrorKind> {
    let kind = to_plain(kind).to_ascii_lowercase();
    if kind.contains('a') {
        return Err(ReadErrorKind::anti_othello());
    }
    check_size(kind.split(|c: char| !c.is_ascii_digit()).find(|number| !number.is_empty()).unwrap_or_default())
}

fn read_board(text: &str) -> Result<Position, ReadErrorKind> {
    let squares = text.trim_start_matches(|c: char| c.is_ascii_digit());
    check_size(&text[..text.len() - squares.len()])?;
    Ok(squares.parse()?)
}

fn read_result(builder: &mut Builder, text: &str) {
    let (margin, ending) = text.split_once(':').unwrap_or((text, ""));
    let ending = ENDINGS.iter().find(|(letter, _)| ending.eq_ignore_ascii_case(letter));
    let Some(result) = GameResult::from_margin(if ending.is_some() { margin } else { text }) else {
        return read_stated_result(builder, text);
    };
    builder.margin(result);
    builder.tag("Termination", ending.map_or("", |&(_, ending)| ending));
}

pub(in crate::records) fn write(record: &Record) -> String {
    let mut text = String::from("(;GM[Othello]");
    let mut put = |name: &str, value: &str| text.extend([name, "[", &escape(value), "]"]);
    for (name, color) in [("PB", Color::Black), ("PW", Color::White)] {
        record.player(color).into_iter().for_each(|player| put(name, player));
    }
    // Komi is the mean of the two sides' bids, and is valid only with both.
    let has_bids = ["KB", "KW"].iter().all(|name| record.tag(name).is_some_and(|bid| is_valid(name, bid)));
    for (tag, value) in record.tags() {
        let clock = time_control::for_ggf(value).filter(|_| TAGS.property(tag) == Some("TI"));
        let value = clock.as_deref().unwrap_or(value);
        let name = TAGS.property(tag).filter(|name| is_valid(name, value) && (has_bids || !name.starts_with('K')));
        name.into_iter().for_each(|name| put(name, value));
    }
    put("TY", record.tag("TY").filter(|kind| is_type(kind)).unwrap_or("8"));
    put("RE", &write_result(record));
    put("BO", &format!("8 {:#}", record.game().start()).replace('X', "*").replace('\n', " "));
    for (ply, (position, mv)) in record.game().history().enumerate() {
        let tail = record.comment(ply).filter(|comment| is_tail(comment));
        let tail = tail.map_or(String::new(), |comment| format!("/{comment}"));
        put(if position.turn() == Color::Black { "B" } else { "W" }, &(short_name(mv) + &tail));
    }
    text + ";)\n"
}

/// NBoard throws on a property that GGF does not have, and on a value that does not fit.
fn is_valid(name: &str, value: &str) -> bool {
    match name {
        "PC" | "DT" | "CO" => true,
        "RB" | "RW" | "KM" => is_decimal(value),
        "TI" | "TB" | "TW" => {
            value.starts_with(|c: char| c.is_ascii_digit())
                && value.bytes().all(|byte| byte.is_ascii_digit() || b":/,N".contains(&byte))
        }
        "KB" | "KW" => value.split_once('/').is_some_and(|(mv, tail)| mv.parse::<Move>().is_ok() && is_tail(tail)),
        _ => false,
    }
}

fn is_decimal(text: &str) -> bool {
    text.parse::<f64>().is_ok() && !text.contains(char::is_alphabetic)
}

/// Whether the text is `evaluation`, `evaluation/seconds` or `/seconds`.
fn is_tail(text: &str) -> bool {
    let (evaluation, seconds) = text.split_once('/').unwrap_or((text, "0"));
    (evaluation.is_empty() || is_decimal(evaluation)) && is_decimal(seconds)
}

fn is_type(kind: &str) -> bool {
    let (board, discs) = kind.split_once('r').unwrap_or((kind, "0"));
    board.len() <= 2
        && board.trim_matches(['s', 'k', 'b', 'w']) == "8"
        && discs.bytes().all(|byte| byte.is_ascii_digit())
        && discs.parse::<u8>().is_ok()
}

fn write_result(record: &Record) -> String {
    // NBoard does not know the letter for an agreed score.
    let ending = ENDINGS.iter().find(|&&(letter, ending)| letter != "s" && record.tag("Termination") == Some(ending));
    // GGF must give a margin. Where only the winner is named, a finished game has one, and a forfeit costs every disc.
    let from_board = record.game().position().outcome().map(GameResult::from);
    let margin = record.result().and_then(|result| {
        let agreeing = from_board.filter(|board| board.winner() == result.winner());
        let by_forfeit = ending.and(result.winner()).map(|winner| if winner == Color::Black { 64.0 } else { -64.0 });
        result.margin(Color::Black).or_else(|| agreeing?.margin(Color::Black)).or(by_forfeit)
    });
    match (margin, ending) {
        (Some(margin), Some((letter, _))) => format!("{margin:+.3}:{letter}"),
        (Some(margin), None) => format!("{margin:+.3}"),
        (None, _) => "?".into(),
    }
}

/// GGF has no escape, and other programs split it at brackets, semicolons and line breaks. These
/// are therefore written as in a URL, which every reader takes for text.
fn is_escaped(c: char) -> bool {
    c.is_ascii_control() || "[];%".contains(c)
}

fn escaped_at(text: &str) -> Option<char> {
    let digits = text.strip_prefix('%')?.get(..2).filter(|digits| !digits.starts_with('+'))?;
    u8::from_str_radix(digits, 16).ok().map(char::from).filter(|&c| is_escaped(c))
}

fn escape(value: &str) -> String {
    let mut text = String::new();
    for (at, c) in value.char_indices() {
        match is_escaped(c) && (c != '%' || escaped_at(&value[at..]).is_some()) {
            true => text += &format!("%{:02X}", u32::from(c)),
            false => text.push(c),
        }
    }
    text
}

fn unescape(value: &str) -> String {
    let value = value.replace("\n|", "");
    let (mut text, mut rest) = (String::new(), value.as_str());
    while let Some(c) = rest.chars().next() {
        let (c, length) = escaped_at(rest).map_or((c, c.len_utf8()), |escaped| (escaped, 3));
        text.push(c);
        rest = &rest[length..];
    }
    text
}
