//! What only JavaScript needs. Values cross as JSON, so that every result survives `JSON.stringify`.

mod forms;

use std::{sync::Arc, time::Duration};

pub(crate) use forms::Tags;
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
    fn new(code: JsValue, message: &str) -> JsError;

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
    serde_json::from_str(&encode(value)?).map_err(|error| refuse(name, &error))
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
        let (code, message) = error.parts();
        JsError::new(write(&code), message).into()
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

#[cfg(feature = "search")]
mod listeners {
    use super::*;
    use crate::search::{ReviewListener, ReviewProgress, SearchListener, SearchResult};

    struct Host;

    impl SearchListener for Host {
        fn on_progress(&self, result: SearchResult) {
            report(write(&result));
        }
    }

    impl ReviewListener for Host {
        fn on_progress(&self, progress: ReviewProgress) {
            report(write(&progress));
        }
    }

    impl Supplied for Option<Arc<dyn SearchListener>> {
        fn supply() -> Self {
            Some(Arc::new(Host))
        }
    }

    impl Supplied for Option<Arc<dyn ReviewListener>> {
        fn supply() -> Self {
            Some(Arc::new(Host))
        }
    }
}

#[cfg(feature = "play")]
mod play {
    use macros::export;

    use crate::{
        error::Result,
        values::{Color, Opponent, Position},
    };

    #[export]
    impl Position {
        /// Reads 64 of `X`, `O` and `-`, then the side to move. The default is the standard start.
        pub fn new(text: Option<Position>) -> Self {
            text.unwrap_or(engine::Position::START.into())
        }

        /// The side to move.
        pub fn turn(&self) -> Result<Color> {
            Ok(self.read()?.turn().into())
        }
    }

    /// Whether this opponent's first move waits for the weights: Strong, Master and the levels above 8 do.
    #[export]
    pub fn needs_weights(opponent: Opponent) -> bool {
        !opponent.read().is_available()
    }
}
