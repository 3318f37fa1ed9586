//! What GGF and SGF share: records in `(;` and `)`, made of `NAME[value]` properties.

use alloc::{format, string::String, vec::Vec};

use super::{Fault, Found};
use crate::{
    records::{
        Format, MAX_NESTING, ReadErrorKind,
        words::{excerpt, first_line, is_blank, is_remark, key},
    },
    rules::plain,
};

/// One value of a property, as it is written.
pub(super) struct Property<'a> {
    pub(super) at: usize,
    pub(super) name: String,
    pub(super) value: &'a str,
}

/// The properties of a record's main line.
#[derive(Default)]
pub(super) struct MainLine<'a> {
    pub(super) properties: Vec<Property<'a>>,
    pub(super) has_variations: bool,
}

/// The GGS server starts each line of a record with a bar.
fn is_gap(c: char) -> bool {
    c == '|' || is_blank(c)
}

fn after(text: &str, wanted: char) -> Option<&str> {
    text.trim_start_matches(is_gap).strip_prefix(|c| plain(c) == wanted)
}

/// The name of the first property, if a record or a variation starts here.
fn first_name(text: &str) -> Option<&str> {
    let text = after(after(text, '(')?, ';')?.trim_start_matches(is_gap);
    let (name, rest) = text.split_at(text.find(|c| !plain(c).is_ascii_alphabetic())?);
    after(rest, '[').map(|_| name)
}

/// Whether a record starts here, and surely no variation. A damaged record ends at the next one.
fn starts_record(text: &str) -> bool {
    // A GGF value can escape the plain semicolon alone, so only that one counts.
    let has_semicolon = after(text, '(').is_some_and(|rest| rest.trim_start_matches(is_gap).starts_with(';'));
    has_semicolon
        && first_name(text).is_some_and(|name| matches!(key(name).as_str(), "gm" | "ff" | "ca" | "ap" | "sz" | "bo"))
}

pub(super) fn next_record(window: &str) -> Option<usize> {
    window.match_indices(['(', '（']).map(|(at, _)| at).find(|&at| starts_record(&window[at..]))
}

/// Archives put the number of a line's games before them.
fn skip_count(text: &str) -> &str {
    text.trim_start_matches(|c| is_gap(c) || plain(c).is_ascii_digit())
}

/// The format of an input whose first record starts `text`, if it is one of these two.
pub(in crate::records) fn format_of(text: &str) -> Option<Format> {
    let text = skip_count(text);
    first_name(text)?;
    let start: String =
        text.chars().filter(|&c| !is_gap(c)).take(2000).map(|c| plain(c).to_ascii_uppercase()).collect();
    let marks = [("GM[2]", Format::Sgf), ("FF[", Format::Sgf), ("GM[O", Format::Ggf), ("BO[", Format::Ggf)];
    let first = marks.into_iter().filter_map(|(mark, format)| Some((start.find(mark)?, format))).min();
    Some(first.map_or(Format::Sgf, |(_, format)| format))
}

/// Reads the first item of the window, with `build` for a record.
pub(super) fn read(window: &str, format: Format, build: impl FnOnce(MainLine<'_>) -> Found) -> (usize, Found) {
    let count = window.len() - skip_count(window).len();
    let opens = |text| after(text, '(').and_then(|text| after(text, ';')).is_some();
    if opens(&window[count..]) {
        if count > 0 {
            return (count, Found::Nothing);
        }
        let mut scanner = Scanner { window, at: 0, format, fault: None };
        let line = scanner.main_line();
        return (scanner.at, scanner.fault.map_or_else(|| build(line), |fault| Found::Record(Err(fault))));
    }
    let line = first_line(window);
    if is_remark(line) || line.chars().all(is_gap) {
        return (line.len(), Found::Nothing);
    }
    let next = window.match_indices(['(', '（']).map(|(at, _)| at).find(|&at| at > 0 && opens(&window[at..]));
    let stray = &window[..next.unwrap_or(window.len())];
    (stray.len(), Found::Stray(Fault::malformed(0, format!("{:?} is outside any record", excerpt(first_line(stray))))))
}

/// Runs to the end of a record whatever is wrong with it, and keeps the first fault.
struct Scanner<'a> {
    window: &'a str,
    at: usize,
    format: Format,
    fault: Option<Fault>,
}

