//! A report as a page.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use html_escape::encode_text;

use super::{
    player::{Example, Losses, Report},
    topic::Topic,
};
use crate::{
    board::{Bitboard, Square},
    language::{Language, Text},
    review::Reason,
    rules::{Move, Position},
};

/// Every rule is under one class, since a notebook shares its page.
const STYLE: &str = include_str!("page.css");
const MOST_OPENINGS: usize = 8;
const TOPICS_WITH_EXAMPLES: usize = 3;
const MOST_PUZZLES: usize = 6;

impl Report {
    /// What it rests on, what it found, and then each weakness, in words.
    pub fn findings(&self, language: &Language) -> Vec<String> {
        let weaknesses = self.weaknesses();
        let id = match (self.has_enough_games(), weaknesses.is_empty()) {
            (false, _) => "report-too-few",
            (true, true) => "report-no-weakness",
            (true, false) => "report-weaknesses",
        };
        let counted = [("report-games", self.game_count()), (id, Report::ENOUGH_GAMES)];
        let item = |row: &Losses| {
            let (topic, gap) = (row.topic.text(language), format!("{:.1}", row.loss - row.others_loss));
            language.phrase("report-weakness", &[("topic", &topic), ("gap", &gap)])
        };
        let sentences = counted.map(|(id, count)| language.phrase(id, &[("count", &count.to_string())]));
        sentences.into_iter().chain(weaknesses.into_iter().map(item)).collect()
    }

    /// A whole page that needs no other file, to read or to print. It has puzzles, which take a few seconds to find.
    pub fn to_html(&self, language: &Language) -> String {
        let page = Page { report: self, language };
        let (tag, title) = (language.tag(), page.say("report-title", &[("player", self.player())]));
        let sections = [page.summary(), page.table("stage"), page.table("idea"), page.table("opening")].concat();
        let (examples, puzzles) = (page.examples(), page.puzzles());
        format!(
            "<!doctype html>\n<html lang=\"{tag}\"><head><meta charset=\"utf-8\">\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><title>{title}</title>\n\
             <style>{STYLE}</style></head><body><article class=\"othello-report\" lang=\"{tag}\"><h1>{title}</h1>\n\
             {sections}{examples}{puzzles}</article></body></html>\n"
        )
    }
}

/// Each method gives HTML.
struct Page<'a> {
    report: &'a Report,
    language: &'a Language,
}

