//! Where a command's records go.

use std::{
    env,
    io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Error, Result, anyhow, ensure};
use othello::records::{Format, Record, RecordFile, Replace, WriteError, Writer};
use same_file::Handle;

use crate::{
    input::Input,
    terminal::{printable_lines, tell},
};

#[derive(clap::Args)]
pub struct OutputOptions {
    /// Replace the output file even if it holds other games, or the input has errors
    #[arg(long)]
    force: bool,
}

pub struct Destination<'a> {
    /// `None` for standard output.
    pub path: Option<&'a Path>,
    pub format: Format,
    /// Whether a file that is there may not have been meant as the output.
    pub is_in_doubt: bool,
    inputs: &'a [PathBuf],
}

impl<'a> Destination<'a> {
    /// Without `format`, a file goes by its extension, and standard output gets `usual`.
    pub fn new(path: Option<&'a Path>, format: Option<Format>, usual: Format, inputs: &'a [PathBuf]) -> Result<Self> {
        let path = path.filter(|path| *path != "-");
        let format = match (format, path) {
            (Some(format), _) => format,
            (None, None) => usual,
            (None, Some(path)) => Format::from_path(path)
                .with_context(|| format!("the extension of {} names no format: give one with --to", path.display()))?,
        };
        ensure!(format != Format::Json, WriteError::ReadOnly(format));
        Ok(Destination { path, format, is_in_doubt: path.is_some_and(|path| could_be_glob(path, inputs)), inputs })
    }

    /// Adds to an error that the file is as it was.
    pub fn not_written(&self, error: Error) -> Error {
        match self.path {
            Some(path) => error.context(format!("{} was not written", path.display())),
            None => error,
        }
    }

    /// Adds the way out to a refusal to replace the file.
    fn refused(&self, error: io::Error) -> Error {
        let is_refusal = error.kind() == ErrorKind::AlreadyExists;
        self.not_written(match self.path.filter(|_| is_refusal) {
            Some(path) if could_be_glob(path, self.inputs) => {
                let flag = if env::args_os().any(|word| word == "--annotate") { "--annotate" } else { "--output" };
                anyhow!("{error}. If it is an input, name another file after {flag}; --force replaces it")
            }
            Some(_) => anyhow!("{error}. Name another file, or replace it with --force"),
            None => error.into(),
        })
    }
}

/// Whether the shell may have made the output and an input from one pattern, as in `convert *.pgn`
/// or `--annotate *.pgn`. Its words then stand side by side.
fn could_be_glob(output: &Path, inputs: &[PathBuf]) -> bool {
    let words: Vec<PathBuf> = env::args_os().map(PathBuf::from).collect();
    let is_input = |word: &PathBuf| inputs.contains(word) && word.exists();
    words.windows(2).any(|pair| {
        let is_alike = inputs.len() > 1 || pair[0].extension() == pair[1].extension();
        pair[0] == output && is_input(&pair[1]) || pair[1] == output && is_input(&pair[0]) && is_alike
    })
}

impl OutputOptions {
    /// `original` tells the command's own records, as in [`Replace::EarlierOutput`].
    pub fn open<'a>(
        &self,
        destination: &'a Destination<'a>,
        input: Option<&Input>,
        original: fn(&Record) -> Option<Record>,
    ) -> Result<Output<'a>> {
        let &Destination { path, format, is_in_doubt, inputs } = destination;
        input.map_or(Ok(()), |input| refuse_input_as_output(input, inputs, path))?;
        let sink = if let Some(path) = path {
            let replace = if self.force { Replace::Anything } else { Replace::EarlierOutput { original, is_in_doubt } };
            Sink::File(RecordFile::create(path, format, replace).map_err(|error| destination.refused(error))?.into())
        } else {
            let is_terminal = io::stdout().is_terminal();
            ensure!(format != Format::Wthor || !is_terminal, "WTHOR is binary: name a file to write");
            Sink::Stdout { writer: Writer::new(format).into(), out: BufWriter::new(io::stdout()), is_terminal }
        };
        Ok(Output { destination, sink, written: 0 })
    }
}

pub struct Output<'a> {
    destination: &'a Destination<'a>,
    sink: Sink,
    written: u64,
}

enum Sink {
    File(Box<RecordFile>),
    Stdout { writer: Box<Writer>, out: BufWriter<Stdout>, is_terminal: bool },
}

impl Output<'_> {
    /// After the inner error, more records may follow.
    pub fn write(&mut self, record: &Record) -> io::Result<Result<(), WriteError>> {
        let added = match &mut self.sink {
            Sink::File(file) => file.write(record)?,
            Sink::Stdout { writer, out, is_terminal } => {
                let (added, mut bytes) = (writer.write(record), writer.take_output());
                if *is_terminal {
                    bytes = printable_lines(&String::from_utf8_lossy(&bytes)).into_bytes();
                }
                out.write_all(&bytes).map(|()| added)?
            }
        };
        self.written += u64::from(added.is_ok());
        Ok(added)
    }

    /// Shows what is printed so far, for records that take long to make.
    pub fn flush(&mut self) -> io::Result<()> {
        if let Sink::Stdout { out, .. } = &mut self.sink { out.flush() } else { Ok(()) }
    }

    pub fn written(&self) -> u64 {
        self.written
    }

    /// Tells what the format did not keep, and returns how many records were written.
    pub fn finish(self, is_complete: bool) -> Result<u64> {
        let omissions = match self.sink {
            Sink::File(file) => file.finish(is_complete).map_err(|error| self.destination.refused(error))?,
            Sink::Stdout { writer, mut out, .. } => {
                if writer.names().players().chain(writer.names().tournaments()).any(|name| !name.is_empty()) {
                    tell("note: WTHOR keeps names in files of their own, which are written only beside a named file");
                }
                let omissions = writer.omissions().clone();
                out.write_all(&writer.finish())?;
                out.flush().map(|()| omissions)?
            }
        };
        if !omissions.is_empty() {
            tell(format_args!("note: {} does not keep {omissions}", self.destination.format));
        }
        Ok(self.written)
    }
}

/// `input` was opened from `arguments`. Whatever is printed to an input would be read again, without end.
pub fn refuse_input_as_output(input: &Input, arguments: &[PathBuf], output: Option<&Path>) -> Result<()> {
    let regular = |handle: io::Result<Handle>| {
        handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|file| file.is_file()))
    };
    // Opening a pipe would wait for its other end.
    let at = |path: &Path| path.is_file().then(|| Handle::from_path(path)).and_then(regular);
    let targets = [output.and_then(at), regular(Handle::stdout()), regular(Handle::stderr())];
    let files = input.reader.paths().iter().map(|path| (path, at(path)));
    let piped = arguments.iter().filter(|path| *path == "-").map(|path| (path, regular(Handle::stdin())));
    for (path, source) in files.chain(piped) {
        ensure!(
            source.is_none() || !targets.contains(&source),
            "{} is the input: write to another file",
            path.display()
        );
    }
    Ok(())
}
