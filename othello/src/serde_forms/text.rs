//! Values that serde sees as one string. Their parsers check them, and a save keeps its version.

use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Color, Date, Match, Move, Opening, Opponent, Position, Square, Streak, Tier};

struct TextVisitor<T>(&'static str, PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

/// Displays a value in lower case.
struct Lower<T>(T);

impl<T: fmt::Display> fmt::Display for Lower<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = arrayvec::ArrayString::<16>::new();
        fmt::Write::write_fmt(&mut name, format_args!("{}", self.0))?;
        name.make_ascii_lowercase();
        f.write_str(&name)
    }
}

macro_rules! serde_as_text {
    ($value:ident, $expecting:literal $(, $shown:ident)?) => {
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&$($shown)?(self))
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$value, D::Error> {
                deserializer.deserialize_str(TextVisitor($expecting, PhantomData))
            }
        }
    };
}

serde_as_text!(Match, "a saved match");
serde_as_text!(Streak, "a saved streak");
serde_as_text!(Date, "a date as YYYY-MM-DD");
serde_as_text!(Position, "a position as 64 of X, O and -, then the side to move");
serde_as_text!(Move, "a move such as \"f5\" or \"pass\"");
serde_as_text!(Square, "a square such as \"f5\"");
serde_as_text!(Color, "\"black\" or \"white\"");
serde_as_text!(Tier, "a tier such as \"club\"", Lower);
serde_as_text!(Opening, "the name of an opening, such as \"Tiger\"");

impl Serialize for Opponent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&Lower(self))
    }
}
