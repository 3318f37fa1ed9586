//! The values whose form in JavaScript is not that of their fields.

use std::{fmt, ops::Deref};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::values::{Move, Opponent, Position, Seed, Tag};

#[wasm_bindgen(typescript_custom_section)]
const _: &str = r#"
/** A square from "a1" to "h8", or "pass". */
export type Move = string;
/** A `Position`, or its text: 64 of `X`, `O` and `-`, a space and the side to move. */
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

/// JavaScript rounds larger whole numbers.
const LARGEST_EXACT_NUMBER: u64 = (1 << 53) - 1;

/// Reads a string, and a whole number too if there is a reader for one.
struct Scalar<T> {
    expected: &'static str,
    from_text: fn(&str) -> Result<T, String>,
    from_number: fn(u64) -> Option<T>,
}

impl<T> de::Visitor<'_> for Scalar<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expected)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.from_text)(text).map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        (self.from_number)(number).ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }
}

macro_rules! read_as_scalar {
    ($ours:ty = $theirs:ty, $expected:literal, $from_number:expr) => {
        impl<'de> Deserialize<'de> for $ours {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from_text = |text: &str| text.parse::<$theirs>().map(Self::from).map_err(|why| why.to_string());
                deserializer.deserialize_any(Scalar { expected: $expected, from_text, from_number: $from_number })
            }
        }
    };
}

read_as_scalar!(Move = engine::Move, "a move such as \"f5\" or \"pass\"", |_| None);
read_as_scalar!(Position = engine::Position, "a position or its text", |_| None);
read_as_scalar!(Seed = u64, "a seed: a whole number from 0 to 2^53 - 1, or a bigint", |seed| {
    (seed <= LARGEST_EXACT_NUMBER).then(|| seed.into())
});
read_as_scalar!(Opponent = engine::Opponent, "a tier such as \"club\", or a level from 1 to 20", |number| {
    let level = engine::Level::new(number.try_into().ok()?).ok()?;
    Some(engine::Opponent::Level(level).into())
});

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.read())
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.read() {
            seed @ ..=LARGEST_EXACT_NUMBER => serializer.serialize_u64(seed),
            seed => serializer.collect_str(&seed),
        }
    }
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let engine::Opponent::Level(level) = self.read() {
            return serializer.serialize_u32(level.number());
        }
        serializer.serialize_str(&self.read().to_string().to_ascii_lowercase())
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
