//! Generic Game Format.

use alloc::{
    format,
    string::{String, ToString},
};

use super::{
    Fault, Found,
    fields::set_result,
    properties::{self, MainLine, Property, TagNames},
    replay::Replay,
};
use crate::{
    board::Color,
    records::{
        Format, GameResult, ReadErrorKind, Record,
        words::{excerpt, to_plain},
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
const RESERVED: [&str; 5] = ["GM", "PB", "PW", "RE", "BO"];
const ENDINGS: [(&str, &str); 3] = [("r", "resignation"), ("t", "time forfeit"), ("s", "agreement")];

/// A move as GGF, OBF and NBoard write it: `F5` or `PA`.
pub(crate) fn short_name(mv: Move) -> String {
    mv.square().map_or("PA".into(), |square| square.to_string().to_ascii_uppercase())
}

pub(super) fn read(window: &str, start: Position) -> (usize, Found) {
    properties::read(window, Format::Ggf, |line| Found::Record(build(&line, start)))
}

fn build(line: &MainLine<'_>, start: Position) -> Result<Record, Fault> {
    let mut replay = Replay::new(start);
    let mut result = None;
    for Property { at, name, value } in &line.properties {
        let (at, value) = (*at, unescape(value));
        let fault = |kind| Fault::new(at, kind);
        match name.as_str() {
            "B" | "W" => {
                let color = if name == "B" { Color::Black } else { Color::White };
                let value = to_plain(&value);
                let (mv, comment) = value.split_once('/').unwrap_or((&value, ""));
                replay.play_as(at, color, mv.trim().parse().ok(), mv)?;
                replay.record.add_comment(comment).map_err(fault)?;
            }
            "GM" if ["othello", "reversi"].contains(&to_plain(&value).to_ascii_lowercase().as_str()) => {}
            "GM" => return Err(fault(ReadErrorKind::Unsupported(format!("the game {:?}", excerpt(&value))))),
            "PB" => replay.record.set_player(Color::Black, value),
            "PW" => replay.record.set_player(Color::White, value),
            "RE" => result = Some((at, to_plain(&value))),
            "BO" => replay.set_start(at, read_board(&to_plain(&value)).map_err(fault)?)?,
            "TY" if to_plain(&value) == "8" => {}
            "TY" => check_type(&value).and_then(|()| replay.record.add_tag(name, &value)).map_err(fault)?,
            _ => replay.record.add_tag(TAGS.tag(name), &value).map_err(fault)?,
        }
    }
    if line.has_variations {
        return Err(Fault::malformed(0, "GGF has no variations"));
    }
    result.map_or(Ok(()), |(at, text)| read_result(&mut replay.record, at, &text))?;
    Ok(replay.record)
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
        return Err(ReadErrorKind::Unsupported("anti-Othello, where the fewest discs win,".into()));
    }
    check_size(kind.split(|c: char| !c.is_ascii_digit()).find(|number| !number.is_empty()).unwrap_or_default())
}

fn read_board(text: &str) -> Result<Position, ReadErrorKind> {
    let squares = text.trim_start_matches(|c: char| c.is_ascii_digit());
    check_size(&text[..text.len() - squares.len()])?;
    Ok(squares.parse()?)
}

fn read_result(record: &mut Record, at: usize, text: &str) -> Result<(), Fault> {
    let (margin, ending) = text.split_once(':').unwrap_or((text, ""));
    let ending = ENDINGS.iter().find(|(letter, _)| ending.eq_ignore_ascii_case(letter));
    let Some(result) = GameResult::from_margin(if ending.is_some() { margin } else { text }) else {
        return set_result(record, at, text);
    };
    record.set_result(Some(result.fitted_to(record.game())));
    record.add_tag("Termination", ending.map_or("", |&(_, ending)| ending)).map_err(|kind| Fault::new(at, kind))
}

pub(in crate::records) fn write(record: &Record) -> String {
    let mut text = String::from("(;GM[Othello]");
    let mut put = |name: &str, value: &str| text.extend([name, "[", &escape(value), "]"]);
    for (name, color) in [("PB", Color::Black), ("PW", Color::White)] {
        record.player(color).into_iter().for_each(|player| put(name, player));
    }
    for (tag, value) in record.tags().filter(|(tag, _)| !tag.eq_ignore_ascii_case("TY")) {
        TAGS.property(tag, &RESERVED).into_iter().for_each(|name| put(name, value));
    }
    put("TY", record.tag("TY").filter(|kind| check_type(kind).is_ok()).unwrap_or("8"));
    put("RE", &write_result(record));
    put("BO", &format!("8 {:#}", record.game().start()).replace('X', "*").replace('\n', " "));
    for (ply, (position, mv)) in record.game().history().enumerate() {
        let is_numbers = |comment: &&str| {
            comment.matches('/').count() < 2
                && comment.split('/').all(|number| number.is_empty() || number.parse::<f64>().is_ok())
        };
        let tail = record.comment(ply).filter(is_numbers).map_or(String::new(), |comment| format!("/{comment}"));
        put(if position.turn() == Color::Black { "B" } else { "W" }, &(short_name(mv) + &tail));
    }
    text + ";)\n"
}

fn write_result(record: &Record) -> String {
    // GGF must give a margin, and a finished game has one even where its file named only the winner.
    let from_board = record.game().position().outcome().map(GameResult::from);
    let margin = record.result().and_then(|result| {
        let agreeing = from_board.filter(|board| board.winner() == result.winner());
        result.margin(Color::Black).or_else(|| agreeing?.margin(Color::Black))
    });
    let ending = ENDINGS.iter().find(|&&(_, ending)| record.tag("Termination") == Some(ending));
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
