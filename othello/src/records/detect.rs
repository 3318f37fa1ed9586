//! Recognises a text format from the start of an input.

use alloc::format;

use super::{
    Format, ReadErrorKind,
    builder::NUMBERS,
    formats::{csv_layout, json, line::Line, loose, pgn_tags, properties},
    words::{excerpt, is_numbers, is_remark, starts_with_square},
};

/// A title may have this many lines.
const LINES: usize = 100;

pub(super) fn text_format(window: &str, column: Option<&str>) -> Result<Format, ReadErrorKind> {
    let starts =
        window.split_inclusive('\n').scan(0, |at, line| Some((core::mem::replace(at, *at + line.len()), line)));
    let lines = || starts.clone().filter(|(_, line)| !is_remark(line)).take(LINES);
    let Some((first_at, first)) = lines().next() else { return Ok(Format::Transcript) };
    let is_table = || column.is_some() || csv_layout::is_table(window);
    // A game with text round it may be only the title of something else.
    let mut in_text = None;
    for (at, line) in lines() {
        let rest = &window[at..];
        if json::starts_with_object(rest) {
            return json::check_readable(rest).map(|()| Format::Json);
        }
        if pgn_tags::starts_with_tag(line) || starts_with_square(line) && is_annotated(line) && !is_table() {
            return Ok(Format::Pgn);
        }
        if let Some(format) = properties::format_of(rest) {
            return Ok(format);
        }
        if csv_layout::is_heading(line) {
            return Ok(Format::Csv);
        }
        let line = Line::read(rest).1;
        if let Some(format) = loose::format_of(&line).filter(|_| line.is_bare()) {
            return Ok(if is_table() { Format::Csv } else { in_text.unwrap_or(format) });
        }
        in_text = in_text.or(loose::format_of(&line));
    }
    if window.bytes().take(1024).filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 8 {
        return Err(ReadErrorKind::UnknownFormat(describe_binary(window).into()));
    }
    let in_prose = || window.match_indices("(;").take(LINES).find_map(|(at, _)| properties::format_of(&window[at..]));
    is_table().then_some(Format::Csv).or_else(in_prose).or(in_text).ok_or_else(|| {
        if is_numbers(&window[first_at..], 3) || lines().any(|(_, line)| is_numbers(line, 8)) {
            ReadErrorKind::Malformed(NUMBERS.into())
        } else {
            ReadErrorKind::UnknownFormat(format!("no game or column of moves follows {:?}", excerpt(first)))
        }
    })
}

/// Whether a line has a comment of PGN, or a variation: a bracket that opens with an earlier move number.
fn is_annotated(line: &str) -> bool {
    let number = |text: &str| text.split_once('.')?.0.trim().parse::<u8>().ok();
    let (before, inside) = line.split_once('(').unwrap_or_default();
    line.contains('{') || number(inside).is_some_and(|first| before.split(' ').any(|word| number(word) == Some(first)))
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
        _ => "it is binary and has no WTHOR header",
    }
}
