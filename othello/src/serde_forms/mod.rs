//! The forms that serde gives the crate's values, as docs/json.md describes them.

mod inputs;
mod outputs;
mod text;
