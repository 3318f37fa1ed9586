//! Transcripts and OBF. A line has moves, a position and its scores, or a position and moves.

use alloc::{format, string::String};

use super::{Fault, Found, replay::Replay};
use crate::{
    records::{
        Format, GameResult, Problem, Record,
        record::SCORES,
        words::{count_moves, first_line, is_blank, is_remark, starts_with_board, starts_with_square, to_plain, trim},
    },
    rules::{Game, ParsePositionError, Position, plain},
};

/// The format of an input whose first record starts `text`, if it is one of these two.
pub(in crate::records) fn format_of(text: &str) -> Option<Format> {
    let line = content(first_line(text));
    if starts_with_board(line) {
        let (_, rest) = Position::read_prefix(content(&text[..board_lines(text)])).ok()?;
        return Some(if is_moves(rest) { Format::Transcript } else { Format::Obf });
    }
    if read_named(line).is_some() {
        return Some(Format::Obf);
    }
    (count_moves(line)? > 0 && starts_with_square(line)).then_some(Format::Transcript)
}

pub(super) fn read(window: &str, start: Position) -> (usize, Found) {
    let line = first_line(window);
    if is_remark(line) {
        return (line.len(), Found::Nothing);
    }
    if let Some(record) = read_named(line) {
        return (line.len(), Found::Record(Ok(record)));
    }
    let mut length = board_lines(window);
    let mut replay = Replay::new(start);
    let mut read = read_entry(&mut replay, 0, content(&window[..length]));

    let mut is_wrapped = false;
    while read.is_ok() && replay.written() > 0 {
        let line = first_line(&window[length..]);
        if !continues(&replay, content(line), start, is_wrapped) {
            break;
        }
        read = read_moves(&mut replay, length, content(line));
        (length, is_wrapped) = (length + line.len(), true);
    }
    (length, Found::Record(read.map(|()| replay.record)))
}

/// Reads `name;board;side;text;`, the form of some lists of positions.
fn read_named(line: &str) -> Option<Record> {
    let (name, rest) = line.split_once(';').filter(|_| !starts_with_board(line))?;
    let (position, text) = Position::read_prefix(rest).ok()?;
    let mut record = Replay::new(position).record;
    record.set_tag("Name", trim(name));
    record.set_tag("Comment", text.trim_matches(|c| c == ';' || is_blank(c)));
    Some(record)
}

/// Reads a line, or the cell of a table, that stands at byte `at`.
pub(super) fn read_entry(replay: &mut Replay, at: usize, text: &str) -> Result<(), Fault> {
    if !starts_with_board(text) {
        return read_moves(replay, at, text);
    }
    let (position, rest) = Position::read_prefix(text).map_err(|error| Fault::new(at, error))?;
    replay.set_start(at, position)?;
    let at = at + text.len() - rest.len();
    if is_moves(rest) {
        return read_moves(replay, at, rest);
    }
    let scores = Problem::with_scores(position, rest).map_err(|error| Fault::new(at, error))?.scores_text();
    replay.record.add_tag(SCORES, &scores).map_err(|kind| Fault::new(at, kind))
}

fn read_moves(replay: &mut Replay, at: usize, text: &str) -> Result<(), Fault> {
    if count_moves(text) == Some(0) {
        return Err(Fault::malformed(at, "expected moves such as f5d6c3, and found none"));
    }
    let (moves, last_word) = text.trim_end_matches(is_blank).rsplit_once(is_blank).unwrap_or((text, ""));
    let result = last_word.parse::<GameResult>().ok().filter(|_| last_word.len() > 1);
    if result.is_some() {
        replay.record.set_result(result);
    }
    replay.play_text(at, if result.is_some() { moves } else { text })
}

/// Whether a line goes on with the game above it. One that is a game of its own does so only if
/// it is legal there, and either the game is already wrapped or the line has the next move number.
fn continues(replay: &Replay, line: &str, start: Position, is_wrapped: bool) -> bool {
    let game = replay.record.game();
    let is_open = !game.position().is_game_over() && replay.record.result().is_none();
    if !is_open || starts_with_board(line) || count_moves(line).is_none_or(|count| count == 0) {
        return false;
    }
    let fits = |from| Game::from_transcript(from, line).is_ok();
    let number = to_plain(line).split(['.', ')', ' ']).next().and_then(|number| number.parse::<usize>().ok());
    let is_numbered =
        number.is_some_and(|number| [replay.written(), replay.written() / 2].contains(&number.wrapping_sub(1)));
    match fits(game.position()) {
        true => is_wrapped || is_numbered || !fits(start),
        false => is_wrapped && !fits(start),
    }
}

/// The line without its comment.
fn content(line: &str) -> &str {
    line.split(|c| matches!(plain(c), '#' | '%')).next().unwrap_or_default()
}

fn is_moves(after_position: &str) -> bool {
    !after_position.contains(|c| plain(c) == ':') && count_moves(after_position) != Some(0)
}

/// The length of the first line, or of the lines of a position that is written over several.
fn board_lines(text: &str) -> usize {
    let first = first_line(text);
    let mut length = 0;
    for line in text.split_inclusive('\n').take(if starts_with_board(first) { 9 } else { 0 }) {
        length += line.len();
        match Position::read_prefix(content(&text[..length])) {
            Err(ParsePositionError::TooShort(_)) => {}
            Ok((_, rest)) if !starts_with_board(rest) && (trim(rest).is_empty() || !starts_with_board(line)) => {
                return length;
            }
            _ => break,
        }
    }
    first.len()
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
