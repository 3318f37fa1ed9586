//! Tags such as `[Event "Open"]`.

use alloc::{format, string::String};

use crate::{
    records::{
        builder::Builder,
        facts::read_stated_result,
        fen,
        role::Role,
        typed::{first_line, is_blank, to_plain, trim},
    },
    rules::plain,
};

pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
    pub(super) length: usize,
}

impl Tag {
    pub(super) fn add_to(&self, builder: &mut Builder) {
        match Role::of_pgn_tag(&self.name) {
            Role::Player(_) | Role::Start if matches!(trim(&self.value), "" | "?") => {}
            Role::Player(color) => builder.player(color, &self.value),
            Role::Start => builder.start(fen::read(&self.value)),
            Role::Result => read_stated_result(builder, &self.value),
            Role::Tag(usual) => builder.tag(usual, &self.value),
            _ => builder.tag(&self.name, &self.value),
        }
    }
}

fn is_in_name(c: char) -> bool {
    plain(c).is_alphanumeric() || "_+#=:-.".contains(plain(c))
}

/// The tag's name, its opening quote and the text after that.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let text = text.strip_prefix(|c| plain(c) == '[')?.trim_start_matches(|c| c != '\n' && is_blank(c));
    let (name, rest) = text.split_at(text.find(|c| !is_in_name(c)).filter(|&end| end > 0)?);
    let mut rest = rest.trim_start_matches(|c| c != '\n' && is_blank(c)).chars();
    rest.next().filter(|&quote| plain(quote) == '"').map(|quote| (name, quote, rest.as_str()))
}

pub(in crate::records) fn starts_with_tag(text: &str) -> bool {
    opening(text.trim_start_matches(|c| c != '\n' && is_blank(c))).is_some()
}

/// Reads the tag that `text` starts with. Real files leave quotes in a value unescaped, so it ends
/// only at a quote that the closing bracket follows.
pub(super) fn read(text: &str) -> Option<Tag> {
    let (name, quote, rest) = opening(text)?;
    let closes = |c: char| if quote == '"' { c == '"' } else { plain(c) == '"' };
    let (mut value, mut chars) = (String::new(), first_line(rest).chars());
    let line_end = text.len() - rest.len() + chars.as_str().len();
    loop {
        let c = chars.next()?;
        let after_bracket = || chars.as_str().trim_start_matches(is_blank).strip_prefix(|c| plain(c) == ']');
        if let Some(after) = closes(c).then(after_bracket).flatten() {
            return Some(Tag { name: to_plain(name), value, length: line_end - after.len() });
        }
        let escaped = match chars.clone().next().filter(|_| c == '\\') {
            Some('n') => Some('\n'),
            Some('r') => Some('\r'),
            next => next.filter(|next| matches!(next, '"' | '\\')),
        };
        if escaped.is_some() {
            chars.next();
        }
        value.push(escaped.unwrap_or(c));
    }
}

/// Whether a tag of this name is read back as that tag.
pub(super) fn is_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c == plain(c) && is_in_name(c)) && Role::of_pgn_tag(name).is_tag(name)
}

pub(super) fn write(name: &str, value: &str) -> String {
    format!(
        "[{name} \"{}\"]",
        value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\r', "\\r")
    )
}
