//! Transcripts and OBF, and games in the text round them. A record is a board or a run of moves,
//! with the labels and prose that belong to it.

use alloc::{format, string::String, vec::Vec};

use super::{
    Found,
    line::{Label, Line, Moves, Word, has_letters, words},
};
use crate::{
    records::{
        Format, GameResult, Problem, ReadErrorKind, Record,
        builder::{Builder, Fault, NUMBERS},
        fields::{self, Field},
        record::SCORES,
        words::{count_moves, is_blank, is_scores, key, starts_with_square, to_plain, trim},
    },
    rules::{Game, Position, plain},
};

/// How far the text below a game is searched for the next one.
const LINES_BELOW: usize = 1000;

/// The format of an input whose first record is this line, if it is one.
pub(in crate::records) fn format_of(line: &Line<'_>) -> Option<Format> {
    match line {
        Line::Board { after, .. } if is_scores(after) || !starts_with_square(after) => Some(Format::Obf),
        Line::Board { .. } => Some(Format::Transcript),
        Line::Moves(found) => (!found.is_stray()).then_some(Format::Transcript),
        _ => None,
    }
}

/// Each line from byte `at` on, with its start and end.
fn lines(window: &str, mut at: usize) -> impl Iterator<Item = (usize, usize, Line<'_>)> {
    core::iter::from_fn(move || {
        let (length, line) = Line::read(Some(&window[at..]).filter(|rest| !rest.is_empty())?);
        at += length;
        Some((at - length, at, line))
    })
}

fn is_game(line: &Line<'_>) -> bool {
    format_of(line).is_some() || matches!(line, Line::Numbers)
}

pub(super) fn read(window: &str, start: Position) -> (usize, Found) {
    let mut text = Text { builder: Builder::new(start), labels: Vec::new(), has_prose: false, discs: [None; 2] };
    for (at, end, line) in lines(window, 0) {
        text.builder.at = at;
        match line {
            Line::Blank if at == 0 => return (end, Found::Nothing),
            _ if is_game(&line) => {
                read_game(&mut text.builder, line, "");
                let end = read_wrapped(&mut text.builder, window, end, start);
                let end = text.read_below(window, end);
                return (end, Found::Record(text.finish()));
            }
            _ => text.add(line),
        }
    }
    (window.len(), Found::stray(window))
}

/// Reads the cell of a table.
pub(super) fn read_cell(builder: &mut Builder, cell: &str) {
    read_game(builder, Line::of(cell), cell);
}

fn read_game(builder: &mut Builder, line: Line<'_>, text: &str) {
    match line {
        Line::Board { before, position, after } => {
            builder.start(position);
            // GGS gives the board's size first.
            read_name(builder, if matches!(key(before).as_str(), "8" | "bo8") { "" } else { before });
            read_after_board(builder, after, before.trim_end_matches(is_blank).ends_with(';'));
        }
        Line::Moves(found) => read_moves(builder, found),
        Line::Numbers => builder.fail(NUMBERS),
        _ if count_moves(text) == Some(0) => builder.no_moves(text),
        _ => builder.transcript(text),
    }
}

/// In a list of `name;board;side;text;`, the text is free.
fn read_after_board(builder: &mut Builder, after: &str, is_listed: bool) {
    let scores = is_scores(after).then(|| Problem::with_scores(builder.record().game().position(), after));
    let moves = Moves::find(after).filter(|found| !is_listed && !has_letters(found.before));
    match (scores, moves) {
        (Some(Ok(problem)), _) => builder.tag(SCORES, &problem.scores_text()),
        (Some(Err(error)), _) if !is_listed => builder.reject(error),
        (_, Some(found)) => read_moves(builder, found),
        _ if !is_listed && count_moves(after) == Some(1) => builder.transcript(after),
        _ => builder.tag("Comment", bare(after)),
    }
}

fn read_moves(builder: &mut Builder, Moves { before, moves, after }: Moves<'_>) {
    if has_letters(before) && !key(before).starts_with("move") && count_moves(before).is_none() {
        read_name(builder, before);
    }
    // Some books put + before Black's moves and - before White's.
    builder.transcript(&moves.replace('+', " "));
    let rest = read_result(builder, bare(after));
    let first = words(rest).next().filter(|(_, text, _)| has_letters(text));
    let is_slip =
        |(_, text, word): (usize, &str, Word)| word == Word::Short && text.contains(|c| plain(c).is_ascii_digit());
    if words(rest).any(|(.., word)| word == Word::Prose) && !first.is_some_and(is_slip) {
        read_name(builder, rest);
    } else if has_letters(rest) {
        builder.transcript(rest);
    }
}