impl Page<'_> {
    fn say(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        encode_text(&self.language.phrase(id, arguments)).into()
    }

    fn text(&self, value: &impl Text) -> String {
        encode_text(&value.text(self.language)).into()
    }

    fn summary(&self) -> String {
        let findings = self.report.findings(self.language);
        let [games, finding] = [0, 1].map(|index| encode_text(&findings[index]));
        let items: String = findings[2..].iter().map(|item| format!("<li>{}</li>", encode_text(item))).collect();
        format!("<p>{games}</p><p><b>{finding}</b></p><ul>{items}</ul>\n")
    }

    fn table(&self, kind: &str) -> String {
        let most = if kind == "opening" { MOST_OPENINGS } else { usize::MAX };
        let rows: Vec<&Losses> = self.report.rows().iter().filter(|row| row.topic.kind() == kind).take(most).collect();
        let widest = rows.iter().map(|row| row.loss.max(row.others_loss)).fold(f32::EPSILON, f32::max);
        let bar = |class: &str, loss: f32| {
            format!("<td class=\"{class}\"><i style=\"width:{:.0}%\"></i>{loss:.1}</td>", 70.0 * loss / widest)
        };
        let line = |row: &&Losses| {
            let (class, name) = (if row.is_weakness { "weak" } else { "" }, self.text(&row.topic));
            let bars = bar("own", row.loss) + &bar("other", row.others_loss);
            format!("<tr class=\"{class}\"><th>{name}</th><td>{}</td>{bars}</tr>\n", row.games)
        };
        let lines: String = rows.iter().map(line).collect();
        let [title, games, others] =
            [&format!("report-by-{kind}"), "report-column-games", "report-column-others"].map(|id| self.say(id, &[]));
        let head = format!(
            "<tr><th></th><th>{games}</th><th>{}</th><th>{others}</th></tr>",
            encode_text(self.report.player())
        );
        if rows.is_empty() {
            lines
        } else {
            format!("<section><h2>{title}</h2><table>{head}\n{lines}</table></section>\n")
        }
    }

    /// The ideas that are weaknesses come first, and then the costliest.
    fn examples(&self) -> String {
        let rows = self.report.rows().iter().filter(|row| !row.examples.is_empty());
        let mut ideas: Vec<_> =
            rows.filter_map(|row| if let Topic::Idea(idea) = row.topic { Some((idea, row)) } else { None }).collect();
        ideas.sort_by_key(|(_, row)| !row.is_weakness);
        let sections = ideas.into_iter().take(TOPICS_WITH_EXAMPLES).map(|(idea, row)| {
            let title = self.say("report-examples", &[("topic", &idea.text(self.language))]);
            let advice = encode_text(&self.language.name_of("advice", idea.name(), "")).into_owned();
            let figures: String = row.examples.iter().map(|example| self.example(example)).collect();
            format!("<section><h2>{title}</h2><p>{advice}</p><div class=\"figures\">{figures}</div></section>\n")
        });
        sections.collect()
    }

    fn example(&self, Example { opponent, review }: &Example) -> String {
        let shown =
            review.reasons().into_iter().map(Reason::squares).find(|squares| !squares.is_empty()).unwrap_or_default();
        let board = board(review.position(), &[(review.played(), "?"), (review.best(), "!")], shown);
        let (number, color) = (review.number().to_string(), review.color().text(self.language));
        let parts = [("count", &*number), ("color", &color), ("opponent", opponent.as_deref().unwrap_or("?"))];
        let (place, comment) = (self.say("report-example", &parts), self.text(review));
        format!("<figure>{board}<figcaption><b>{place}</b> {comment}</figcaption></figure>")
    }

    fn puzzles(&self) -> String {
        let (mut figures, mut answers) = (String::new(), String::new());
        for (number, puzzle) in (1..).zip(self.report.puzzles().take(MOST_PUZZLES)) {
            let (board, color) = (board(puzzle.position(), &[], Bitboard::EMPTY), puzzle.position().turn());
            let id = if puzzle.is_exact() { "puzzle-ending" } else { "puzzle-midgame" };
            let task = self.say(id, &[("difficulty", &puzzle.difficulty().to_string())]);
            let turn = self.say("board-to-move", &[("color", &color.to_string())]);
            figures += &format!("<figure>{board}<figcaption><b>{number}. {turn}</b><br>{task}</figcaption></figure>");
            let answer = puzzle.reasons().first().map_or(puzzle.solution()[0].to_string(), |reason| self.text(reason));
            answers += &format!("<li>{answer}</li>");
        }
        let [title, answers_title] = ["report-puzzles", "report-answers"].map(|id| self.say(id, &[]));
        let answers = format!("<h3>{answers_title}</h3><ol>{answers}</ol>");
        if figures.is_empty() {
            figures
        } else {
            format!("<section><h2>{title}</h2><div class=\"figures\">{figures}</div>{answers}</section>\n")
        }
    }
}

fn board(position: Position, labels: &[(Move, &str)], shown: Bitboard) -> String {
    let mut cells: String = " abcdefgh".chars().map(|letter| format!("<small>{letter}</small>")).collect();
    for square in Square::ALL {
        if square.column() == 0 {
            cells += &format!("<small>{}</small>", square.row() + 1);
        }
        let disc = position.color_at(square).map_or(String::new(), |color| color.to_string());
        let label = labels.iter().find(|(mv, _)| mv.square() == Some(square)).map_or("", |&(_, label)| label);
        cells +=
            &format!("<span class=\"{disc}{}\">{label}</span>", if shown.contains(square) { " shown" } else { "" });
    }
    format!("<div class=\"board\" role=\"img\" aria-label=\"{position}\">{cells}</div>")
}
