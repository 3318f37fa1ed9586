//! Splitting a row into cells, and quoting a cell.
//!
//! People's tables have full-width separators and spaces before a quote, and a quote that is not
//! closed must not swallow the rows below it. CSV libraries handle none of these.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use crate::{
    records::typed::{first_line, is_blank, is_remark, trim},
    rules::plain,
};

/// Displays text as one cell of a CSV file, quoted if need be.
///
/// Text that a spreadsheet would run as a formula gets an apostrophe before it, which
/// [`Reader`](crate::records::Reader) takes off again.
///
/// ```
/// use othello::records::CsvCell;
///
/// assert_eq!(CsvCell("Ada, Countess").to_string(), "\"Ada, Countess\"");
/// assert_eq!(CsvCell("=1+1").to_string(), "'=1+1");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct CsvCell<'a>(pub &'a str);

impl fmt::Display for CsvCell<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0;
        let is_quoted = text != trim(text)
            || text.contains(|c| "\",;|\t\n\r".contains(plain(c)))
            || !text.is_empty() && is_remark(text);
        let quote = if is_quoted { "\"" } else { "" };
        f.write_str(quote)?;
        if is_formula(text) {
            f.write_char('\'')?;
        }
        write!(f, "{}{quote}", text.replace('"', "\"\""))
    }
}

/// Apostrophes before it count too, so that adding one can always be undone.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_number = text
        .strip_prefix(['+', '-'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && rest.parse::<f64>().is_ok());
    !is_number && (text.starts_with(['\t', '\r', '\n']) || trim(text).starts_with(|c| "=+-@".contains(plain(c))))
}

#[derive(Clone)]
pub(super) struct Row {
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The cells up to the last one with text.
    pub(super) fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether it is empty, or a line ruled with dashes.
    pub(super) fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.len() < 64 && cell.chars().all(|c| "-=_:".contains(c)))
    }
}

/// The first row and its length. Where a quote is not closed there is no row, and one line is used up.
pub(super) fn split_row(text: &str, separator: char) -> (usize, Option<Row>) {
    let ends_cell = |c: char| c == separator || c == '\n';
    let is_padding = |c: char| is_blank(c) && !ends_cell(c);
    let (mut cells, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(is_padding);
        let mut cell = match rest.strip_prefix('"') {
            Some(quoted) => {
                let Some((cell, after)) = unquote(quoted) else { return (first_line(text).len(), None) };
                rest = after.trim_start_matches(is_padding);
                if !rest.is_empty() && !rest.starts_with(ends_cell) {
                    return (first_line(text).len(), None);
                }
                cell
            }
            None => {
                let (cell, after) = rest.split_at(rest.find(ends_cell).unwrap_or(rest.len()));
                rest = after;
                trim(cell).into()
            }
        };
        if cell.starts_with('\'') && is_formula(&cell) {
            cell.remove(0);
        }
        cells.push(cell);
        match rest.strip_prefix(separator) {
            Some(after) => rest = after,
            None => return (text.len() - rest.len() + usize::from(!rest.is_empty()), Some(Row { cells })),
        }
    }
}

/// A quoted cell's text, and what follows its closing quote.
fn unquote(mut rest: &str) -> Option<(String, &str)> {
    let mut cell = String::new();
    loop {
        let (text, after) = rest.split_once('"')?;
        cell += text;
        let Some(after_pair) = after.strip_prefix('"') else { return Some((cell, after)) };
        cell.push('"');
        rest = after_pair;
    }
}
