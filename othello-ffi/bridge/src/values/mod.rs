//! The values that more than one part uses.

mod json;
mod moves;
mod opponent;
mod position;
mod record;
mod scalars;

pub(crate) use json::unknown_error;
pub(crate) use moves::{Color, Move, list, squares};
pub(crate) use opponent::Opponent;
pub(crate) use position::{Outcome, Position};
pub(crate) use record::GameRecord;
#[cfg(target_family = "wasm")]
pub(crate) use record::Tag;
pub(crate) use scalars::{Day, Seed, TimeSpan, within};

/// Converts an enum to and from the engine's, which has the same variants.
macro_rules! mirror {
    ($ours:ident = $theirs:ty: $($variant:ident),+) => {
        impl From<$ours> for $theirs {
            fn from(value: $ours) -> Self {
                match value {
                    $($ours::$variant => Self::$variant,)+
                }
            }
        }

        impl From<$theirs> for $ours {
            fn from(value: $theirs) -> Self {
                type Theirs = $theirs;
                #[allow(unreachable_patterns, reason = "only some of the engine's enums may grow")]
                match value {
                    $(Theirs::$variant => Self::$variant,)+
                    _ => unreachable!("the bridge lacks a variant of {}", stringify!($ours)),
                }
            }
        }
    };
}
pub(crate) use mirror;
