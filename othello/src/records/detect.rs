//! Recognises a text format from the start of an input.

use alloc::{format, string::String};

use super::{
    Format, ReadErrorKind,
    formats::{csv_sample::Sample, json, pasted::Pasted, pgn_tags, properties},
    typed::{excerpt, explain_numbers, is_remark, starts_with_square, trim},
};
use crate::rules::Position;

/// A title may have this many lines.
const LINES: usize = 100;

pub(super) fn text_format(window: &str, start: Position, columns: &[String]) -> Result<Format, ReadErrorKind> {
    let starts =
        window.split_inclusive('\n').scan(0, |at, line| Some((core::mem::replace(at, *at + line.len()), line)));
    let lines = || starts.clone().filter(|(_, line)| !is_remark(line)).take(LINES);
    let Some((first_at, first)) = lines().next() else { return Ok(Format::Transcript) };
    let table = Sample::best(window, start, &[]);
    // What comes first decides, since a cell or a comment may hold anything.
    let table_at = table.as_ref().and_then(|table| Some(table.rows[table.heading?].start));
    let is_table = table.is_some() || !columns.is_empty();
    for (at, line) in lines().take_while(|&(at, _)| table_at.is_none_or(|heading| at < heading || at == first_at)) {
        let rest = &window[at..];
        if json::starts_with_object(rest) {
            return json::check_readable(rest).map(|()| Format::Json);
        }
        if pgn_tags::starts_with_tag(line) || !is_table && is_annotated(line, first) {
            return Ok(Format::Pgn);
        }
        if let Some(format) = properties::format_of(rest) {
            return Ok(format);
        }
    }
    let in_prose = || window.match_indices("(;").take(LINES).find_map(|(at, _)| properties::format_of(&window[at..]));
    let is_binary = window.bytes().take(1024).filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 8;
    let loose =
        || is_table.then_some(Format::Csv).or_else(in_prose).or_else(|| Pasted::new(window, start).format_of(window));
    table_at.map(|_| Format::Csv).or_else(|| loose().filter(|_| !is_binary)).ok_or_else(|| {
        let numbers = explain_numbers(&window[first_at..], 3);
        match numbers.or_else(|| lines().find_map(|(_, line)| explain_numbers(line, 8))) {
            _ if is_binary || first.contains('\0') => ReadErrorKind::UnknownFormat(describe_binary(window).into()),
            Some(why) => ReadErrorKind::Malformed(why.into()),
            None => ReadErrorKind::UnknownFormat(format!("no game or column of moves follows {:?}", excerpt(first))),
        }
    })
}

/// Whether a line is PGN without tags: it has a comment, or a bracket that opens with an earlier move number.
fn is_annotated(line: &str, first: &str) -> bool {
    let number = |text: &str| text.split_once('.')?.0.trim().parse::<u8>().ok();
    let (before, inside) = line.split_once('(').unwrap_or_default();
    let has_variation = number(inside)
        .is_some_and(|again| inside.contains("...") || before.split(' ').any(|word| number(word) == Some(again)));
    let starts_game = |text: &str| starts_with_square(text) || trim(text).starts_with('{');
    (line.contains('{') || has_variation) && starts_game(first)
}

fn describe_binary(window: &str) -> &'static str {
    match () {
        _ if window.starts_with("PK\x03\x04") => "it is a ZIP archive or a workbook; unpack it, or save it as CSV",
        _ if window.starts_with('\x1f')
            || window.starts_with("BZh")
            || window.get(..8).is_some_and(|start| start.contains("zXZ")) =>
        {
            "it is compressed; unpack it first"
        }
        _ if window.matches('\0').count() * 3 > window.len()
            && window.trim_start_matches('\0').starts_with(|c: char| !c.is_control()) =>
        {
            "it may be UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8, or name the encoding utf-16le"
        }
        _ => "it is binary and has no WTHOR header",
    }
}
