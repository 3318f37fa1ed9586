//! The values whose form in JavaScript is not that of their fields.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::values::{GameRecord, Seed, Tag};

#[wasm_bindgen(typescript_custom_section)]
const _: &str = r#"
/** A square from "a1" to "h8", or "pass". */
export type Move = string;
/** A `Position`, its text (64 of `X`, `O` and `-`, a space and the side to move), or a transcript. */
export type PositionLike = string | { toJSON(): string };
/** One of the five named strengths. */
export type Tier = "beginner" | "casual" | "club" | "strong" | "master";
/** A tier, or a level from 1 to 20. */
export type Opponent = Tier | number;
/** A whole number below 2^64. From 2^53 on it is a string of digits, or as an argument also a bigint. */
export type Seed = number | string | bigint;
/** A date in UTC, such as "2027-01-31". */
export type Day = string;
/** Milliseconds. */
export type TimeSpan = number;
/** Values by their names, such as `Event` and `Date`. */
export type Tags = Record<string, string>;
"#;

/// Whether a match begins with dealt moves, or the seed that deals them.
#[derive(Deserialize)]
#[serde(untagged, expecting = "deal must be true, false or a seed")]
pub enum Deal {
    Whether(bool),
    By(Seed),
}

impl Deal {
    pub(crate) fn seed(self, of_match: Seed) -> Option<Seed> {
        match self {
            Deal::Whether(is_dealt) => is_dealt.then_some(of_match),
            Deal::By(seed) => Some(seed),
        }
    }
}

/// A game's text, or its start and moves.
pub enum GameLike {
    Text(String),
    Moves(Box<GameRecord>),
}

struct GameVisitor;

impl<'de> de::Visitor<'de> for GameVisitor {
    type Value = GameLike;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a transcript, or an object with the start and the moves")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<GameLike, E> {
        Ok(GameLike::Text(text.into()))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, entries: A) -> Result<GameLike, A::Error> {
        Deserialize::deserialize(de::value::MapAccessDeserializer::new(entries)).map(GameLike::Moves)
    }
}

impl<'de> Deserialize<'de> for GameLike {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<GameLike, D::Error> {
        deserializer.deserialize_any(GameVisitor)
    }
}

/// An object, whose keys keep their order.
#[derive(Default)]
pub struct Tags(Vec<Tag>);

impl FromIterator<Tag> for Tags {
    fn from_iter<I: IntoIterator<Item = Tag>>(tags: I) -> Tags {
        Tags(tags.into_iter().collect())
    }
}

impl Deref for Tags {
    type Target = [Tag];

    fn deref(&self) -> &[Tag] {
        &self.0
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter().map(|tag| (&tag.name, &tag.value)))
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tags, D::Error> {
        deserializer.deserialize_map(Tags::default())
    }
}

impl<'de> de::Visitor<'de> for Tags {
    type Value = Tags;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of strings")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut entries: A) -> Result<Tags, A::Error> {
        while let Some((name, value)) = entries.next_entry()? {
            self.0.push(Tag { name, value });
        }
        Ok(self)
    }
}
