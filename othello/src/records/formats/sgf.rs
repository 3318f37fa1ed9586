//! Smart Game Format, with `GM[2]`.

use alloc::{format, string::String, vec::Vec};

use super::{
    Fault, Found,
    fields::set_result,
    properties::{self, MainLine, Property, TagNames},
    replay::Replay,
};
use crate::{
    board::{Bitboard, Color, Square},
    records::{
        Format, GameResult, ReadErrorKind, Record,
        words::{excerpt, to_plain},
    },
    rules::{Move, Position, plain},
};

const TAGS: TagNames = TagNames(&[
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("RO", "Round"),
    ("BR", "BlackRating"),
    ("WR", "WhiteRating"),
    ("KM", "Komi"),
    ("GC", "Comment"),
]);
const RESERVED: [&str; 11] = ["GM", "FF", "CA", "SZ", "PB", "PW", "RE", "AB", "AW", "AE", "PL"];
const ENDINGS: [(&str, &str, &str); 3] =
    [("R", "Resign", "resignation"), ("T", "Time", "time forfeit"), ("F", "Forfeit", "forfeit")];

pub(super) fn read(window: &str, start: Position) -> (usize, Found) {
    properties::read(window, Format::Sgf, |line| Found::Record(build(&line, start)))
}

fn build(line: &MainLine<'_>, start: Position) -> Result<Record, Fault> {
    let is_move = |property: &Property<'_>| matches!(property.name.as_str(), "B" | "W");
    let (root, moves) =
        line.properties.split_at(line.properties.iter().position(is_move).unwrap_or(line.properties.len()));
    check_game(root)?;
    let first_mover = moves.first().and_then(|first| first.name.parse().ok());
    let mut replay = Replay::new(set_up(root, start, first_mover)?);
    replay.record.had_variations = line.has_variations;

    let mut result = None;
    for Property { at, name, value } in &line.properties {
        let (at, value) = (*at, unescape(value));
        let fault = |kind| Fault::new(at, kind);
        match name.as_str() {
            "B" => replay.play_as(at, Color::Black, read_move(&value), &value)?,
            "W" => replay.play_as(at, Color::White, read_move(&value), &value)?,
            "C" => replay.record.add_comment(&value).map_err(fault)?,
            "PB" => replay.record.set_player(Color::Black, value),
            "PW" => replay.record.set_player(Color::White, value),
            "RE" => result = Some((at, to_plain(&value))),
            "AB" | "AW" | "AE" if replay.written() > 0 => replay.set_start(at, start)?,
            name if RESERVED.contains(&name) => {}
            // Clocks and marks belong to their move.
            _ if replay.written() > 0 && TAGS.tag(name) == name => {
                replay.record.add_comment(&format!("{name}[{value}]")).map_err(fault)?;
            }
            _ => replay.record.add_tag(TAGS.tag(name), &value).map_err(fault)?,
        }
    }
    result.map_or(Ok(()), |(at, text)| read_result(&mut replay.record, at, &text))?;
    Ok(replay.record)
}

