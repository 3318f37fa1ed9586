//! Portable Game Notation.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::pgn_tags;
use crate::{
    board::Color,
    records::{
        MAX_TAGS, Mark, Node, Record,
        builder::Builder,
        dates,
        facts::read_stated_result,
        fen,
        found::Found,
        typed::{count_moves, excerpt, first_line, is_blank, is_remark, key, to_plain},
        variations::Branch,
    },
    rules::{Move, Position, plain},
};

const LINE_WIDTH: usize = 79;

pub(in crate::records) fn read(window: &str, start: Position) -> (usize, Found) {
    if is_remark(first_line(window)) {
        return (first_line(window).len(), Found::Nothing);
    }
    let mut scanner = Scanner { window, at: 0, builder: Builder::new(start), has_result: false, result: String::new() };
    scanner.tags();
    let has_tags = scanner.at > 0;
    scanner.moves();
    scanner.last_comments();
    let Scanner { at: length, mut builder, has_result, result, .. } = scanner;
    if !result.is_empty() {
        let closing = builder.take_result();
        read_stated_result(&mut builder, &result);
        closing.into_iter().for_each(|closing| _ = builder.add_result(closing));
    }
    let found = match builder.has_failed() {
        has_failed if has_tags || builder.written() > usize::from(has_failed) => Found::Record(builder.finish()),
        false if !has_result => Found::Nothing,
        _ => Found::stray(&window[..length]),
    };
    (length, found)
}

/// The first tag on a line that follows no tag.
pub(in crate::records) fn next_record(window: &str) -> Option<usize> {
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

struct Scanner<'a> {
    window: &'a str,
    at: usize,
    builder: Builder,
    has_result: bool,
    /// The tag, which is read once the board can confirm it.
    result: String,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.window[self.at..]
    }

    fn skip_to_token(&mut self) {
        self.at = self.window.len() - self.rest().trim_start_matches(is_blank).len();
        self.builder.at = self.at;
    }

    fn tags(&mut self) {
        let mut names = Vec::new();
        loop {
            let before = self.at;
            self.skip_to_token();
            let line = first_line(self.rest());
            if let Some(tag) = pgn_tags::read(line) {
                // After a game without moves, only this shows where the next one starts.
                let (name, follows_gap) =
                    (tag.name.to_ascii_lowercase(), self.window[before..self.at].matches('\n').count() > 1);
                if names.first() == Some(&name) || follows_gap && names.contains(&name) {
                    return;
                }
                names.extend((names.len() <= MAX_TAGS).then_some(name));
                self.at += tag.length;
                match key(&tag.name).as_str() {
                    "setup" => {}
                    "result" => self.result = tag.value,
                    _ => tag.add_to(&mut self.builder),
                }
            } else if line.starts_with(|c| plain(c) == '[') {
                self.builder.fail(format!("expected [Name \"value\"], not {:?}", excerpt(line)));
                self.at += line.len();
            } else if self.at > 0 && !line.is_empty() && (is_remark(line) || is_line_comment(line)) {
                self.at += line.len();
            } else {
                return;
            }
        }
    }

    fn moves(&mut self) {
        let (mut opened_at, mut moves_until) = (0, 0);
        while !self.has_result {
            self.skip_to_token();
            let (at, rest) = (self.at, self.rest());
            let Some(first) = rest.chars().next().filter(|_| !pgn_tags::starts_with_tag(rest)) else { break };
            self.at += first.len_utf8();
            match plain(first) {
                '{' => self.comment(),
                '%' | '#' | '`' => self.at = at + first_line(rest).len(),
                ';' if at < moves_until => {}
                ';' if is_line_comment(first_line(rest)) => {
                    let comment = first_line(self.rest());
                    self.at += comment.len();
                    self.builder.comment(comment.trim());
                }
                ';' => moves_until = at + first_line(rest).len(),
                '(' => {
                    opened_at = if self.builder.depth() == 0 { at } else { opened_at };
                    self.builder.open_variation(Branch::InsteadOfLastMove);
                }
                ')' if self.builder.depth() > 0 => self.builder.close_variation(),
                ')' => {}
                _ => {
                    self.at +=
                        self.rest().find(|c| is_blank(c) || "{();$".contains(plain(c))).unwrap_or(self.rest().len());
                    self.word(&to_plain(&self.window[at..self.at]));
                }
            }
        }
        if self.builder.depth() > 0 {
            self.builder.at = opened_at;
            self.builder.fail("a variation has no closing )");
        }
    }

    /// A comment after the result is this game's, unless it starts a line and moves follow it.
    fn last_comments(&mut self) {
        loop {
            let (rest, comment) = (self.rest(), self.rest().trim_start_matches(is_blank));
            let is_on_same_line = !rest[..rest.len() - comment.len()].contains('\n');
            let after = comment.split_once('}').map_or("", |(_, after)| after.trim_start_matches(is_blank));
            let is_last = after.is_empty() || pgn_tags::starts_with_tag(after);
            if !comment.starts_with('{') || !is_on_same_line && !is_last {
                return;
            }
            self.skip_to_token();
            self.at += 1;
            self.comment();
        }
    }

    /// An unclosed comment ends at the next record.
    fn comment(&mut self) {
        let rest = self.rest();
        let ends = |&(at, mark): &(usize, &str)| mark != "\n" || pgn_tags::starts_with_tag(&rest[at + 1..]);
        let (length, mark) = rest.match_indices(['}', '｝', '\n']).find(ends).unwrap_or((rest.len(), ""));
        self.at += length + mark.len();
        match mark {
            "" | "\n" => self.builder.fail("a comment has no closing }"),
            _ => self.builder.comment(rest[..length].trim()),
        }
    }

    fn word(&mut self, word: &str) {
        let result = Some(word)
            .filter(|word| word.contains(['-', '+']) || matches!(*word, "1:0" | "0:1"))
            .and_then(|word| word.parse().ok());
        let mark = if result.is_some() || word == "*" {
            self.has_result = self.builder.depth() == 0;
            return result.into_iter().for_each(|result| self.builder.result(result));
        } else if let Some(glyph) = word.strip_prefix('$') {
            glyph.parse().ok().map(Mark::glyph)
        } else {
            let moves = word.trim_end_matches(['!', '?']);
            self.builder.transcript(moves);
            Mark::from_suffix(&word[moves.len()..])
        };
        mark.into_iter().for_each(|mark| self.builder.mark(mark));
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

    let tags = record.tags().filter(|&(name, _)| pgn_tags::is_name(name));
    let own = [("Black", record.black().unwrap_or("?")), ("White", record.white().unwrap_or("?")), ("Result", &result)];
    let tags = tags.chain(own).chain(start.as_deref().map(|start| ("FEN", start)));
    let spelled =
        |name: &str, value| if name.eq_ignore_ascii_case("Date") { dates::for_pgn(value) } else { value.into() };
    let mut text: String = tags.map(|(name, value)| pgn_tags::write(name, &spelled(name, value)) + "\n").collect();

    let mut words = Vec::new();
    write_line(&mut words, record.tree().children(), usize::from(game.start().turn() == Color::White));
    let mut width = LINE_WIDTH;
    for word in words.iter().chain([&closing]) {
        let fits = width + 1 + word.len() <= LINE_WIDTH;
        width = word.len() + if fits { width + 1 } else { 0 };
        text.extend([if fits { " " } else { "\n" }, word]);
    }
    text + "\n\n"
}

