//! The errors, and which of them each of the engine's becomes.
#![allow(clippy::wildcard_enum_match_arm, reason = "each table ends with the error for what it does not name")]

use std::{fmt, io};

use engine::{
    BookError, DailyError, DateError, IllegalMove, LoadError, MatchError, SearcherError, SetUpError, TierError,
    TranscriptError, TranscriptErrorKind,
    records::{ReadError, ReadErrorKind, SaveError},
    review::PuzzleError,
};

pub(crate) type Result<T> = std::result::Result<T, OthelloError>;

macro_rules! errors {
    ($(#[doc = $doc:literal] $name:ident,)+) => {
        /// Why a call was refused. The object that it was made on is unchanged.
        #[derive(Debug)]
        #[cfg_attr(not(target_family = "wasm"), derive(uniffi::Error), uniffi(flat_error))]
        pub enum OthelloError {
            $(#[doc = $doc] $name(String),)+
        }

        /// Why a call was refused. Later releases may add codes.
        #[macros::value]
        #[derive(Clone, Copy)]
        pub enum ErrorCode {
            $(#[doc = $doc] $name,)+
        }

        impl OthelloError {
            pub(crate) fn new(code: ErrorCode, message: impl fmt::Display) -> OthelloError {
                let variant: fn(String) -> OthelloError = match code {
                    $(ErrorCode::$name => OthelloError::$name,)+
                };
                variant(message.to_string())
            }

            pub(crate) fn parts(&self) -> (ErrorCode, &str) {
                match self {
                    $(OthelloError::$name(message) => (ErrorCode::$name, message),)+
                }
            }
        }
    };
}

errors! {
    /// An argument has the wrong type, is out of range, or contradicts another.
    InvalidArgument,
    /// A text or file cannot be read.
    Parse,
    /// The square has a disc.
    Occupied,
    /// A disc there would flip nothing.
    FlipsNothing,
    /// A pass is the only legal move.
    MustPass,
    /// A side that can place a disc may not pass.
    MayNotPass,
    /// The game is over.
    GameOver,
    /// The game is not over.
    Unfinished,
    /// The review is of another game.
    OtherGame,
    /// The position does not have exactly one winning move among several.
    NotAPuzzle,
    /// It is the computer's turn.
    ComputersTurn,
    /// It is a person's turn.
    PersonsTurn,
    /// The request is no longer the open one, as after an undo.
    StaleAnswer,
    /// No move can be undone.
    NothingToUndo,
    /// No move has been undone.
    NothingToRedo,
    /// The daily game allows no undo.
    NoTakeBacks,
    /// The daily game's computer would not have played that move.
    WrongReply,
    /// The game does not start as a daily game does.
    NotDaily,
    /// The clocks are paused.
    Paused,
    /// The match has no clocks.
    NoClock,
    /// The time is earlier than the last tick.
    ClockRanBackwards,
    /// The game does not begin with the handicap and the dealt opening.
    OtherStart,
    /// The save or book is cut short, altered or of another kind.
    SaveDamaged,
    /// The save or book is from a newer release.
    SaveNewer,
    /// The format cannot hold the game.
    Unwritable,
    /// The file does not exist.
    FileNotFound,
    /// A file cannot be read, written or downloaded.
    Io,
    /// The searcher is in use.
    Busy,
    /// There is not enough memory.
    OutOfMemory,
    /// The thinking was cancelled.
    Cancelled,
    /// A fault of the library.
    Internal,
}

impl fmt::Display for OthelloError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.parts().1)
    }
}

impl std::error::Error for OthelloError {}

pub(crate) fn invalid(message: impl fmt::Display) -> OthelloError {
    OthelloError::new(ErrorCode::InvalidArgument, message)
}

pub(crate) trait Refusal: fmt::Display {
    fn code(&self) -> ErrorCode;
}

