//! Other weights and parameters for a searcher. Only a build with the `tuning` feature can set them.

use anyhow::Result;
use othello::Searcher;
#[cfg(feature = "tuning")]
use {
    anyhow::Context,
    othello::training::{PARAMETERS, Weights, set_weights},
    std::{collections::HashMap, sync::atomic::Ordering::Relaxed},
};

/// What differs from the default search.
#[derive(Default)]
pub struct Tuning {
    #[cfg(feature = "tuning")]
    weights: Option<Weights>,
    #[cfg(feature = "tuning")]
    parameters: HashMap<&'static str, i32>,
}

#[cfg(feature = "tuning")]
impl Tuning {
    /// Takes `weights` and a path, or a parameter's name and its value.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if name == "weights" {
            let file = std::fs::read(value).with_context(|| format!("cannot read {value}"))?;
            self.weights = Some(Weights::from_bytes(&file).with_context(|| format!("{value} has the wrong size"))?);
            return Ok(());
        }
        let known = PARAMETERS.iter().find(|(known, ..)| *known == name);
        let (name, ..) = known.with_context(|| format!("{name:?} is neither a limit nor a parameter of the search"))?;
        self.parameters.insert(name, value.parse().with_context(|| format!("{name} needs a whole number"))?);
        Ok(())
    }

    /// The parameters are the whole process's, so this goes before each search.
    pub fn apply(&mut self, searcher: &mut Searcher) {
        for (name, setting, default) in PARAMETERS {
            setting.store(*self.parameters.get(name).unwrap_or(default), Relaxed);
        }
        if let Some(weights) = self.weights.take() {
            set_weights(searcher, Some(weights));
        }
    }
}

#[cfg(not(feature = "tuning"))]
impl Tuning {
    /// Refuses every setting.
    pub fn set(&mut self, name: &str, _value: &str) -> Result<()> {
        anyhow::bail!("{name:?} is not a limit; weights and the search's parameters need `--features tuning`")
    }

    /// There is nothing to apply.
    pub fn apply(&mut self, _searcher: &mut Searcher) {}
}
