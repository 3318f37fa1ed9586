//! `othello convert`

use std::{
    fs,
    io::{self, BufWriter, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use othello::records::{Format, Omissions, ReadErrorKind, Record, WriteError, Writer};

use crate::input::{Input, InputOptions, count};

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of games or positions, - for standard input, or a transcript
    input: PathBuf,
    /// The file to write [default: standard output]
    output: Option<PathBuf>,
    /// The output's format: transcript, csv, wthor, ggf, pgn, sgf or obf [default: by its extension]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Stop at the first bad record, and write no file
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    reading: InputOptions,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let output = arguments.output.as_deref().filter(|output| *output != "-");
    let format = match (arguments.to, output) {
        (Some(format), _) => format,
        (None, None) => Format::Transcript,
        (None, Some(output)) => Format::from_path(output)
            .with_context(|| format!("the extension of {} names no format: give one with --to", output.display()))?,
    };
    let input = arguments.reading.open(&arguments.input)?;
    let mut conversion = Conversion { input, strict: arguments.strict, written: 0, errors: 0 };
    let omissions = match output {
        Some(output) => {
            let source = if arguments.input == Path::new("-") { Path::new("/dev/stdin") } else { &arguments.input };
            ensure!(!is_same_file(source, output), "{} is the input: write to another file", output.display());
            conversion.save(output, format).with_context(|| format!("{} was not written", output.display()))?
        }
        None => conversion.print(format)?,
    };
    if !omissions.is_empty() {
        eprintln!("note: {format} does not keep {omissions}");
    }
    let written = count(conversion.written, "record");
    ensure!(conversion.errors == 0, "{}; the other {written} converted", count(conversion.errors, "error"));
    if let Some(output) = output {
        eprintln!("{written} written to {}", output.display());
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
            ensure!(self.errors == 0 || !output.is_file(), "an input with errors does not replace an existing file");
            Ok(())
        })
    }

    fn print(&mut self, format: Format) -> Result<Omissions> {
        ensure!(format != Format::Wthor || !io::stdout().is_terminal(), "WTHOR is binary: name a file to write");
        let (mut writer, mut out) = (Writer::new(format), BufWriter::new(io::stdout().lock()));
        self.each_record(&mut |record| {
            let written = writer.write(record);
            out.write_all(&writer.take_output()).map(|()| written)
        })?;
        if writer.names().players().chain(writer.names().tournaments()).any(|name| !name.is_empty()) {
            eprintln!("note: WTHOR keeps names in files of their own, which are written only beside a named file");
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
                Ok(record) => write(&record)?.err().map(|error| format!("record {}: {error}", reader.record_number())),
                Err(error) if matches!(error.kind(), ReadErrorKind::Io(_)) => bail!("cannot read {name}: {error}"),
                Err(error) => Some(error.to_string()),
            };
            match fault {
                Some(fault) if self.strict => bail!("{name}: {fault}"),
                Some(fault) => {
                    eprintln!("{name}: {fault}");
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