impl<'a> Scanner<'a> {
    fn main_line(&mut self) -> MainLine<'a> {
        let mut line = MainLine::default();
        let (mut depth, mut on_main_line) = (0, true);
        let (mut name, mut name_is_used) = (String::new(), true);
        while let Some(c) = self.next_char() {
            let at = self.at - c.len_utf8();
            match plain(c) {
                '[' if !name.is_empty() => {
                    let Some(value) = self.value(c) else { return line };
                    name_is_used = true;
                    if on_main_line {
                        line.properties.push(Property { at, name: identifier(&name), value });
                    }
                }
                letter if letter.is_ascii_alphabetic() && (name_is_used || name.len() < 32) => {
                    if core::mem::take(&mut name_is_used) {
                        name.clear();
                    }
                    name.push(letter);
                }
                _ if is_gap(c) && (name_is_used || after(&self.window[at..], '[').is_some()) => {
                    self.at = self.window.len() - self.window[at..].trim_start_matches(is_gap).len();
                }
                _ if !name_is_used => {
                    self.fail(Fault::malformed(at, format!("expected [ and a value after {name:?}")));
                    (self.at, name_is_used) = (at, true);
                }
                '(' => {
                    depth += 1;
                    line.has_variations |= !on_main_line;
                    if depth > MAX_NESTING + 1 {
                        self.fail(Fault::new(at, ReadErrorKind::TooDeep));
                    }
                }
                ')' if depth <= 1 => return line,
                ')' => (depth, on_main_line) = (depth - 1, false),
                ';' => name.clear(),
                ',' => {}
                _ => self.fail(Fault::malformed(at, format!("expected a property such as B[f5], at {c:?}"))),
            }
        }
        self.fail(Fault::malformed(0, "the record is cut short: it has no closing )"));
        line
    }

    /// `None` at the end of the window, or at the start of the next record.
    fn next_char(&mut self) -> Option<char> {
        let rest = &self.window[self.at..];
        let c = rest.chars().next().filter(|&c| plain(c) != '(' || self.at == 0 || !starts_record(rest))?;
        self.at += c.len_utf8();
        Some(c)
    }

    /// SGF escapes with a backslash. GGF has no escape, but its values may hold paired brackets.
    fn value(&mut self, open: char) -> Option<&'a str> {
        let (start, close) = (self.at, if open == '[' { ']' } else { '］' });
        let mut depth = 0;
        while let Some(c) = self.next_char() {
            match self.format {
                _ if c == close && depth == 0 => return Some(&self.window[start..self.at - c.len_utf8()]),
                _ if c == close => depth -= 1,
                Format::Ggf if c == open => depth += 1,
                Format::Sgf if c == '\\' => self.at += self.window[self.at..].chars().next().map_or(0, char::len_utf8),
                _ => {}
            }
        }
        self.fail(Fault::malformed(start, "a value has no closing ]"));
        None
    }

    fn fail(&mut self, fault: Fault) {
        self.fault.get_or_insert(fault);
    }
}

/// Old SGF spells `PB` as `PlayerBlack`.
fn identifier(name: &str) -> String {
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if name.len() > 2 && !capitals.is_empty() { capitals } else { name.to_ascii_uppercase() }
}

/// A format's properties with the usual names of their tags.
pub(super) struct TagNames(pub(super) &'static [(&'static str, &'static str)]);

impl TagNames {
    pub(super) fn tag<'a>(&self, property: &'a str) -> &'a str {
        self.0.iter().find(|(known, _)| *known == property).map_or(property, |&(_, tag)| tag)
    }

    /// The property for a tag, unless the format has none, or gives it another meaning.
    pub(super) fn property<'a>(&self, tag: &'a str, reserved: &[&str]) -> Option<&'a str> {
        let usual = self.0.iter().find(|(_, known)| known.eq_ignore_ascii_case(tag)).map(|&(property, _)| property);
        let is_identifier = tag.len() == 2 && tag.bytes().all(|byte| byte.is_ascii_uppercase());
        usual.or((is_identifier && !reserved.contains(&tag) && self.tag(tag) == tag).then_some(tag))
    }
}
