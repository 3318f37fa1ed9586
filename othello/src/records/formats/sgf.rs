//! Smart Game Format, with `GM[2]`.

use alloc::{
    format,
    string::{String, ToString},
};

use super::properties::{self, TagNames};
use crate::{
    board::{Bitboard, Color, Square},
    records::{
        Format, GameResult, Mark, Node, ReadErrorKind, Record,
        builder::Builder,
        dates,
        facts::read_stated_result,
        found::Found,
        time_control,
        typed::{excerpt, to_plain},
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
    // A private property. Edax stops reading at a name of more than two letters.
    ("DL", "Dealt"),
]);
/// No tag is written under these names. GGF's clocks `TB` and `TW` would be read as territory.
const RESERVED: [&str; 13] = ["GM", "FF", "CA", "SZ", "PB", "PW", "RE", "AB", "AW", "AE", "PL", "TB", "TW"];
const NODES_A_LINE: usize = 10;
const ENDINGS: [(&str, &str); 3] = [("R", "resignation"), ("T", "time forfeit"), ("F", "forfeit")];
/// The markup that has a list of values. At the root it is a tag, with `; ` between them.
const LISTS: [&str; 10] = ["AR", "CR", "DD", "LB", "LN", "MA", "SL", "SQ", "TR", "VW"];

pub(in crate::records) fn read(window: &str, start: Position) -> (usize, Found) {
    properties::between_records(window).unwrap_or_else(|| {
        let mut builder = Builder::new(start);
        let mut setup = Some(Setup { start, placed: None, cleared: 0, turn: None });
        let property = |builder: &mut Builder, name: &str, value: &str| read_property(builder, &mut setup, name, value);
        let length = properties::scan(window, Format::Sgf, &mut builder, property);
        (length, Found::Record(builder.finish()))
    })
}

/// `setup` is gone once the first move has come.
fn read_property(builder: &mut Builder, setup: &mut Option<Setup>, name: &str, written: &str) {
    if hides_a_move(written) {
        builder.fail("a value runs on into the next move, so the encoding is wrong: name it, such as shift_jis");
    }
    let value = unescape(written);
    let unsupported = |what: &str| ReadErrorKind::Unsupported(format!("{what} {:?}", excerpt(&value)));
    match (name, &mut *setup) {
        ("B" | "W", _) => {
            let color = name.parse().ok();
            setup
                .take_if(|_| builder.is_on_main_line())
                .into_iter()
                .for_each(|setup| builder.start(setup.position(color)));
            builder.play_named(read_move(&value), &value, color);
        }
        ("C", _) => builder.comment(&value),
        ("PB", _) => builder.player(Color::Black, &value),
        ("PW", _) => builder.player(Color::White, &value),
        ("RE", _) => read_result(builder, &to_plain(&value)),
        ("GM", Some(_)) if !["2", "othello"].contains(&to_plain(&value).to_ascii_lowercase().as_str()) => {
            builder.reject(unsupported("the game"));
        }
        ("SZ", Some(_)) if !["8", "8:8"].contains(&to_plain(&value).as_str()) => {
            builder.reject(unsupported("a board of size"));
        }
        ("AB" | "AW" | "AE" | "PL", Some(setup)) if builder.is_on_main_line() => {
            if setup.add(name, &value).is_some() {
                builder.start(setup.position(None));
            } else {
                let what = if name == "PL" { "a colour" } else { "a square" };
                builder.fail(format!("{name}[{}] is not {what}", excerpt(&value).escape_debug()));
            }
        }
        ("AB" | "AW" | "AE", None) => builder.start(Ok::<_, ReadErrorKind>(Position::START)),
        ("GM" | "FF" | "CA" | "SZ" | "PL", _) => {}
        (_, None) if Mark::is_property(name) => builder.mark(Mark::from_property(name, &value)),
        _ => builder.tag(TAGS.tag(name), &value),
    }
}

/// In Shift-JIS, GBK and Big5 a character may end in the byte of a backslash. Read in another
/// encoding, that escapes the bracket after it.
fn hides_a_move(value: &str) -> bool {
    value.match_indices("\\]").any(|(at, _)| {
        let next = value[at + 2..].trim_start_matches(|c: char| c.is_whitespace() || "()".contains(c));
        value[..at].ends_with(|c: char| !c.is_ascii()) && (next.starts_with(";B[") || next.starts_with(";W["))
    })
}

/// The board before the first move. A record that places any disc places them all.
struct Setup {
    start: Position,
    placed: Option<[u64; 2]>,
    cleared: u64,
    turn: Option<Color>,
}

impl Setup {
    /// `None` if the value cannot be read.
    fn add(&mut self, name: &str, value: &str) -> Option<()> {
        if name == "PL" {
            self.turn = Some(to_plain(value).parse().ok()?);
            return Some(());
        }
        let area = read_area(value)?;
        self.cleared |= area;
        self.placed = self.placed.map(|discs| discs.map(|discs| discs & !area));
        name[1..]
            .parse()
            .into_iter()
            .for_each(|color: Color| self.placed.get_or_insert_default()[color as usize] |= area);
        Some(())
    }

