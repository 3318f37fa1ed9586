//! A review's words in any language.

use std::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{
    Grade, Idea, MoveReview, Reason, Review, annotate::Marking, earlier_notes::TRANSLATED, move_review::Summary,
};
use crate::{
    language::{Language, Text},
    openings::Opening,
    records::Record,
};

impl Text for Grade {
    fn text(&self, language: &Language) -> String {
        language.name_of("grade", self.name(), self)
    }
}

impl Text for Idea {
    fn text(&self, language: &Language) -> String {
        language.name_of("idea", self.name(), self)
    }
}

impl Text for Reason {
    fn text(&self, language: &Language) -> String {
        let squares = Vec::from_iter(self.squares().iter().map(|square| square.to_string())).join(" ");
        let span = self.span().map_or(String::new(), |[first, last]| format!("{first}-{last}"));
        let [mv, count, other] = [self.subject().to_string(), self.count().to_string(), self.other_count().to_string()];
        let parts = [("move", &*mv), ("squares", &squares), ("span", &span), ("count", &count), ("other", &other)];
        language.find(&format!("reason-{}", self.kind().name()), &parts).unwrap_or_else(|| self.to_string())
    }
}

/// Its [comment](MoveReview::comment).
impl Text for MoveReview {
    fn text(&self, language: &Language) -> String {
        let id = match self.summary() {
            Summary::Dealt => "verdict-dealt",
            Summary::Forced => "verdict-forced",
            Summary::Best => "verdict-best",
            Summary::LooksBest => "verdict-looks-best",
            Summary::SeemsToLose => "verdict-seems-to-lose",
            Summary::LosesDiscs => "verdict-loses-discs",
            Summary::LosesWin => "verdict-loses-win",
            Summary::LosesDraw => "verdict-loses-draw",
        };
        let played = language.name_of("move", &self.played().to_string(), self.played());
        let (best, grade, loss) = (self.best().to_string(), self.grade().text(language), self.stated_loss());
        let parts = [("move", &*played), ("best", &best), ("grade", &grade), ("loss", &loss)];
        let Some(verdict) = language.find(id, &parts) else { return self.comment() };
        let reasons = self.reasons().into_iter().map(|reason| reason.text(language));
        let decided = self.is_idle_slip().then(|| language.phrase("verdict-decided", &[]));
        reasons.chain(decided).fold(verdict, |text, next| language.phrase("then", &[("text", &text), ("next", &next)]))
    }
}

impl Review {
    /// [`annotated`](Self::annotated) in a language. Other than in English, each note is in brackets, by which a later
    /// review in any language finds and replaces it.
    pub fn annotated_in(&self, record: &Record, language: &Language) -> Option<Record> {
        let [black, white] = self.stated_accuracies();
        let Some(mut heading) = language.find("note-accuracy", &[("black", &black), ("white", &white)]) else {
            return self.annotated(record);
        };
        if let Some(opening) = Opening::of(record.game()) {
            heading = language.phrase("then", &[("text", &heading), ("next", &opening.text(language))]);
        }
        let bracketed = |head: &str, text: &str| format!("{TRANSLATED}{head}: {}]", text.replace(']', ")"));
        self.with_notes(record, &bracketed("", &heading), |review, marking| {
            let mark = if let Marking::Added(mark) = marking { mark.to_string() } else { String::new() };
            let better = if review.best() == review.played() { String::new() } else { format!(" {}", review.best()) };
            bracketed(&format!(" {}{mark}{better}", review.played()), &review.text(language))
        })
    }
}
