//! Writes the Kotlin source for a build of the bridge.

use anyhow::{Result, bail};
use uniffi_bindgen::bindings::{GenerateOptions, TargetLanguage, generate};

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [library, settings, folder] = &arguments[..] else { bail!("usage: generate-kotlin LIBRARY SETTINGS FOLDER") };
    generate(GenerateOptions {
        languages: vec![TargetLanguage::Kotlin],
        source: library.into(),
        config_override: Some(settings.into()),
        out_dir: folder.into(),
        ..GenerateOptions::default()
    })
}
