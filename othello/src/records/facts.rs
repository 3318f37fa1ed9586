//! What cells, labels and the words beside a game say about it. They are read after its moves, so that the
//! board can confirm them.

use alloc::{format, string::String, vec::Vec};

use super::{
    GameResult, Record,
    builder::Builder,
    role::Role,
    typed::{excerpt, key, to_plain, trim},
    vocabulary::{Term, terms},
};
use crate::board::Color;

/// A cell under its heading, or a value after its label.
#[derive(Clone, Copy)]
pub(super) struct Fact<'a> {
    pub(super) role: Role,
    pub(super) name: &'a str,
    pub(super) value: &'a str,
}

/// A fact that is not understood is kept as a tag.
pub(super) fn read_facts(builder: &mut Builder, facts: &[Fact<'_>]) {
    let is_count = |fact: &Fact<'_>| number(fact.value).is_some_and(|count| (0.0..=64.0).contains(&count));
    let is_name = |color| facts.iter().any(|fact| fact.role == Role::Player(color) && !is_count(fact));
    let count_of = |color| {
        let with_role = |role| facts.iter().position(|fact| fact.role == role && is_count(fact));
        with_role(Role::Discs(color)).or(with_role(Role::Player(color)))
    };
    let counts = Color::ALL.map(count_of);
    let score = score_of(counts.map(|index| number(facts[index?].value)), builder.record()).filter(|&score| {
        // A number under `Black` may also be the player's.
        let is_sure = |index: usize| !matches!(facts[index].role, Role::Player(color) if !is_name(color));
        let is_whole = counts.iter().all(Option::is_some) && !facts.iter().any(|fact| fact.role == Role::Result);
        counts.into_iter().flatten().all(is_sure) || is_whole && is_plausible(score, builder.record())
    });
    let mut results = Vec::new();
    for (index, &fact @ Fact { role, name, value }) in facts.iter().enumerate() {
        let is_free = |color| builder.record().player(color).is_none() && !(is_count(&fact) && is_name(color));
        match role {
            _ if score.is_some() && counts.contains(&Some(index)) => {}
            Role::Player(_) | Role::Result if matches!(to_plain(value).as_str(), "" | "?" | "*") => {}
            Role::Player(color) if is_free(color) => builder.player(color, value),
            Role::Result | Role::Score => results.push(fact),
            Role::Year if !facts.iter().any(|fact| fact.role == Role::Tag("Date") && !fact.value.is_empty()) => {
                builder.tag("Date", value);
            }
            Role::Year => builder.tag("Year", value),
            Role::Tag(usual) => builder.tag(usual, value),
            _ => builder.tag(name, value),
        }
    }
    score.into_iter().for_each(|score| _ = builder.add_result(score));
    for Fact { role, name, value } in results {
        let is_evaluation = role == Role::Score && number(value).is_some();
        if !read_result(builder, value, !is_evaluation) {
            builder.tag(if key(name) == "result" { "ResultText" } else { name }, value);
            if role == Role::Result && value.contains(char::is_alphanumeric) {
                let why = "is not understood, or the board contradicts it: write one such as 34-30 or B+R";
                builder.note_once("result", format!("the result {:?} {why}", excerpt(value)));
            }
        }
    }
}

/// The result in a format's own place for it.
pub(super) fn read_stated_result(builder: &mut Builder, value: &str) {
    read_facts(builder, &[Fact { role: Role::Result, name: "Result", value }]);
}

/// Takes the text for the result and says so, if its words, the board or a label confirm that it is one.
pub(super) fn read_result(builder: &mut Builder, text: &str, is_labelled: bool) -> bool {
    let (text, record) = (to_plain(text), builder.record());
    let (result, ending) = match (number(&text), text.parse()) {
        (Some(number), _) => (from_number(number, &text, record, is_labelled), None),
        (_, Ok(result)) if is_labelled && text.len() > 4 => (Some(result), None),
        _ => from_words(&text, record, is_labelled).unzip(),
    };
    let is_taken = result.is_some_and(|result| builder.add_result(result));
    if let Some(ending) = ending.flatten().filter(|_| is_taken && builder.record().tag("Termination").is_none()) {
        builder.tag("Termination", ending);
    }
    is_taken
}

fn number(text: &str) -> Option<f64> {
    let is_numeric = trim(text).ends_with(char::is_numeric);
    to_plain(Some(text).filter(|_| is_numeric)?).replace(',', ".").parse().ok()
}

/// The official score of a finished game, and the discs on its board.
fn final_scores(record: &Record) -> impl Iterator<Item = GameResult> {
    record.game().position().outcome().into_iter().flat_map(|outcome| [outcome.into(), GameResult::counted(outcome)])
}

/// Whether a score that nothing calls one is the final count, or else fills the board.
fn is_plausible(score: GameResult, record: &Record) -> bool {
    let discs: u32 = Color::ALL.into_iter().filter_map(|color| score.discs(color)).sum();
    discs == 64 || final_scores(record).any(|counted| counted == score)
}

fn score_of(counts: [Option<f64>; 2], record: &Record) -> Option<GameResult> {
    let agrees = |score: &GameResult| {
        let is_count =
            |color: Color| counts[color as usize].is_none_or(|count| score.discs(color) == Some(count as u32));
        Color::ALL.into_iter().all(is_count)
    };
    match counts {
        [None, None] => None,
        _ if final_scores(record).any(|score| agrees(&score)) => final_scores(record).find(agrees),
        [Some(black), Some(white)] => GameResult::from_pair(black, white),
        // A lone 1 is as likely a point.
        [Some(..=2.0), _] | [_, Some(..=2.0)] => None,
        [Some(black), None] => GameResult::from_pair(black, 64.0 - black),
        [None, Some(white)] => GameResult::from_pair(64.0 - white, white),
    }
}

/// A number may be a code for the winner, Black's margin or Black's discs. A finished board tells which.
fn from_number(number: f64, text: &str, record: &Record, is_labelled: bool) -> Option<GameResult> {
    let code = match number {
        1.0 => Some(GameResult::win(Color::Black)),
        -1.0 | 2.0 => Some(GameResult::win(Color::White)),
        0.0 | 0.5 => Some(GameResult::DRAW),
        _ => None,
    };
    let Some(outcome) = record.game().position().outcome() else {
        let margin = || GameResult::from_margin(text).filter(|_| text.starts_with(['+', '-']));
        return code.filter(|_| number != 2.0).or_else(margin).filter(|_| is_labelled);
    };
    let is_count = |score: &GameResult| {
        score.margin(Color::Black) == Some(number) || score.discs(Color::Black).map(f64::from) == Some(number)
    };
    final_scores(record).find(is_count).or(code.filter(|code| code.winner() == outcome.winner()))
}

/// Reads such as `34-30`, `White wins by 4`, `B+R`, `Ada won` or `黒の時間切れ負け`, with the way that the game ended.
fn from_words(text: &str, record: &Record, is_labelled: bool) -> Option<(GameResult, Option<&'static str>)> {
    let terms = terms(&with_colors_for_names(text, record).replace("1/2", "½").replace('+', " wins "))?;
    let (mut colors, mut numbers, mut verdicts, mut ending) = (Vec::new(), Vec::new(), Vec::new(), None);
    for term in terms {
        match term {
            Term::Color(color) => colors.push(color),
            Term::Number(number) => numbers.push(number),
            Term::Wins | Term::Loses | Term::Draw => verdicts.push(term),
            Term::Ending(how) => ending = Some(how),
            Term::Player | Term::Discs | Term::Score | Term::Result => {}
            Term::Game if !text.contains(char::is_numeric) => {}
            _ => return None,
        }
    }
    let is_final = |result: &GameResult| final_scores(record).any(|score| score == *result);
    let winner = match (&colors[..], verdicts.first()) {
        (_, Some(Term::Draw)) => return Some((GameResult::DRAW, ending)),
        (&[color, ..], Some(Term::Wins)) => Some(color),
        (&[color, ..], Some(_)) => Some(!color),
        (&[color], None) if ending.is_some() && numbers.is_empty() => Some(!color),
        (&[color], None) if numbers.is_empty() => {
            Some(color).filter(|_| is_labelled || final_scores(record).any(|score| score.winner() == Some(color)))
        }
        _ => None,
    };
    let result = match (winner, &numbers[..]) {
        (Some(winner), []) => GameResult::win(winner),
        (Some(Color::Black), [margin]) => GameResult::from_margin(&format!("{margin}"))?.fitted_to(record.game()),
        (Some(Color::White), [margin]) => GameResult::from_margin(&format!("-{margin}"))?.fitted_to(record.game()),
        (Some(Color::Black), &[a, b]) => GameResult::from_pair(a.max(b), a.min(b))?,
        (Some(Color::White), &[a, b]) => GameResult::from_pair(a.min(b), a.max(b))?,
        // `Won 40-24` has the writer's discs first, whichever colour they had.
        (None, &[a, b]) if !verdicts.is_empty() => {
            [(a, b), (b, a)].into_iter().filter_map(|(a, b)| GameResult::from_pair(a, b)).find(is_final)?
        }
        (None, &[white, black]) if colors.first() == Some(&Color::White) => GameResult::from_pair(black, white)?,
        (None, &[black, white]) => {
            let could_be_time = text.contains(':') && black < 24.0 && white < 60.0 && text.len() > 3;
            let is_points = black + white == 1.0 && (black == 0.5 || text.len() == 3 && !text.contains(' '));
            let is_sure = |&score: &GameResult| is_points || !could_be_time && is_plausible(score, record);
            GameResult::from_pair(black, white).filter(|score| is_labelled || is_final(score) || is_sure(score))?
        }
        _ => return None,
    };
    Some((result, ending))
}

/// The text with the player's colour in place of a name that it starts or ends with.
fn with_colors_for_names(text: &str, record: &Record) -> String {
    let (text, is_in_word) = (text.to_lowercase(), |c: char| c.is_ascii_alphanumeric());
    let names = Color::ALL.into_iter().filter(|_| record.black() != record.white()).filter_map(|color| {
        let name = to_plain(record.player(color)?).to_lowercase();
        let after = text.strip_prefix(&name).filter(|after| !after.starts_with(is_in_word));
        let before = text.strip_suffix(&name).filter(|before| before.ends_with(' '));
        let rest = after.or(before).filter(|rest| name.chars().count() > 1 || !rest.starts_with('+'))?;
        name.contains(char::is_alphabetic).then(|| (name.len(), format!("{color} {rest}")))
    });
    names.max().map_or_else(|| text.clone(), |(_, text)| text)
}
