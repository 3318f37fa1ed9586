//! Messages beside a command's output.

use std::{
    fmt::Display,
    io::{self, Write},
};

use crate::input::printable;

/// Writes a line to standard error. Unlike `eprintln!`, it lets the work go on if nobody is reading.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{}", printable_lines(&message.to_string())).ok();
}

/// [`printable`] for text whose line breaks are meant.
pub fn printable_lines(text: &str) -> String {
    text.split('\n').map(printable).collect::<Vec<_>>().join("\n")
}
