//! The values that JSON has as one string or number.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Move, Opponent, Position, Seed, TimeSpan};

/// JavaScript's values are what its programs type, such as a level's number. Kotlin's are the JSON of every language.
const IS_FOR_JAVASCRIPT: bool = cfg!(target_family = "wasm");
/// JavaScript rounds larger whole numbers.
const LARGEST_EXACT_NUMBER: u64 = (1 << 53) - 1;

/// For the JSON of releases that stated no error.
pub(crate) fn unknown_error() -> f64 {
    64.0
}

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
    ($ours:ty, $parse:expr, $expected:literal, $from_number:expr) => {
        impl<'de> Deserialize<'de> for $ours {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let from_text = |text: &str| $parse(text).map(Self::from).map_err(|why| why.to_string());
                deserializer.deserialize_any(Scalar { expected: $expected, from_text, from_number: $from_number })
            }
        }
    };
}

read_as_scalar!(Move, str::parse::<engine::Move>, "a move such as \"f5\" or \"pass\"", |_| None);
read_as_scalar!(Position, engine::Position::reached_by, "a position, its text or a transcript", |_| None);
read_as_scalar!(Seed, str::parse::<u64>, "a seed: a whole number from 0 to 2^53 - 1, or a bigint", |seed| {
    (seed <= LARGEST_EXACT_NUMBER).then(|| seed.into())
});
read_as_scalar!(
    Opponent,
    str::parse::<engine::Opponent>,
    "a tier such as \"club\", or a level from 1 to 20",
    |number| {
        let level = engine::Level::new(number.try_into().ok()?).ok()?;
        Some(engine::Opponent::Level(level).into())
    }
);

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
            seed @ ..=LARGEST_EXACT_NUMBER if IS_FOR_JAVASCRIPT => serializer.serialize_u64(seed),
            seed => serializer.collect_str(&seed),
        }
    }
}

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if IS_FOR_JAVASCRIPT && let engine::Opponent::Level(level) = self.read() {
            return serializer.serialize_u32(level.number());
        }
        serializer.serialize_str(&self.read().to_string().to_ascii_lowercase())
    }
}

impl Serialize for TimeSpan {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if IS_FOR_JAVASCRIPT {
            serializer.serialize_f64(self.0)
        } else {
            serializer.serialize_i64(self.0.round() as i64)
        }
    }
}