/// Takes a result from either end of the text after a game's moves, and returns the rest.
fn read_result<'a>(builder: &mut Builder, text: &'a str) -> &'a str {
    let (first, after_first) = text.split_once(is_blank).unwrap_or((text, ""));
    let (before_last, last) = text.rsplit_once(is_blank).unwrap_or(("", text));
    let is_score = |word: &str| word.contains(|c| "+-".contains(plain(c)));
    let stated = [
        (text, "", text.len() > 1),
        (bare(first), after_first, is_score(first)),
        (bare(last), before_last, !has_letters(before_last) && last.len() > 1 || is_score(last)),
    ];
    for (result, rest, _) in stated.into_iter().filter(|&(.., is_tried)| is_tried) {
        if let Ok(result) = result.parse() {
            builder.result(result);
            return rest;
        }
    }
    for (number, rest) in [(first, after_first), (last, before_last)] {
        let number = to_plain(bare(number));
        let Some(margin) = GameResult::from_margin(&number).filter(|_| number.starts_with(['+', '-']) || number == "0")
        else {
            continue;
        };
        // After an unfinished game it is as often an evaluation.
        if builder.record().game().position().is_game_over() {
            builder.margin(margin)
        } else {
            builder.tag("Score", &number)
        }
        return rest;
    }
    text
}

fn read_name(builder: &mut Builder, text: &str) {
    let name = bare(text);
    builder.tag("Name", if name.contains(char::is_alphanumeric) { name } else { "" });
}

/// The text without the punctuation that sets it off.
fn bare(text: &str) -> &str {
    let is_edge = |c| is_blank(c) || ",;:|\"[]=>*•・".contains(plain(c));
    let text = text.trim_matches(is_edge).trim_end_matches(|c| is_edge(c) || plain(c) == '-');
    let after_dashes = text.trim_start_matches(|c| plain(c) == '-');
    let text = if after_dashes.starts_with(is_edge) { after_dashes.trim_start_matches(is_edge) } else { text };
    text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).filter(|text| !text.contains('(')).unwrap_or(text)
}

/// Reads the lines from byte `end` on that carry the game on, and returns where they end.
///
/// Lines that are legal there are joined once one of them must be: it cannot open a game, or has the
/// next move number. Until then they are games of their own.
fn read_wrapped(builder: &mut Builder, window: &str, mut end: usize, start: Position) -> usize {
    let (mut position, mut written) = (builder.record().game().position(), builder.written());
    let (mut waiting, mut is_wrapped) = (Vec::new(), false);
    for (at, line_end, line) in lines(window, end) {
        let found = match line {
            _ if builder.has_failed() || builder.record().result().is_some() => break,
            Line::Moves(found) => found,
            // A move number may have a line of its own.
            Line::Prose(text) if !has_letters(text) && words(text).count() == 1 => continue,
            _ => break,
        };
        let follows_board = written == 0 && key(found.before).starts_with("move");
        let is_named = has_letters(found.before) && count_moves(found.before).is_none();
        let moves = found.moves.replace('+', " ");
        let continued = Game::from_transcript(position, &moves).ok();
        let is_own_game = || Game::from_transcript(start, &moves).is_ok();
        if is_named && !follows_board
            || continued.is_none() && (!is_wrapped || position.is_game_over() || is_own_game())
        {
            break;
        }
        let number = words(found.before).next().and_then(|(_, number, _)| to_plain(number).parse::<usize>().ok());
        let is_numbered =
            written > 0 && number.is_some_and(|number| [written, written / 2].contains(&number.wrapping_sub(1)));
        // A lone square that starts a sentence is more often talk than a move.
        let is_talk = has_letters(found.after) && count_moves(&moves) == Some(1);
        is_wrapped |= is_numbered || follows_board || !is_talk && !is_own_game();
        position = continued.map_or(position, |game| game.position());
        written += count_moves(&moves).unwrap_or_default();
        waiting.push((at, found));
        if is_wrapped {
            for (at, found) in waiting.drain(..) {
                builder.at = at;
                read_moves(builder, found);
            }
            end = line_end;
        }
    }
    end
}

