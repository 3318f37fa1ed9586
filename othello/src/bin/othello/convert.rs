//! `othello convert`

use std::{
    fs,
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use othello::records::{Format, Omissions, ReadErrorKind, Record, WriteError, Writer};

use crate::{
    input::{Input, InputOptions, count, locate_error, locate_record, tell_note},
    terminal::{printable_lines, tell},
};

const STDOUT: &str = "/dev/stdout";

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
    reading: InputOptions,
}

impl Arguments {
    fn inputs_and_output(&self) -> Result<(&[PathBuf], Option<&Path>)> {
        let (inputs, output) = match (&self.output, self.paths.split_last()) {
            (None, Some((last, inputs @ [_, ..]))) => {
                // `convert *.pgn` must not write over the last of them.
                let is_in_doubt = inputs.len() > 1 && last.is_file() && !is_same_file(last, Path::new(STDOUT));
                ensure!(
                    !is_in_doubt,
                    "{} could be an input or the output: name the output with --output",
                    last.display()
                );
                (inputs, Some(last))
            }
            (output, _) => (&self.paths[..], output.as_ref()),
        };
        Ok((inputs, output.map(PathBuf::as_path).filter(|output| *output != "-")))
    }
}

pub fn run(arguments: Arguments) -> Result<()> {
    let (inputs, output) = arguments.inputs_and_output()?;
    let format = match (arguments.to, output) {
        (Some(format), _) => format,
        (None, None) => Format::Transcript,
        (None, Some(output)) => Format::from_path(output)
            .with_context(|| format!("the extension of {} names no format: give one with --to", output.display()))?,
    };
    ensure!(format != Format::Json, WriteError::ReadOnly(format));
    let input = arguments.reading.open_all(inputs)?;
    refuse_input_as_output(&input, inputs, output)?;
    let mut conversion = Conversion { input, strict: arguments.strict, written: 0, errors: 0 };
    let omissions = match output {
        Some(output) => {
            conversion.save(output, format).with_context(|| format!("{} was not written", output.display()))?
        }
        None => conversion.print(format)?,
    };
    if !omissions.is_empty() {
        tell(format_args!("note: {format} does not keep {omissions}"));
    }
    let written = count(conversion.written, "record");
    ensure!(conversion.errors == 0, "{}; the other {written} converted", count(conversion.errors, "error"));
    if let Some(output) = output {
        tell(format_args!("{written} written to {}", output.display()));
    }
    Ok(())
}

/// `input` was opened from `arguments`, and no `output` stands for standard output.
pub fn refuse_input_as_output(input: &Input, arguments: &[PathBuf], output: Option<&Path>) -> Result<()> {
    let standard_input = arguments.iter().filter(|input| *input == "-").map(|_| Path::new("/dev/stdin"));
    for source in input.reader.paths().iter().map(PathBuf::as_path).chain(standard_input) {
        // Whatever is added to an input is read again, without end.
        for target in [output.unwrap_or(Path::new(STDOUT)), Path::new("/dev/stderr")] {
            ensure!(!is_same_file(source, target), "{} is the input: write to another file", source.display());
        }
    }
    Ok(())
}

struct Conversion {
    input: Input,
    strict: bool,
    written: u64,
    errors: u64,
}

impl Conversion {
    fn save(&mut self, output: &Path, format: Format) -> Result<Omissions> {
        Writer::save(output, format, |write| {
            self.each_record(write)?;
            let replaces =
                output.is_file() && !output.starts_with("/dev/fd") && !is_same_file(output, Path::new(STDOUT));
            ensure!(self.errors == 0 || !replaces, "an input with errors does not replace an existing file");
            Ok(())
        })
    }

    fn print(&mut self, format: Format) -> Result<Omissions> {
        let is_terminal = io::stdout().is_terminal();
        ensure!(format != Format::Wthor || !is_terminal, "WTHOR is binary: name a file to write");
        let (mut writer, mut out) = (Writer::new(format), BufWriter::new(io::stdout().lock()));
        self.each_record(&mut |record| {
            let written = writer.write(record);
            let bytes = writer.take_output();
            let bytes =
                if is_terminal { printable_lines(&String::from_utf8_lossy(&bytes)).into_bytes() } else { bytes };
            out.write_all(&bytes).map(|()| written)
        })?;
        if writer.names().players().chain(writer.names().tournaments()).any(|name| !name.is_empty()) {
            tell("note: WTHOR keeps names in files of their own, which are written only beside a named file");
        }
        let omissions = writer.omissions().clone();
        out.write_all(&writer.finish())?;
        out.flush()?;
        Ok(omissions)
    }

    fn each_record(&mut self, write: &mut dyn FnMut(&Record) -> io::Result<Result<(), WriteError>>) -> Result<()> {
        let Input { name, reader, .. } = &mut self.input;
        while let Some(item) = reader.next() {
            let fault = match item {
                Ok(record) => {
                    tell_note(name, reader, &record);
                    write(&record)?.err().map(|error| locate_record(name, reader, error))
                }
                Err(error) if matches!(error.kind(), ReadErrorKind::Io(_)) && error.file().is_none() => {
                    bail!("cannot read {name}: {error}")
                }
                Err(error) => Some(locate_error(name, &error)),
            };
            match fault {
                Some(fault) if self.strict => bail!(fault),
                Some(fault) => {
                    tell(fault);
                    self.errors += 1;
                }
                None => self.written += 1,
            }
        }
        ensure!(self.written > 0, "{name} holds no {}record", if self.errors > 0 { "usable " } else { "" });
        Ok(())
    }
}

#[cfg(unix)]
fn is_same_file(first: &Path, second: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    let identity = |path| fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| (file.dev(), file.ino()));
    identity(first).is_some_and(|first| Some(first) == identity(second))
}

#[cfg(not(unix))]
fn is_same_file(first: &Path, second: &Path) -> bool {
    fs::canonicalize(first).is_ok_and(|first| fs::canonicalize(second).is_ok_and(|second| first == second))
}