macro_rules! codes {
    ($($error:ty => |$this:pat_param| $code:expr;)+) => {$(
        impl Refusal for $error {
            fn code(&self) -> ErrorCode {
                use ErrorCode::*;
                let $this = self;
                $code
            }
        }

        impl From<$error> for OthelloError {
            fn from(error: $error) -> OthelloError {
                OthelloError::new(error.code(), error)
            }
        }
    )+};
}

codes! {
    DateError => |_| InvalidArgument;
    engine::LevelError => |_| InvalidArgument;
    engine::OverlapError => |_| InvalidArgument;
    engine::ParseMoveError => |_| Parse;
    engine::ParseOpponentError => |_| Parse;
    engine::ParsePositionError => |_| Parse;
    engine::records::ParseMarkError => |_| Parse;
    engine::records::ParseResultError => |_| Parse;
    engine::records::WriteError => |_| Unwritable;
    BookError => |error| if matches!(error, BookError::Newer(_)) { SaveNewer } else { SaveDamaged };
    LoadError => |error| if matches!(error, LoadError::Newer(_)) { SaveNewer } else { SaveDamaged };
    PuzzleError => |error| if *error == PuzzleError::Empties { InvalidArgument } else { NotAPuzzle };
    SetUpError => |error| if *error == SetUpError::OtherStart { OtherStart } else { InvalidArgument };
    SaveError => |error| if let SaveError::Io(io) = error { io.code() } else { Unwritable };
    SearcherError => |error| if let SearcherError::OutOfMemory(_) = error { OutOfMemory } else { InvalidArgument };
    TranscriptError => |error| if let TranscriptErrorKind::Illegal(why) = error.kind() { why.code() } else { Parse };
    IllegalMove => |error| match error {
        IllegalMove::Occupied(_) => Occupied,
        IllegalMove::FlipsNothing(_) => FlipsNothing,
        IllegalMove::MustPass => MustPass,
        IllegalMove::MayNotPass => MayNotPass,
        IllegalMove::GameOver => GameOver,
        _ => Internal,
    };
    TierError => |error| match error {
        TierError::GameOver => GameOver,
        TierError::OutOfMemory => OutOfMemory,
        TierError::Stopped | TierError::Forked => Cancelled,
        _ => Internal,
    };
    MatchError => |error| match error {
        MatchError::Illegal(illegal) => illegal.code(),
        MatchError::ComputersTurn => ComputersTurn,
        MatchError::PersonsTurn => PersonsTurn,
        MatchError::StaleAnswer => StaleAnswer,
        MatchError::WrongReply => WrongReply,
        MatchError::NothingToUndo => NothingToUndo,
        MatchError::NothingToRedo => NothingToRedo,
        MatchError::NoTakeBacks => NoTakeBacks,
        MatchError::Paused => Paused,
        MatchError::NoClock => NoClock,
        MatchError::ClockRanBackwards => ClockRanBackwards,
        MatchError::Tier(tier) => tier.code(),
        _ => Internal,
    };
    DailyError => |error| match error {
        DailyError::Transcript(transcript) => transcript.code(),
        DailyError::WrongStart => NotDaily,
        DailyError::WrongReply { .. } => WrongReply,
        DailyError::Unfinished => Unfinished,
        _ => Internal,
    };
    ReadError => |error| match error.kind() {
        ReadErrorKind::Move(TranscriptErrorKind::Illegal(illegal)) => illegal.code(),
        ReadErrorKind::Io(_) => Io,
        _ => Parse,
    };
    io::Error => |error| match code_of_content(error) {
        Some(code) => code,
        None if error.kind() == io::ErrorKind::NotFound => FileNotFound,
        None => Io,
    };
}

fn code_of_content(error: &io::Error) -> Option<ErrorCode> {
    let inner = error.get_ref()?;
    inner.downcast_ref().map(LoadError::code).or_else(|| inner.downcast_ref().map(BookError::code))
}
