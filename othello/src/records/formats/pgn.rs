//! Portable Game Notation.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{Fault, Found, fen, fields::Field, pgn_tags, replay::Replay};
use crate::{
    board::Color,
    records::{
        GameResult, MAX_NESTING, MAX_TAGS, ReadErrorKind, Record,
        words::{count_moves, excerpt, first_line, is_blank, is_remark, key, to_plain},
    },
    rules::{Position, plain},
};

const LINE_WIDTH: usize = 79;

pub(super) fn read(window: &str, start: Position) -> (usize, Found) {
    if is_remark(first_line(window)) {
        return (first_line(window).len(), Found::Nothing);
    }
    let mut parser = Parser { window, at: 0, replay: Replay::new(start), fault: None, has_result: false };
    parser.tags();
    let has_tags = parser.at > 0;
    parser.moves();
    let is_game = has_tags || parser.replay.written() > usize::from(parser.fault.is_some());
    let found = match parser.fault {
        None if is_game => Found::Record(Ok(parser.replay.record)),
        Some(fault) if is_game => Found::Record(Err(fault)),
        None if !parser.has_result => Found::Nothing,
        _ => Found::Stray(Fault::malformed(0, format!("{:?} is outside any record", excerpt(&window[..parser.at])))),
    };
    (parser.at, found)
}

/// The first tag on a line that follows no tag.
pub(super) fn next_record(window: &str) -> Option<usize> {
    let (mut at, mut after_tag) = (0, true);
    for line in window.split_inclusive('\n') {
        let is_tag = pgn_tags::starts_with_tag(line);
        if is_tag && !after_tag {
            return Some(at);
        }
        (at, after_tag) = (at + line.len(), is_tag);
    }
    None
}

/// Runs to the end of a record whatever is wrong with it, and keeps the first fault.
struct Parser<'a> {
    window: &'a str,
    at: usize,
    replay: Replay,
    fault: Option<Fault>,
    has_result: bool,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.window[self.at..]
    }

    fn skip_blanks(&mut self) {
        self.at = self.window.len() - self.rest().trim_start_matches(is_blank).len();
    }

    fn attempt(&mut self, step: impl FnOnce(&mut Replay) -> Result<(), Fault>) {
        if self.fault.is_none() {
            self.fault = step(&mut self.replay).err();
        }
    }

    fn tags(&mut self) {
        let mut names = Vec::new();
        loop {
            let before = self.at;
            self.skip_blanks();
            let (at, line) = (self.at, first_line(self.rest()));
            if let Some(tag) = pgn_tags::read(line) {
                // After a game without moves, only this shows where the next one starts.
                let (name, follows_gap) =
                    (tag.name.to_ascii_lowercase(), self.window[before..at].matches('\n').count() > 1);
                if names.first() == Some(&name) || follows_gap && names.contains(&name) {
                    return;
                }
                names.extend((names.len() <= MAX_TAGS).then_some(name));
                if key(&tag.name) != "setup" {
                    self.attempt(|replay| Field::named(&tag.name).apply(replay, at, &tag.name, &tag.value));
                }
                self.at += tag.length;
            } else if line.starts_with(|c| plain(c) == '[') {
                self.attempt(|_| {
                    Err(Fault::malformed(at, format!("expected [Name \"value\"], not {:?}", excerpt(line))))
                });
                self.at += line.len();
            } else if at > 0 && !line.is_empty() && (is_remark(line) || is_line_comment(line)) {
                self.at += line.len();
            } else {
                return;
            }
        }
    }

    fn moves(&mut self) {
        let (mut depth, mut opened_at, mut moves_until) = (0, 0, 0);
        while !self.has_result {
            self.skip_blanks();
            let (at, rest) = (self.at, self.rest());
            let Some(first) = rest.chars().next().filter(|_| !pgn_tags::starts_with_tag(rest)) else { break };
            self.at += first.len_utf8();
            match plain(first) {
                '{' => self.comment(at, depth == 0),
                '%' | '#' | '`' => self.at = at + first_line(rest).len(),
                ';' if at < moves_until => {}
                ';' if is_line_comment(first_line(rest)) => {
                    let comment = first_line(self.rest());
                    self.at += comment.len();
                    self.attempt(|replay| {
                        replay.record.add_comment(comment.trim()).map_err(|kind| Fault::new(at, kind))
                    });
                }
                ';' => moves_until = at + first_line(rest).len(),
                '(' => {
                    (depth, opened_at) = (depth + 1, if depth == 0 { at } else { opened_at });
                    self.replay.record.had_variations = true;
                    if depth > MAX_NESTING {
                        self.attempt(|_| Err(Fault::new(at, ReadErrorKind::TooDeep)));
                    }
                }
                ')' => depth = depth.saturating_sub(1),
                _ => {
                    self.at +=
                        self.rest().find(|c| is_blank(c) || "{();".contains(plain(c))).unwrap_or(self.rest().len());
                    if depth == 0 {
                        self.word(at, &self.window[at..self.at]);
                    }
                }
            }
        }
        if depth > 0 {
            self.attempt(|_| Err(Fault::malformed(opened_at, "a variation has no closing )")));
        }
    }

    /// An unclosed comment ends at the next record.
    fn comment(&mut self, at: usize, is_kept: bool) {
        let rest = self.rest();
        let ends = |&(at, mark): &(usize, &str)| mark != "\n" || pgn_tags::starts_with_tag(&rest[at + 1..]);
        let (length, mark) = rest.match_indices(['}', '｝', '\n']).find(ends).unwrap_or((rest.len(), ""));
        self.at += length + mark.len();
        if matches!(mark, "" | "\n") {
            self.attempt(|_| Err(Fault::malformed(at, "a comment has no closing }")));
        } else if is_kept {
            self.attempt(|replay| {
                replay.record.add_comment(rest[..length].trim()).map_err(|kind| Fault::new(at, kind))
            });
        }
    }

    fn word(&mut self, at: usize, word: &str) {
        let word = to_plain(word);
        let result = word.parse::<GameResult>().ok().filter(|_| word.contains(['-', '+']));
        if result.is_some() || word == "*" {
            self.has_result = true;
            let record = &mut self.replay.record;
            record.set_result(record.result().or(result));
        } else if !word.starts_with('$') {
            self.attempt(|replay| {
                replay.play_text(at, word.trim_end_matches(['!', '?'])).map_err(|fault| Fault { at, ..fault })
            });
        }
    }
}

