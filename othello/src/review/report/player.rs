//! The sums of a report.

use std::{
    collections::{BTreeMap, HashSet},
    string::String,
    vec::Vec,
};

use super::topic::Topic;
use crate::{
    board::Color,
    records::{Record, spellings},
    review::{Grade, MoveReview, Puzzle, Review, puzzle::Prover},
};

/// A difference counts from this many standard errors. That is strict, since a report looks at many.
const CLEAR_ERRORS: f32 = 2.5;
const MOST_EXAMPLES: usize = 3;
const MOST_NAMES_LISTED: usize = 20;

/// Where a player loses discs, beside their opponents in the same games. Moves in a game that is already decided are left out.
///
/// ```
/// use othello::{Language, Searcher, records::Record, review::{Preset, Report, Review}};
///
/// let records: [Record; 1] = ["[Black \"Ann\"] [White \"Bo\"] c4c5e6e3e2d6c6b4a4".parse()?];
/// let games = Report::games_of("bo", records)?;
/// let review = |record| Review::of_record(&mut Searcher::new(), record, Preset::Quick.into());
/// let report = Report::new("bo", games.iter().map(|record| (record, review(record))))?;
/// assert!(!report.has_enough_games() && report.to_html(&Language::default()).contains("too few"));
/// # Ok::<(), othello::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    player: String,
    game_count: usize,
    rows: Vec<Losses>,
    /// The player's mistakes and blunders, the costliest first.
    mistakes: Vec<Example>,
}

/// A row of a [`Report`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Losses {
    /// What it is about.
    pub topic: Topic,
    /// How many games it rests on.
    pub games: usize,
    /// The discs that the player lost by it, for each of those games.
    pub loss: f32,
    /// The same for their opponents.
    pub others_loss: f32,
    /// Whether there are enough games, and the player loses more by too much for chance.
    pub is_weakness: bool,
    /// Up to three of the player's mistakes, the costliest first.
    pub examples: Vec<Example>,
}

/// One of the player's own mistakes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Example {
    /// The opponent's name, if the record has it.
    pub opponent: Option<String>,
    /// The verdict on the move.
    pub review: MoveReview,
}

/// Why there is no [`Report`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ReportError {
    /// No game has the name.
    #[error("no game has that player")]
    NoGames,
    /// The name fits these people, and perhaps more.
    #[error("the name fits several players, such as {0:?}; give a whole name")]
    SeveralPlayers(Vec<String>),
}

/// The spellings of one player's name.
struct Person(Vec<String>);

impl Person {
    fn find<'a>(player: &str, records: impl Iterator<Item = &'a Record>) -> Result<Person, ReportError> {
        let names = records.flat_map(|record| Color::ALL.map(|color| record.player(color))).flatten();
        spellings(player, names).map(Person).map_err(|people| match people.is_empty() {
            true => ReportError::NoGames,
            false => ReportError::SeveralPlayers(people.into_iter().take(MOST_NAMES_LISTED).collect()),
        })
    }

    fn color_in(&self, record: &Record) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.0.iter().any(|name| record.player(color) == Some(name)))
    }
}

/// One topic's losses in each game, the player's first, and the player's mistakes.
#[derive(Default)]
struct Tally {
    games: Vec<[f32; 2]>,
    mistakes: Vec<Example>,
}

impl Tally {
    fn row(self, topic: Topic) -> Losses {
        let count = self.games.len() as f32;
        let [loss, others_loss] = [0, 1].map(|side| self.games.iter().map(|game| game[side]).sum::<f32>() / count);
        let squares: f32 = self.games.iter().map(|[own, other]| (own - other - loss + others_loss).powi(2)).sum();
        let error = (squares / (count - 1.0) / count).sqrt();
        let is_weakness = self.games.len() >= Report::ENOUGH_GAMES && loss - others_loss > CLEAR_ERRORS * error;
        let mut examples = costliest_first(self.mistakes);
        examples.truncate(MOST_EXAMPLES);
        Losses { topic, games: self.games.len(), loss, others_loss, is_weakness, examples }
    }
}