fn check_game(root: &[Property<'_>]) -> Result<(), Fault> {
    root.iter().try_for_each(|Property { at, name, value }| {
        let what = match (name.as_str(), to_plain(value).as_str()) {
            ("GM", "2") | ("SZ", "8" | "8:8") => return Ok(()),
            ("GM", game) if game.eq_ignore_ascii_case("othello") => return Ok(()),
            ("GM", game) => format!("the game {:?}", excerpt(game)),
            ("SZ", size) => format!("a board of size {:?}", excerpt(size)),
            _ => return Ok(()),
        };
        Err(Fault::new(*at, ReadErrorKind::Unsupported(what)))
    })
}

/// A record that places any disc places them all.
fn set_up(root: &[Property<'_>], start: Position, first_mover: Option<Color>) -> Result<Position, Fault> {
    let places_discs = root.iter().any(|property| matches!(property.name.as_str(), "AB" | "AW"));
    let mut discs = Color::ALL.map(|color| if places_discs { 0 } else { start.discs(color).bits() });
    let mut turn = first_mover.filter(|_| places_discs).unwrap_or(start.turn());
    for Property { at, name, value } in root {
        let unreadable =
            |what| Fault::malformed(*at, format!("{name}[{}] is not {what}", excerpt(value).escape_debug()));
        match name.as_str() {
            "PL" => turn = to_plain(value).parse().map_err(|_| unreadable("a colour"))?,
            "AB" | "AW" | "AE" => {
                let area = read_area(value).ok_or_else(|| unreadable("a square"))?;
                discs = discs.map(|discs| discs & !area);
                name[1..].parse().into_iter().for_each(|color: Color| discs[color as usize] |= area);
            }
            _ => {}
        }
    }
    let [black, white] = discs.map(Bitboard::new);
    Position::from_discs(black, white, turn).map_err(|overlap| Fault::malformed(0, format!("{overlap}")))
}

/// Reads `fe`, `f5`, or any spelling of a pass.
fn read_move(text: &str) -> Option<Move> {
    let text = to_plain(text).to_ascii_lowercase();
    match *text.as_bytes() {
        [] | [b't', b't'] => Some(Move::Pass),
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::at(column - b'a', row - b'a').map(Move::Place),
        _ => text.parse().ok(),
    }
}

/// Reads a square, or a rectangle such as `aa:bc`.
fn read_area(text: &str) -> Option<u64> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (read_move(first)?.square()?, read_move(last)?.square()?);
    let spans = |line: fn(Square) -> u8, square| (line(first)..=line(last)).contains(&line(square));
    let inside = Square::ALL.into_iter().filter(|&square| spans(Square::column, square) && spans(Square::row, square));
    Some(inside.map(Square::bit).sum()).filter(|&area| area != 0)
}

fn read_result(record: &mut Record, at: usize, text: &str) -> Result<(), Fault> {
    let (winner, how) = text.split_once('+').unwrap_or((text, ""));
    let ending =
        ENDINGS.iter().find(|(letter, word, _)| how.eq_ignore_ascii_case(letter) || how.eq_ignore_ascii_case(word));
    match (ending, text) {
        (Some((_, _, ending)), _) => {
            set_result(record, at, winner)?;
            record.add_tag("Termination", ending).map_err(|kind| Fault::new(at, kind))?;
        }
        (_, "0") => record.set_result(Some(GameResult::DRAW)),
        _ if text.eq_ignore_ascii_case("void") => {}
        _ => set_result(record, at, text)?,
    }
    record.set_result(record.result().map(|result| result.fitted_to(record.game())));
    Ok(())
}

pub(in crate::records) fn write(record: &Record) -> String {
    let game = record.game();
    let mut text = String::from("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
    let players =
        [("PB", record.black()), ("PW", record.white())].into_iter().filter_map(|(name, player)| Some((name, player?)));
    let tags = record.tags().filter_map(|(tag, value)| Some((TAGS.property(tag, &RESERVED)?, value)));
    let result = record.result().map(|result| write_result(result, record.tag("Termination")));
    for (name, value) in players.chain(tags).chain(result.as_deref().map(|result| ("RE", result))) {
        text.extend([name, "[", &escape(value), "]"]);
    }
    text += &write_start(game.start());

    let mut nodes = Vec::new();
    for (ply, (position, mv)) in game.history().enumerate() {
        let comment = record.comment(ply).map(|comment| format!("C[{}]", escape(comment)));
        // Quarry, the main user of the format, leaves passes out.
        if !mv.is_pass() || comment.is_some() || ply + 1 == game.moves().len() {
            let square = mv.square().map(point).unwrap_or_default();
            nodes.push(format!(";{}[{square}]{}", letter(position.turn()), comment.unwrap_or_default()));
        }
    }
    nodes.chunks(10).for_each(|line| text.extend(["\n", &line.concat()]));
    text + ")\n"
}

fn write_start(start: Position) -> String {
    let mut text = String::from("\n");
    for color in Color::ALL.into_iter().filter(|&color| !start.discs(color).is_empty()) {
        text.extend(["A", letter(color)]);
        text.extend(start.discs(color).iter().map(|square| format!("[{}]", point(square))));
    }
    if start.empty_mask() == Bitboard::FULL {
        text += "AE[aa:hh]";
    }
    text + "PL[" + letter(start.turn()) + "]"
}

fn write_result(result: GameResult, termination: Option<&str>) -> String {
    let Some(winner) = result.winner() else { return "0".into() };
    let ending = ENDINGS.iter().find(|&&(_, _, ending)| termination == Some(ending)).map_or("", |&(letter, ..)| letter);
    format!("{}+{}", letter(winner), result.margin(winner).map_or(ending.into(), |margin| format!("{margin}")))
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn point(square: Square) -> String {
    [square.column(), square.row()].iter().map(|line| char::from(b'a' + line)).collect()
}

/// With its parentheses escaped too, no value looks like the start of a record.
fn escape(value: &str) -> String {
    value
        .chars()
        .flat_map(|c| (matches!(c, ']' | '\\') || plain(c) == '(').then_some('\\').into_iter().chain([c]))
        .collect()
}

fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        // An escaped line break only wraps the line.
        text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}
