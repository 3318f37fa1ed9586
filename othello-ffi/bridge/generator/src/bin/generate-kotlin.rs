//! Writes the Kotlin source for a build of the bridge.

use std::fs;

use anyhow::{Result, bail, ensure};
use uniffi_bindgen::bindings::{GenerateOptions, TargetLanguage, generate};

/// UniFFI makes an exception's message a list of its fields, and has no setting for it.
const LISTED_MESSAGE: &str = r#""fault=${ `fault` }""#;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [library, settings, folder] = &arguments[..] else { bail!("usage: generate-kotlin LIBRARY SETTINGS FOLDER") };
    generate(GenerateOptions {
        languages: vec![TargetLanguage::Kotlin],
        source: library.into(),
        config_override: Some(settings.into()),
        out_dir: folder.into(),
        ..GenerateOptions::default()
    })?;
    let path = format!("{folder}/othello/othello.kt");
    let source = fs::read_to_string(&path)?;
    ensure!(source.contains(LISTED_MESSAGE), "UniFFI writes an exception's message in another way");
    Ok(fs::write(path, source.replace(LISTED_MESSAGE, "fault.message"))?)
}
