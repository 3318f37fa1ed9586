use core::{fmt, str::FromStr};

/// A file format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Format {
    /// One game a line, such as `f5d6c3`.
    Transcript,
    /// A table with a column of transcripts.
    Csv,
    /// The binary files of the French federation's database.
    Wthor,
    /// The format of the GGS server and of NBoard.
    Ggf,
    /// Tags and numbered moves, as in chess.
    Pgn,
    /// Smart Game Format, with `GM[2]`.
    Sgf,
    /// One position a line, with the scores of its moves.
    Obf,
    /// The games of Othello Quest. It is only read, and needs the `json` feature.
    Json,
    /// SGF with squares written as `f5`, the only form that Edax loads. It is read as [`Sgf`](Self::Sgf).
    EdaxSgf,
}

impl Format {
    /// Every format that is both recognised and written.
    pub const ALL: &[Format] =
        &[Format::Transcript, Format::Csv, Format::Wthor, Format::Ggf, Format::Pgn, Format::Sgf, Format::Obf];

    /// The name in lower case, such as `wthor`.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Transcript => "transcript",
            Format::Wthor => "wthor",
            Format::EdaxSgf => "edax-sgf",
            _ => self.extension(),
        }
    }

    /// The usual end of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Transcript => "txt",
            Format::Csv => "csv",
            Format::Wthor => "wtb",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Sgf | Format::EdaxSgf => "sgf",
            Format::Json => "json",
            Format::Obf => "obf",
        }
    }

    /// The format that a file's extension stands for, in either case.
    #[cfg(feature = "std")]
    pub fn from_path(path: impl AsRef<std::path::Path>) -> Option<Format> {
        path.as_ref().extension()?.to_str()?.parse().ok()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text does not name a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("expected a format: transcript, csv, wthor, ggf, pgn, sgf, edax-sgf, obf or json")]
#[non_exhaustive]
pub struct ParseFormatError;

/// Reads a format's name or extension, in either case.
impl FromStr for Format {
    type Err = ParseFormatError;

    fn from_str(text: &str) -> Result<Format, ParseFormatError> {
        let is_named =
            |format: &Format| [format.name(), format.extension()].iter().any(|name| text.eq_ignore_ascii_case(name));
        Format::ALL.iter().copied().chain([Format::Json, Format::EdaxSgf]).find(is_named).ok_or(ParseFormatError)
    }
}
