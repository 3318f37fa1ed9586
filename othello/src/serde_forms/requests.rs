//! Games, opponents, requests and answers: what a server takes in.

use core::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Answer, Game, Level, LevelError, Move, Opponent, Position, Request, Verdict};

/// No game has more moves and passes.
const MOST_MOVES: usize = 128;
/// JavaScript rounds larger whole numbers.
const LARGEST_EXACT_NUMBER: u64 = (1 << 53) - 1;

pub(super) type Moves = ArrayVec<Move, MOST_MOVES>;

serde_as_name!(Verdict: Win, Draw, Loss);
serde_as!(Level: i64, |level| i64::from(level.number()), |number| level(number));

fn level(number: i64) -> Result<Level, LevelError> {
    u32::try_from(number).map_err(|_| LevelError).and_then(Level::new)
}

/// An opponent is read from a level's bare number too.
impl<'de> Deserialize<'de> for Opponent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Opponent, D::Error> {
        text_or_number(deserializer, OpponentVisitor)
    }
}

/// Only a format that describes itself can offer a number in place of a string.
fn text_or_number<'de, D: Deserializer<'de>, V: de::Visitor<'de>>(input: D, visitor: V) -> Result<V::Value, D::Error> {
    if input.is_human_readable() { input.deserialize_any(visitor) } else { input.deserialize_str(visitor) }
}

struct OpponentVisitor;

impl de::Visitor<'_> for OpponentVisitor {
    type Value = Opponent;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a tier or a level, such as \"club\" or \"level 7\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Opponent, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Opponent, E> {
        level(number.cast_signed()).map(Opponent::Level).map_err(E::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game with its start and moves", deny_unknown_fields)]
struct GameForm {
    #[serde(default)]
    start: Position,
    moves: Moves,
}

serde_as!(
    Game: GameForm,
    |game| GameForm { start: game.start(), moves: game.moves().iter().copied().collect() },
    |form| replay(form.start, &form.moves)
);

/// Plays the moves, with or without their passes.
pub(super) fn replay(start: Position, moves: &[Move]) -> Result<Game, impl fmt::Display + use<>> {
    let mut game = Game::from_position(start);
    for &mv in moves {
        let number = 1 + start.empty_mask().count() - game.position().empty_mask().count();
        if let Err(illegal) = game.play_after_any_pass(mv) {
            return Err(fmt::from_fn(move |f| write!(f, "move {number}: {illegal}")));
        }
    }
    Ok(game)
}

/// Written as a string, since JavaScript would round a large number and so change the moves.
pub(super) struct Seed(pub(super) u64);

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        text_or_number(deserializer, SeedVisitor)
    }
}

struct SeedVisitor;

impl de::Visitor<'_> for SeedVisitor {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a seed: a string of digits below 2^64, or a whole number below 2^53")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Seed, E> {
        text.parse().map(Seed).map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }

    fn visit_u64<E: de::Error>(self, seed: u64) -> Result<Seed, E> {
        let is_exact = seed <= LARGEST_EXACT_NUMBER;
        is_exact.then_some(Seed(seed)).ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(seed), &self))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Request", expecting = "a request with its position, opponent and seed", deny_unknown_fields)]
struct RequestForm {
    position: Position,
    opponent: Opponent,
    seed: Seed,
}

serde_as!(
    Request: RequestForm,
    |request| RequestForm { position: request.position(), opponent: request.opponent(), seed: Seed(request.seed()) },
    |form| Ok::<_, &str>(Request::with_opponent(form.position, form.opponent, form.seed.0))
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Answer", expecting = "an answer with its request and move", deny_unknown_fields)]
struct AnswerForm {
    request: Request,
    r#move: Move,
}

serde_as!(
    Answer: AnswerForm,
    |answer| AnswerForm { request: answer.request(), r#move: answer.chosen_move() },
    |form| form.request.position().play(form.r#move).map(|_| Answer::new(form.request, form.r#move))
);
