//! The values other than text that a server takes in. They come back checked.

use core::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Answer, Game, Level, LevelError, Move, Opponent, Position, Request, Verdict};

/// No game has more moves and passes.
const MOST_MOVES: usize = 128;
/// JavaScript rounds larger whole numbers.
const LARGEST_EXACT_NUMBER: u64 = (1 << 53) - 1;

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        i64::from(self.number()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        let number = i64::deserialize(deserializer)?;
        u32::try_from(number).map_err(|_| LevelError).and_then(Level::new).map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Verdict", rename_all = "snake_case")]
enum VerdictForm {
    Win,
    Draw,
    Loss,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        VerdictForm::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Verdict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Verdict, D::Error> {
        VerdictForm::deserialize(deserializer)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a game with its start and moves", deny_unknown_fields)]
struct GameForm {
    #[serde(default)]
    start: Position,
    moves: ArrayVec<Move, MOST_MOVES>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        GameForm { start: self.start(), moves: self.moves().iter().copied().collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let GameForm { start, moves } = GameForm::deserialize(deserializer)?;
        let mut game = Game::from_position(start);
        for (number, mv) in (1..).zip(moves) {
            game.play_after_any_pass(mv)
                .map_err(|illegal| de::Error::custom(format_args!("move {number}: {illegal}")))?;
        }
        Ok(game)
    }
}

/// Written as a string, since JavaScript would round a large number and so change the moves.
struct Seed(u64);

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        // Only a format that describes itself can offer a number in place of the string.
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(SeedVisitor),
            false => deserializer.deserialize_str(SeedVisitor),
        }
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

impl Serialize for Request {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RequestForm { position: self.position(), opponent: self.opponent(), seed: Seed(self.seed()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Request, D::Error> {
        let RequestForm { position, opponent, seed } = RequestForm::deserialize(deserializer)?;
        Ok(Request::with_opponent(position, opponent, seed.0))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Answer", expecting = "an answer with its request and move", deny_unknown_fields)]
struct AnswerForm {
    request: Request,
    r#move: Move,
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        AnswerForm { request: self.request(), r#move: self.chosen_move() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Answer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Answer, D::Error> {
        let AnswerForm { request, r#move } = AnswerForm::deserialize(deserializer)?;
        request.position().play(r#move).map_err(de::Error::custom)?;
        Ok(Answer::new(request, r#move))
    }
}
