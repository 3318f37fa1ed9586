//! The parts of a player's game that a report tells apart.

use std::string::String;

use crate::{
    language::{Language, Text},
    openings::Opening,
    review::{Grade, Idea, MoveReview, Review},
};

/// A third of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stage {
    /// Over 40 empty squares.
    Opening,
    /// From 40 to 21.
    Midgame,
    /// The last 20.
    Ending,
}

/// What a row of a [`Report`](super::Report) is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// All the moves of a stage.
    Stage(Stage),
    /// The moves of the first stage, in the games with this opening.
    Opening(Opening),
    /// The moves worse than good whose weightiest idea is this one.
    Idea(Idea),
}

impl Stage {
    fn of(review: &MoveReview) -> Stage {
        match review.position().empty_mask().count() {
            41.. => Stage::Opening,
            21.. => Stage::Midgame,
            _ => Stage::Ending,
        }
    }
}

impl Topic {
    /// `stage`, `opening` or `idea`.
    pub const fn kind(self) -> &'static str {
        match self {
            Topic::Stage(_) => "stage",
            Topic::Opening(_) => "opening",
            Topic::Idea(_) => "idea",
        }
    }

    /// Those that a game has a bearing on.
    pub(super) fn of_game(review: &Review) -> impl Iterator<Item = Topic> {
        let stages = [Stage::Opening, Stage::Midgame, Stage::Ending].map(Topic::Stage);
        // Diagonals speak only for a move, since losing one does not tell a mistake from a good move.
        let ideas = Idea::ALL.iter().copied().filter(|&idea| idea != Idea::Diagonals).map(Topic::Idea);
        stages.into_iter().chain(review.opening().map(Topic::Opening)).chain(ideas)
    }

    /// Those that a move's loss counts for.
    pub(super) fn of_move(review: &MoveReview, opening: Option<Opening>) -> impl Iterator<Item = Topic> {
        let (stage, reasons) = (Stage::of(review), (review.grade() > Grade::Good).then(|| review.reasons()));
        let idea = reasons.into_iter().flatten().find_map(|reason| reason.kind().idea());
        let opening = opening.filter(|_| stage == Stage::Opening);
        [Some(Topic::Stage(stage)), opening.map(Topic::Opening), idea.map(Topic::Idea)].into_iter().flatten()
    }
}

impl Text for Topic {
    fn text(&self, language: &Language) -> String {
        match self {
            Topic::Stage(Stage::Opening) => language.phrase("stage-opening", &[]),
            Topic::Stage(Stage::Midgame) => language.phrase("stage-midgame", &[]),
            Topic::Stage(Stage::Ending) => language.phrase("stage-ending", &[]),
            Topic::Opening(opening) => opening.text(language),
            Topic::Idea(idea) => idea.text(language),
        }
    }
}
