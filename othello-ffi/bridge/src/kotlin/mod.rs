//! What only Kotlin gets: files, threads, JSON, and text for the values that are strings in JavaScript.

mod files;
mod json;
mod texts;
mod threads;

use crate::{
    error::{Fault, OthelloError},
    values::{Day, Seed, TimeSpan},
};

// uniffi.toml names their types in Kotlin.
uniffi::custom_newtype!(Day, String);
uniffi::custom_newtype!(Seed, i64);
uniffi::custom_newtype!(TimeSpan, f64);

#[uniffi::export]
impl OthelloError {
    /// The code, and the fields that say where.
    pub fn details(&self) -> Fault {
        self.as_fault().clone()
    }
}

/// The instructions that the engine uses on this processor, such as `avx2`.
#[macros::export]
pub fn kernel() -> String {
    engine::Kernel::active().to_string()
}

/// The library's release, such as `0.2.0`.
#[macros::export]
pub fn version() -> String {
    let manifest = include_str!("../../../../Cargo.toml");
    manifest.lines().find_map(|line| line.strip_prefix("version = ")).unwrap_or_default().trim_matches('"').into()
}