/// Writes the first of `nodes` and what follows it, with the others as variations. `ply` is even for Black.
fn write_line(words: &mut Vec<String>, mut nodes: &[Node], mut ply: usize) {
    let mut starts_line = true;
    while let Some((main, variations)) = nodes.split_first() {
        write_move(words, main, ply, starts_line);
        for variation in variations {
            let first = words.len();
            write_line(words, core::slice::from_ref(variation), ply);
            words[first].insert(0, '(');
            words.last_mut().into_iter().for_each(|last| last.push(')'));
        }
        (nodes, ply, starts_line) = (main.children(), ply + 1, !variations.is_empty());
    }
}

fn write_move(words: &mut Vec<String>, node: &Node, ply: usize, starts_line: bool) {
    let (number, square) = (ply / 2 + 1, node.mv().and_then(Move::square));
    // Edax loads a suffix, but not a numbered glyph.
    let judgement = node.marks().find(|mark| mark.is_judgement());
    let mv =
        square.map_or("--".into(), |square| square.to_string()) + judgement.and_then(Mark::suffix).unwrap_or_default();
    words.push(match ply % 2 {
        0 => format!("{number}. {mv}"),
        _ if starts_line => format!("{number}... {mv}"),
        _ => mv,
    });
    let glyphs = node.marks().filter(|&mark| Some(mark) != judgement).filter_map(Mark::glyph_number);
    words.extend(glyphs.map(|glyph| format!("${glyph}")));
    if !node.comment().is_empty() {
        let comment = node.comment().replace(['}', '｝'], ")").replace('\r', " ");
        // A line that looks like a tag would end the record.
        let has_tag = comment.lines().skip(1).any(pgn_tags::starts_with_tag);
        words.push(format!("{{{}}}", if has_tag { comment.replace('\n', " ") } else { comment }));
    }
}