/// A position that came up again is there once.
fn costliest_first(mut mistakes: Vec<Example>) -> Vec<Example> {
    mistakes.sort_by(|a, b| b.review.loss().total_cmp(&a.review.loss()));
    let mut seen = HashSet::new();
    mistakes.retain(|example| seen.insert(example.review.position().canonical()));
    mistakes
}

impl Report {
    /// Nothing that rests on fewer games is called a weakness.
    pub const ENOUGH_GAMES: usize = 10;

    /// The games of one player, which are those to review. The name matches as in a [`Query`](crate::records::Query).
    ///
    /// # Errors
    /// If the name fits nobody, or several people.
    pub fn games_of(player: &str, records: impl IntoIterator<Item = Record>) -> Result<Vec<Record>, ReportError> {
        let mut records = Vec::from_iter(records);
        let person = Person::find(player, records.iter())?;
        records.retain(|record| person.color_in(record).is_some());
        Ok(records)
    }

    /// Sums up games with their reviews. Those without the player are passed over.
    ///
    /// # Errors
    /// As for [`games_of`](Self::games_of).
    pub fn new<'a>(player: &str, games: impl IntoIterator<Item = (&'a Record, Review)>) -> Result<Report, ReportError> {
        let games = Vec::from_iter(games);
        let person = Person::find(player, games.iter().map(|&(record, _)| record))?;
        let (mut tallies, mut mistakes, mut game_count) = (BTreeMap::<Topic, Tally>::new(), Vec::new(), 0);
        for (record, review) in &games {
            let Some(color) = person.color_in(record) else { continue };
            game_count += 1;
            Topic::of_game(review).for_each(|topic| tallies.entry(topic).or_default().games.push([0.0; 2]));
            for mv in review.moves().iter().filter(|mv| !mv.is_decided()) {
                let example = (mv.color() == color && mv.grade() >= Grade::Mistake)
                    .then(|| Example { opponent: record.player(!color).map(Into::into), review: *mv });
                for topic in Topic::of_move(mv, review.opening()) {
                    let tally = tallies.entry(topic).or_default();
                    tally
                        .games
                        .last_mut()
                        .into_iter()
                        .for_each(|game| game[usize::from(mv.color() != color)] += mv.loss());
                    tally.mistakes.extend(example.clone());
                }
                mistakes.extend(example);
            }
        }
        let mut rows: Vec<Losses> = tallies.into_iter().map(|(topic, tally)| tally.row(topic)).collect();
        let weight = |row: &Losses| match row.topic {
            Topic::Stage(_) => (0, 0.0),
            Topic::Idea(_) => (1, -row.loss),
            Topic::Opening(_) => (2, -(row.games as f32)),
        };
        rows.sort_by(|a, b| weight(a).partial_cmp(&weight(b)).unwrap_or(core::cmp::Ordering::Equal));
        Ok(Report { player: person.0[0].clone(), game_count, rows, mistakes: costliest_first(mistakes) })
    }

    /// The player's name, as the games have it.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// How many games it rests on.
    pub const fn game_count(&self) -> usize {
        self.game_count
    }

    /// Whether that is enough to tell a weakness from chance.
    pub const fn has_enough_games(&self) -> bool {
        self.game_count >= Report::ENOUGH_GAMES
    }

    /// The stages in order, the ideas from the costliest, and the openings from the commonest.
    pub fn rows(&self) -> &[Losses] {
        &self.rows
    }

    /// The rows in which the player clearly loses more than their opponents, the widest gap first.
    pub fn weaknesses(&self) -> Vec<&Losses> {
        let mut rows: Vec<&Losses> = self.rows.iter().filter(|row| row.is_weakness).collect();
        rows.sort_by(|a, b| (b.loss - b.others_loss).total_cmp(&(a.loss - a.others_loss)));
        rows
    }

    /// The positions of the player's mistakes that are puzzles, the costliest first. Each takes a search.
    pub fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        let mut prover = Prover::new(Puzzle::PROVEN_FROM);
        let missed = move |Example { review, .. }: &Example| {
            prover.puzzle(review.position()).ok().filter(|puzzle| puzzle.solution()[0] != review.played())
        };
        self.mistakes.iter().filter_map(missed)
    }
}