    fn position(&self, first_mover: Option<Color>) -> Result<Position, ReadErrorKind> {
        let turn = self.turn.or(self.placed.and(first_mover)).unwrap_or(self.start.turn());
        let kept = Color::ALL.map(|color| self.start.discs(color).bits() & !self.cleared);
        let [black, white] = self.placed.unwrap_or(kept).map(Bitboard::new);
        Position::from_discs(black, white, turn).map_err(|overlap| ReadErrorKind::Malformed(format!("{overlap}")))
    }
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

fn read_result(builder: &mut Builder, text: &str) {
    match text.parse() {
        Ok(result) => builder.margin(result),
        _ if text == "0" => builder.margin(GameResult::DRAW),
        _ if text.eq_ignore_ascii_case("void") => {}
        _ => read_stated_result(builder, text),
    }
}

pub(in crate::records) fn write(record: &Record, format: Format) -> String {
    let game = record.game();
    let point = if format == Format::EdaxSgf { |square: Square| square.to_string() } else { point };
    let mut text = String::from("(;GM[2]FF[4]CA[UTF-8]SZ[8]");
    let players =
        [("PB", record.black()), ("PW", record.white())].into_iter().filter_map(|(name, player)| Some((name, player?)));
    let tags = record.tags().filter_map(|(tag, value)| Some((TAGS.property(tag)?, value)));
    let clock = time_control::for_sgf(record);
    let tags =
        tags.filter(|(name, _)| !RESERVED.contains(name)).chain(clock.iter().map(|(name, value)| (*name, &**value)));
    let result = record.result().map(|result| write_result(result, record.tag("Termination")));
    for (name, value) in players.chain(tags).chain(result.as_deref().map(|result| ("RE", result))) {
        let value = if name == "DT" { dates::for_sgf(value) } else { value.into() };
        let values = if LISTS.contains(&name) { escape(&value).replace("; ", "][") } else { escape(&value) };
        text.extend((!value.is_empty()).then(|| format!("{name}[{values}]")));
    }
    text += &write_start(game.start(), point);
    write_line(&mut text, record.tree().children(), format, point);
    text + ")\n"
}

/// Writes `nodes`, which are the moves from one position, and all that follows them.
fn write_line(text: &mut String, mut nodes: &[Node], format: Format, point: fn(Square) -> String) {
    let mut written = 0;
    // Edax loads no variations.
    while let [node, others @ ..] = nodes
        && (others.is_empty() || format == Format::EdaxSgf)
    {
        if let Some(node) = write_node(node, format, point) {
            text.extend([if written % NODES_A_LINE == 0 && !text.ends_with('(') { "\n" } else { "" }, &node]);
            written += 1;
        }
        nodes = node.children();
    }
    for variation in nodes {
        text.push_str("\n(");
        write_line(text, core::slice::from_ref(variation), format, point);
        text.push(')');
    }
}

fn write_node(node: &Node, format: Format, point: fn(Square) -> String) -> Option<String> {
    let (mut notes, mut last_name) = (String::new(), "");
    let comment = Some(("C", node.comment())).filter(|(_, comment)| !comment.is_empty());
    for (name, value) in node.marks().filter_map(Mark::property).chain(comment) {
        notes.extend([if name == last_name { "" } else { name }, "[", &escape(value), "]"]);
        last_name = name;
    }
    // Quarry, the main user of the format, leaves passes out, and Edax cannot load one.
    let needs_pass = format == Format::Sgf && (!notes.is_empty() || node.children().len() != 1);
    let (mover, square) = (letter(!node.position().turn()), node.mv()?.square());
    (square.is_some() || needs_pass).then(|| format!(";{mover}[{}]{notes}", square.map(point).unwrap_or_default()))
}

fn write_start(start: Position, point: fn(Square) -> String) -> String {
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
    let ending = ENDINGS.iter().find(|&&(_, ending)| termination == Some(ending)).map_or("", |&(letter, ..)| letter);
    format!("{}+{}", letter(winner), result.margin(winner).map_or(ending.into(), |margin| format!("{margin}")))
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn point(square: Square) -> String {
    [square.column(), square.row()].iter().map(|line| char::from(b'a' + line)).collect()
}

/// With more escaped than SGF asks, no value looks like the start of a record or of a move.
fn escape(value: &str) -> String {
    let marked = |c| (matches!(c, ']' | '\\') || plain(c) == '(').then_some('\\').into_iter().chain([c]);
    value.chars().flat_map(marked).collect::<String>().replace(";B[", "\\;B[").replace(";W[", "\\;W[")
}

fn unescape(value: &str) -> String {
    let (mut text, mut chars) = (String::new(), value.chars());
    while let Some(c) = chars.next() {
        // An escaped line break only wraps the line.
        text.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}
