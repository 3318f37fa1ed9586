//! What only JavaScript needs. Values cross as JSON, so that every result survives `JSON.stringify`.

mod forms;
#[cfg(feature = "search")]
mod listeners;
#[cfg(feature = "play")]
mod play;

use std::{sync::Arc, time::Duration};

pub(crate) use forms::{Deal, Tags};
#[cfg(feature = "search")]
pub(crate) use listeners::Checkpoints;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;

use crate::{
    control::Canceller,
    error::{OthelloError, invalid},
};

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = OthelloError)]
    type JsError;
    #[wasm_bindgen(constructor, js_class = OthelloError)]
    fn new(fault: JsValue) -> JsError;

    #[wasm_bindgen(catch)]
    fn encode(value: &JsValue) -> Result<String, JsValue>;
    pub(crate) fn report(progress: JsValue);
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

pub(crate) fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

pub(crate) fn read<T: DeserializeOwned>(name: &str, value: &JsValue) -> Result<T, JsValue> {
    let text = encode(value)?;
    let mut input = serde_json::Deserializer::from_str(&text);
    // Variations nest deeper than serde_json allows, and `encode` has checked the depth.
    input.disable_recursion_limit();
    T::deserialize(&mut input).map_err(|error| refuse(name, &error))
}

fn refuse(name: &str, error: &serde_json::Error) -> JsValue {
    // The caller never saw the JSON, so a place in it would only mislead.
    let (message, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    invalid(format!("{name}: {}", message.strip_suffix(&place).unwrap_or(&message))).into()
}

pub(crate) fn write(value: &impl Serialize) -> JsValue {
    parse(&serde_json::to_string(value).unwrap_throw())
}

impl From<OthelloError> for JsValue {
    fn from(error: OthelloError) -> JsValue {
        JsError::new(write(error.as_fault())).into()
    }
}

/// A parameter that Kotlin's caller passes and JavaScript's does not see.
pub(crate) trait Supplied {
    fn supply() -> Self;
}

/// JavaScript cancels by ending the worker.
impl Supplied for Option<Arc<Canceller>> {
    fn supply() -> Self {
        None
    }
}