/// The labels and prose of one record.
struct Text<'a> {
    builder: Builder,
    labels: Vec<&'a str>,
    has_prose: bool,
    discs: [Option<u32>; 2],
}

impl<'a> Text<'a> {
    fn add(&mut self, line: Line<'a>) {
        match line {
            Line::Label(name, value) => self.label(name, value),
            Line::Moves(Moves { moves, after, .. }) if has_letters(after) => {
                self.builder.tag("Comment", trim(&[moves, after].concat()));
            }
            Line::Prose(text) => {
                self.has_prose = true;
                if fields::names_anti(text) {
                    self.builder.reject(ReadErrorKind::anti_othello());
                }
                match text.parse().ok().filter(|_| text.contains(['-', '+'])) {
                    Some(result) => self.builder.result(result),
                    None => self.builder.tag("Comment", text),
                }
            }
            _ => {}
        }
    }

    /// One line may have several, as in `Black: Ada, White: Bo`.
    fn label(&mut self, mut name: &'a str, mut rest: &'a str) {
        loop {
            let next = rest.match_indices([':', '：']).find_map(|(at, colon)| {
                let (value, name) = rest[..at].rsplit_once(is_blank)?;
                Label::named(name)
                    .map(|_| (value.trim_end_matches([',', ';', '/', '|']), name, &rest[at + colon.len()..]))
            });
            let label = Label::named(name).unwrap_or(Label::Field(Field::named(name)));
            let next = next.filter(|_| label != Label::Field(Field::Tag(Some("Comment"))));
            let value = trim(next.map_or(rest, |(value, ..)| value));
            match (label, to_plain(value).parse().ok().filter(|&discs| discs <= 64)) {
                (Label::Discs(color) | Label::Field(Field::Player(color)), Some(discs)) => {
                    self.discs[color as usize] = Some(discs);
                }
                (Label::Discs(_), None) => self.builder.tag(name, value),
                (Label::Field(field), _) => self.builder.field(field, name, value),
            }
            self.labels.extend((self.labels.len() < 32).then_some(name));
            let Some((_, next_name, after)) = next else { return };
            (name, rest) = (next_name, after);
        }
    }

    /// Reads the text from byte `end` on that belongs to the game above it, and returns where it ends.
    ///
    /// Text belongs to the game that it touches. Where it touches both or neither, it belongs to the
    /// next game if this one had its own text above it.
    fn read_below(&mut self, window: &'a str, mut end: usize) -> usize {
        let mut has_next_game = false;
        let mut below: Vec<_> = lines(window, end)
            .take_while(|(.., line)| {
                has_next_game = is_game(line);
                !has_next_game
            })
            .take(LINES_BELOW)
            .collect();
        let is_blank = |(.., line): &(usize, usize, Line<'_>)| matches!(line, Line::Blank);
        let has_labels = below.iter().any(|(.., line)| matches!(line, Line::Label(..)));
        let repeats = |line: &Line<'_>| matches!(line, Line::Label(name, _) if self.labels.contains(name));
        let own = match has_next_game {
            false => below.len(),
            true if !self.labels.is_empty() || self.has_prose && !has_labels => {
                below.iter().position(|entry| is_blank(entry) || repeats(&entry.2)).unwrap_or(0)
            }
            true => below.iter().rposition(is_blank).unwrap_or(below.len()),
        };
        for (at, line_end, line) in below.drain(..own) {
            (self.builder.at, end) = (at, line_end);
            self.add(line);
        }
        end
    }

    fn finish(mut self) -> Result<Record, Fault> {
        let result = match self.discs {
            [Some(black), white] => GameResult::from_discs(black, white.unwrap_or(64 - black)),
            [None, white] => white.and_then(|white| GameResult::from_discs(64 - white, white)),
        };
        result.into_iter().for_each(|result| self.builder.result(result));
        self.builder.finish()
    }
}

pub(in crate::records) fn write_transcript(record: &Record) -> String {
    let (game, moves) = (record.game(), format!("{}", record.game().transcript()));
    match (game.start() == Position::START, moves.is_empty()) {
        (true, false) => moves + "\n",
        (false, false) => format!("{} {moves}\n", game.start()),
        (_, true) => format!("{}\n", game.start()),
    }
}

pub(in crate::records) fn write_problem(record: &Record) -> String {
    let problem = record.problem();
    String::from(format!("{}; {}", problem.position(), problem.scores_text()).trim_end()) + "\n"
}
