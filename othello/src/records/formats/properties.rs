//! What GGF and SGF share: records in `(;` and `)`, made of `NAME[value]` properties.

use alloc::{format, string::String, vec::Vec};

use crate::{
    records::{
        Format,
        builder::Builder,
        found::Found,
        typed::{first_line, is_blank, is_remark, key},
        variations::Branch,
    },
    rules::plain,
};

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

pub(in crate::records) fn next_record(window: &str) -> Option<usize> {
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

/// Passes over what stands before a record. `None` if one starts the window.
pub(super) fn between_records(window: &str) -> Option<(usize, Found)> {
    let count = window.len() - skip_count(window).len();
    let opens = |text| after(text, '(').and_then(|text| after(text, ';')).is_some();
    if opens(&window[count..]) {
        return (count > 0).then_some((count, Found::Nothing));
    }
    let line = first_line(window);
    if is_remark(line) || line.chars().all(is_gap) {
        return Some((line.len(), Found::Nothing));
    }
    let next = window.match_indices(['(', '（']).map(|(at, _)| at).find(|&at| at > 0 && opens(&window[at..]));
    let length = next.unwrap_or(window.len());
    Some((length, Found::stray(&window[..length])))
}

/// Runs to the end of the record that starts the window, whatever is wrong with it, and returns its
/// length. `property` gets each name with one value as it is written, a node's move before what is said of it.
pub(super) fn scan(
    window: &str,
    format: Format,
    builder: &mut Builder,
    mut property: impl FnMut(&mut Builder, &str, &str),
) -> usize {
    let mut scanner = Scanner { window, at: 0, format };
    scanner.next_char();
    let (mut name, mut name_is_used) = (String::new(), true);
    let mut node = Vec::new();
    loop {
        let next = scanner.next_char();
        // GGF has no nodes.
        if format == Format::Ggf || next.is_none_or(|c| ";()".contains(plain(c))) {
            sort_node(&mut node);
            for (at, name, value) in node.drain(..) {
                builder.at = at;
                property(builder, &name, value);
            }
        }
        let Some(c) = next else { break };
        let at = scanner.at - c.len_utf8();
        builder.at = at;
        match plain(c) {
            '[' if !name.is_empty() => {
                let Some(value) = scanner.value(c) else {
                    builder.fail("a value has no closing ]");
                    return scanner.at;
                };
                name_is_used = true;
                node.push((at, identifier(&name), value));
            }
            letter if letter.is_ascii_alphabetic() && (name_is_used || name.len() < 32) => {
                if core::mem::take(&mut name_is_used) {
                    name.clear();
                }
                name.push(letter);
            }
            _ if is_gap(c) && (name_is_used || after(&window[at..], '[').is_some()) => {
                scanner.at = window.len() - window[at..].trim_start_matches(is_gap).len();
            }
            _ if !name_is_used => {
                builder.fail(format!("expected [ and a value after {name:?}"));
                (scanner.at, name_is_used) = (at, true);
            }
            '(' => builder.open_variation(Branch::AfterLastMove),
            ')' if builder.depth() == 0 => return scanner.at,
            ')' => builder.close_variation(),
            ';' => name.clear(),
            ',' => {}
            _ => builder.fail(format!("expected a property such as B[f5], at {c:?}")),
        }
    }
    builder.at = 0;
    builder.fail("the record is cut short: it has no closing )");
    scanner.at
}

/// A node's properties come in any order. One with several moves is not SGF, and is read as it stands.
fn sort_node(node: &mut [(usize, String, &str)]) {
    let rank = |(_, name, _): &(usize, String, &str)| match name.as_str() {
        "GM" | "SZ" | "AB" | "AW" | "AE" | "PL" => 0,
        "B" | "W" => 1,
        _ => 2,
    };
    if node.len() > 1 && node.iter().filter(|property| rank(property) == 1).count() == 1 {
        node.sort_by_key(rank);
    }
}

struct Scanner<'a> {
    window: &'a str,
    at: usize,
    format: Format,
}

impl<'a> Scanner<'a> {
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
        loop {
            let c = self.next_char()?;
            match self.format {
                _ if c == close && depth == 0 => return Some(&self.window[start..self.at - c.len_utf8()]),
                _ if c == close => depth -= 1,
                Format::Ggf if c == open => depth += 1,
                Format::Sgf if c == '\\' => self.at += self.window[self.at..].chars().next().map_or(0, char::len_utf8),
                _ => {}
            }
        }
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

    /// The property for a tag: its usual one, or the tag's own name if that could be a property.
    pub(super) fn property<'a>(&self, tag: &'a str) -> Option<&'a str> {
        let usual = self.0.iter().find(|(_, known)| known.eq_ignore_ascii_case(tag)).map(|&(property, _)| property);
        let is_identifier = tag.len() == 2 && tag.bytes().all(|byte| byte.is_ascii_uppercase());
        usual.or((is_identifier && self.tag(tag) == tag).then_some(tag))
    }
}