/// A semicolon starts a comment, unless it only separates moves.
fn is_line_comment(line: &str) -> bool {
    line.starts_with(|c| plain(c) == ';') && count_moves(line.trim_end().trim_end_matches('*')).is_none()
}

pub(in crate::records) fn write(record: &Record) -> String {
    let game = record.game();
    let closing = match record.result() {
        None => "*".into(),
        Some(result) if result.discs(Color::Black).is_some() => result.to_string(),
        Some(result) => String::from(if result.winner() == Some(Color::Black) { "1-0" } else { "0-1" }),
    };
    let result = record
        .result()
        .filter(|result| result.margin(Color::Black).is_some())
        .map_or(closing.clone(), |result| result.to_string());
    let start = (game.start() != Position::START).then(|| fen::write(game.start()));

    let tags = record.tags().filter(|&(name, _)| pgn_tags::is_name(name) && Field::is_tag(name));
    let own = [("Black", record.black().unwrap_or("?")), ("White", record.white().unwrap_or("?")), ("Result", &result)];
    let tags = tags.chain(own).chain(start.as_deref().map(|start| ("FEN", start)));
    let mut text: String = tags.map(|(name, value)| pgn_tags::write(name, value) + "\n").collect();

    let mut words = Vec::new();
    let white_starts = usize::from(game.start().turn() == Color::White);
    for (ply, (position, mv)) in game.history().enumerate() {
        let (number, mv) = ((ply + white_starts) / 2 + 1, mv.square().map_or("--".into(), |square| square.to_string()));
        words.push(match position.turn() {
            Color::Black => format!("{number}. {mv}"),
            Color::White if ply == 0 => format!("{number}... {mv}"),
            Color::White => mv,
        });
        let comment = record.comment(ply).map(|comment| comment.replace(['}', '｝'], ")").replace(['\n', '\r'], " "));
        words.extend(comment.map(|comment| format!("{{{comment}}}")));
    }
    let mut width = LINE_WIDTH;
    for word in words.iter().chain([&closing]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        text.extend([if fits { " " } else { "\n" }, word]);
    }
    text + "\n\n"
}
