//! The engine as JavaScript and Kotlin see it. The comments on exported items become those languages' documentation.
//!
//! A WebAssembly build is for JavaScript and has one part, chosen by a feature. Any other is for Kotlin and has them all.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "no part uses every shared value"))]
// The engine's enums may grow. This finds a variant that a conversion's last arm would swallow.
#![warn(clippy::wildcard_enum_match_arm)]

#[cfg(feature = "book")]
mod book;
mod control;
mod error;
#[cfg(target_family = "wasm")]
mod js;
#[cfg(not(target_family = "wasm"))]
mod kotlin;
#[cfg(feature = "play")]
mod play;
#[cfg(any(feature = "records", feature = "search"))]
mod puzzles;
#[cfg(feature = "records")]
mod records;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "text")]
mod text;
mod values;
#[cfg(any(feature = "search", feature = "text"))]
mod verdicts;

#[cfg(not(target_family = "wasm"))]
uniffi::setup_scaffolding!("othello");
