//! `othello convert`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use othello::records::{Format, ReadErrorKind};

use crate::{
    input::{Input, InputOptions, count, locate_error, locate_record, tell_note},
    output::{Destination, Output, OutputOptions},
    terminal::tell,
};

#[derive(clap::Args)]
#[command(
    override_usage = "othello convert [OPTIONS] <INPUT> [OUTPUT]\n       othello convert [OPTIONS] <INPUT>... --output <OUTPUT>"
)]
pub struct Arguments {
    /// Files or folders of games or positions, - for standard input, or a transcript. Without
    /// --output, the last of several is the file to write
    #[arg(required = true, value_name = "INPUT")]
    paths: Vec<PathBuf>,
    /// The file to write, or - for standard output [default: standard output]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// The output's format: transcript, csv, wthor, ggf, pgn, sgf, edax-sgf or obf [default: by its extension]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Stop at the first bad record, and write no file
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    writing: OutputOptions,
    #[command(flatten)]
    reading: InputOptions,
}

impl Arguments {
    fn inputs_and_output(&self) -> (&[PathBuf], Option<&Path>) {
        match (&self.output, self.paths.split_last()) {
            (None, Some((last, inputs @ [_, ..]))) => (inputs, Some(last)),
            (output, _) => (&self.paths, output.as_deref()),
        }
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (inputs, output) = arguments.inputs_and_output();
    let mut destination = Destination::new(output, arguments.to, Format::Transcript, inputs)?;
    // A bare list of games or positions looks the same whoever wrote it.
    destination.is_in_doubt |= matches!(destination.format, Format::Transcript | Format::Obf);
    let input = arguments.reading.open_all(inputs)?;
    let mut output = arguments.writing.open(&destination, Some(&input), |record| Some(record.clone()))?;

    let errors = convert(input, &mut output, arguments.strict).map_err(|error| destination.not_written(error))?;
    let written = count(output.finish(errors == 0)?, "record");
    ensure!(errors == 0, "{}; the other {written} converted", count(errors, "error"));
    if let Some(path) = destination.path {
        tell(format_args!("{written} written to {}", path.display()));
    }
    Ok(())
}

/// Returns how many records were bad.
fn convert(Input { name, mut reader, .. }: Input, output: &mut Output<'_>, is_strict: bool) -> Result<u64> {
    let mut errors = 0;
    while let Some(item) = reader.next() {
        let fault = match item {
            Ok(record) => {
                tell_note(&name, &reader, &record);
                output.write(&record)?.err().map(|error| locate_record(&name, &reader, error))
            }
            Err(error) if matches!(error.kind(), ReadErrorKind::Io(_)) && error.file().is_none() => {
                bail!("cannot read {name}: {error}")
            }
            Err(error) => Some(locate_error(&name, &error)),
        };
        if let Some(fault) = fault {
            ensure!(!is_strict, fault);
            tell(fault);
            errors += 1;
        }
    }
    ensure!(output.written() > 0, "{name} holds no {}record", if errors > 0 { "usable " } else { "" });
    Ok(errors)
}
