//! The forms that serde gives the crate's values, as docs/json.md describes them.

mod inputs;
mod outputs;
#[cfg(feature = "alloc")]
mod reviews;
mod text;
