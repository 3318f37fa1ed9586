//! Recognises a text format from the start of an input.

use alloc::format;

use super::{
    Format, ReadErrorKind,
    formats::{csv_layout, lines, pgn_tags, properties},
    words::{excerpt, is_remark, starts_with_board, starts_with_square},
};

/// A title may have this many lines.
const LINES: usize = 100;

pub(super) fn text_format(window: &str, column: Option<&str>) -> Result<Format, ReadErrorKind> {
    let starts =
        window.split_inclusive('\n').scan(0, |at, line| Some((core::mem::replace(at, *at + line.len()), line)));
    let lines = || starts.clone().filter(|(_, line)| !is_remark(line)).take(LINES);
    let Some((_, first)) = lines().next() else { return Ok(Format::Transcript) };
    let is_table = || column.is_some() || csv_layout::is_table(window);
    for (at, line) in lines() {
        if pgn_tags::starts_with_tag(line) {
            return Ok(Format::Pgn);
        }
        if let Some(format) = properties::format_of(&window[at..]) {
            return Ok(format);
        }
        if csv_layout::is_heading(line) {
            return Ok(Format::Csv);
        }
        if let Some(format) = lines::format_of(&window[at..]) {
            return Ok(if is_table() { Format::Csv } else { format });
        }
    }
    if window.bytes().take(1024).filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 8 {
        return Err(ReadErrorKind::UnknownFormat(describe_binary(window).into()));
    }
    let in_prose = || window.match_indices("(;").take(LINES).find_map(|(at, _)| properties::format_of(&window[at..]));
    let damaged = || {
        let boards = lines().any(|(_, line)| starts_with_board(line)).then_some(Format::Obf);
        boards.or_else(|| lines().any(|(_, line)| starts_with_square(line)).then_some(Format::Transcript))
    };
    let unknown = || ReadErrorKind::UnknownFormat(format!("no game or column of moves follows {:?}", excerpt(first)));
    is_table().then_some(Format::Csv).or_else(in_prose).or_else(damaged).ok_or_else(unknown)
}

fn describe_binary(window: &str) -> &'static str {
    match () {
        _ if window.starts_with("PK\x03\x04") => "it is a ZIP archive or a workbook; unpack it, or save it as CSV",
        _ if window.starts_with('\x1f') || window.starts_with("BZh") || window.starts_with("ý7zXZ") => {
            "it is compressed; unpack it first"
        }
        _ => "it is binary and has no WTHOR header",
    }
}
