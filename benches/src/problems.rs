//! Files of positions with known answers.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use othello::records::Problem;

/// The problems of an OBF file, or so many from its start.
pub fn from_file(path: &Path, first: Option<usize>) -> Result<Vec<Problem>> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    let problems = text.lines().filter_map(|line| Problem::from_line(line).transpose());
    Ok(problems.take(first.unwrap_or(usize::MAX)).collect::<Result<_, _>>()?)
}
