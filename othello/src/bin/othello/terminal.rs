//! Messages beside a command's output.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Writes a line to standard error. Unlike `eprintln!`, it lets the work go on if nobody is reading.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{}", printable_lines(&message.to_string())).ok();
}

/// Text from a file, safe to show on a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// [`printable`] for text whose line breaks are meant.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

pub fn joined(items: impl IntoIterator<Item: ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
