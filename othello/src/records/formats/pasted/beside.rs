//! Reads the text round a game: its name, its result, labels and remarks.

use alloc::{format, vec::Vec};

use super::line::Line;
use crate::records::{
    Problem, ReadErrorKind, anti,
    builder::Builder,
    facts::{Fact, read_facts, read_result},
    record::SCORES,
    role::Role,
    typed::{excerpt, is_blank, is_scores, to_plain, trim, unframed},
};

/// In a list of `name;board;side;text;`, the text is free.
pub(super) fn read_after_board(builder: &mut Builder, after: &str, is_listed: bool) {
    match is_scores(after).then(|| Problem::with_scores(builder.record().game().start(), after)) {
        Some(Ok(problem)) => builder.tag(SCORES, &problem.scores_text()),
        Some(Err(error)) if !is_listed => builder.reject(error),
        _ => builder.tag("Comment", unframed(after)),
    }
}

/// The words before or after the moves are the game's name, but for a result at either end of them.
pub(super) fn read_beside(builder: &mut Builder, text: &str, is_after: bool) {
    let text = unframed(text);
    let (first, after_first) = text.split_once(is_blank).unwrap_or((text, ""));
    let (before_last, last) = text.rsplit_once(is_blank).unwrap_or(("", text));
    let is_score = |word: &str| word.contains(char::is_numeric) && to_plain(word).contains(['+', '-', ':']);
    let parts = [
        (text, "", is_after || is_score(text)),
        (first, after_first, is_score(first)),
        (last, before_last, is_score(last)),
    ];
    let is_signed = |word: &str| to_plain(word).starts_with(['+', '-']) && to_plain(word).parse::<f64>().is_ok();
    let mut rest = text;
    if text.is_empty() {
        return;
    } else if let Some((_, other, _)) =
        parts.iter().find(|(part, _, is_tried)| *is_tried && read_result(builder, unframed(part), false))
    {
        rest = other;
    } else if let Some((score, other, _)) = parts.iter().find(|(part, ..)| is_after && is_signed(part)) {
        builder.tag("Score", &to_plain(score));
        if builder.record().game().position().is_game_over() {
            builder.note_once(
                "score",
                format!("{:?} is not the board's margin for Black, and is kept as the tag Score", excerpt(score)),
            );
        }
        rest = other;
    }
    let rest = unframed(rest);
    let is_cut_square =
        rest.len() <= 2 && rest.starts_with(|c| matches!(c, 'a'..='h')) && !rest.contains(char::is_numeric);
    if is_after && is_cut_square && !builder.record().game().position().is_game_over() {
        builder.play_named(None, rest, None);
    } else if rest.contains(char::is_alphanumeric) {
        builder.tag(if rest.contains(char::is_alphabetic) || !is_after { "Name" } else { "Comment" }, rest);
    }
}

/// Reads the lines above and below a game.
pub(super) fn read_lines(builder: &mut Builder, lines: &[Line<'_>]) {
    let mut facts = Vec::new();
    for line in lines {
        if let &Line::Label(role, name, value) = line {
            split_labels(Fact { role, name, value }, &mut facts);
        }
    }
    read_facts(builder, &facts);
    for text in lines.iter().filter_map(|line| if let Line::Text(text) = line { Some(text) } else { None }) {
        if anti::names_anti(text) {
            builder.reject(ReadErrorKind::anti_othello());
        }
        if to_plain(text).parse::<f64>().is_ok() || !read_result(builder, text, false) {
            builder.tag("Comment", text);
        }
    }
}

/// How many of the lines between two games belong to the first, which has the lines `above` it.
///
/// Text belongs to the game that it touches. Where it touches both or neither, it belongs to the
/// next game if this one had its own text above it.
pub(super) fn count_own_lines(above: &[Line<'_>], below: &[Line<'_>]) -> usize {
    fn label<'a>(line: &Line<'a>) -> Option<&'a str> {
        if let Line::Label(_, name, _) = line { Some(name) } else { None }
    }
    let is_blank = |line: &Line<'_>| matches!(line, Line::Blank);
    let labels = Vec::from_iter(above.iter().filter_map(label).take(32));
    if !labels.is_empty() || !above.iter().all(is_blank) && below.iter().all(|line| label(line).is_none()) {
        below
            .iter()
            .position(|line| is_blank(line) || label(line).is_some_and(|name| labels.contains(&name)))
            .unwrap_or(0)
    } else {
        below.iter().rposition(is_blank).unwrap_or(below.len())
    }
}

/// One line may have several, as in `Black: Ada, White: Bo`.
fn split_labels<'a>(mut fact: Fact<'a>, facts: &mut Vec<Fact<'a>>) {
    let is_gap = |c| is_blank(c) || ",;/|，；、／".contains(c);
    while let Some((value, next)) = fact.value.match_indices([':', '：']).find_map(|(at, colon)| {
        let (value, name) =
            fact.value[..at].trim_end().rsplit_once(is_gap).filter(|_| fact.role != Role::Tag("Comment"))?;
        let next = Fact { role: Role::named(name), name, value: trim(&fact.value[at + colon.len()..]) };
        (next.role != Role::Unknown).then(|| (value.trim_end_matches(is_gap), next))
    }) {
        facts.push(Fact { value, ..fact });
        fact = next;
    }
    facts.push(fact);
}
