//! What only Kotlin gets: files, threads, and text for the values that are strings in JavaScript.

mod files;
mod texts;
mod threads;

use crate::values::{Day, Seed, TimeSpan};

// uniffi.toml names their types in Kotlin.
uniffi::custom_newtype!(Day, String);
uniffi::custom_newtype!(Seed, i64);
uniffi::custom_newtype!(TimeSpan, f64);

/// The instructions that the engine uses on this processor, such as `avx2`.
#[macros::export]
pub fn kernel() -> String {
    engine::Kernel::active().to_string()
}

/// The library's release, such as `0.1.0`.
#[macros::export]
pub fn version() -> String {
    let manifest = include_str!("../../../../Cargo.toml");
    manifest.lines().find_map(|line| line.strip_prefix("version = ")).unwrap_or_default().trim_matches('"').into()
}
