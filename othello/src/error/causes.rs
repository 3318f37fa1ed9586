//! The code and the fields that each of the crate's errors has. Nothing else classifies them.

use core::fmt;

use super::{Error, ErrorCode::*};
use crate::{
    board::{KernelError, ParseColorError, ParseSquareError},
    date::DateError,
    matches::{DailyError, LoadError, MatchError, SetUpError},
    openings::ParseOpeningError,
    opponents::{LevelError, ParseOpponentError, ParseTierError, TierError},
    rules::{IllegalMove, OverlapError, ParseMoveError, ParsePositionError, TranscriptError, TranscriptErrorKind},
};

/// Each row gives an error's code. The message is the error's own.
macro_rules! codes {
    ($($cause:ty => |$error:pat_param| $code:expr;)+) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Error {
                let $error = &cause;
                Error::new($code, cause)
            }
        }
    )+};
}

codes! {
    DateError => |_| InvalidArgument;
    LevelError => |_| InvalidArgument;
    OverlapError => |_| InvalidArgument;
    ParseColorError => |_| Parse;
    ParseMoveError => |_| Parse;
    ParseOpeningError => |_| Parse;
    ParseOpponentError => |_| Parse;
    ParsePositionError => |_| Parse;
    ParseSquareError => |_| Parse;
    ParseTierError => |_| Parse;
    KernelError => |error| if *error == KernelError::Unknown { Parse } else { Unsupported };
    LoadError => |error| if matches!(error, LoadError::Newer(_)) { SaveNewer } else { SaveDamaged };
    SetUpError => |error| if *error == SetUpError::OtherStart { OtherStart } else { InvalidArgument };
    TierError => |error| match error {
        TierError::GameOver => GameOver,
        TierError::Unavailable(_) => Unsupported,
        TierError::OutOfMemory => OutOfMemory,
        TierError::Stopped | TierError::Forked => Cancelled,
        TierError::Internal => Internal,
    };
}

/// The code and the square of `cause`, with the message of the error that holds it.
fn because_of(cause: impl Into<Error>, message: impl fmt::Display) -> Error {
    let cause = cause.into();
    Error { square: cause.square, ..Error::new(cause.code, message) }
}

impl From<IllegalMove> for Error {
    fn from(illegal: IllegalMove) -> Error {
        let (code, square) = match illegal {
            IllegalMove::Occupied(square) => (Occupied, Some(square)),
            IllegalMove::FlipsNothing(square) => (FlipsNothing, Some(square)),
            IllegalMove::MustPass => (MustPass, None),
            IllegalMove::MayNotPass => (MayNotPass, None),
            IllegalMove::GameOver => (GameOver, None),
        };
        Error { square, ..Error::new(code, illegal) }
    }
}

impl From<TranscriptErrorKind> for Error {
    fn from(kind: TranscriptErrorKind) -> Error {
        match kind {
            TranscriptErrorKind::Illegal(illegal) => illegal.into(),
            TranscriptErrorKind::AmbiguousStart(square) => because_of(IllegalMove::FlipsNothing(square), kind),
            _ => Error::new(Parse, kind),
        }
    }
}

impl From<TranscriptError> for Error {
    fn from(error: TranscriptError) -> Error {
        Error { move_number: Some(error.move_number()), ..because_of(error.kind(), error) }
    }
}

impl From<MatchError> for Error {
    fn from(error: MatchError) -> Error {
        let code = match error {
            MatchError::Illegal(illegal) => return illegal.into(),
            MatchError::Tier(error) => return error.into(),
            MatchError::ComputersTurn => ComputersTurn,
            MatchError::PersonsTurn => PersonsTurn,
            MatchError::OutOfTurn(_) => OutOfTurn,
            MatchError::StaleAnswer => StaleAnswer,
            MatchError::WrongReply => WrongReply,
            MatchError::NothingToUndo => NothingToUndo,
            MatchError::NothingToRedo => NothingToRedo,
            MatchError::NoTakeBacks => NoTakeBacks,
            MatchError::Paused => Paused,
            MatchError::NoClock => NoClock,
            MatchError::NeedsTick | MatchError::UntimedThinking => NeedsTick,
            MatchError::ClockRanBackwards => ClockRanBackwards,
        };
        Error::new(code, error)
    }
}

impl From<DailyError> for Error {
    fn from(error: DailyError) -> Error {
        match error {
            DailyError::Transcript(error) => error.into(),
            DailyError::WrongStart => Error::new(NotDaily, error),
            DailyError::WrongReply { move_number, played, .. } => {
                Error { move_number: Some(move_number), square: played.square(), ..Error::new(WrongReply, error) }
            }
            DailyError::Unfinished => Error::new(Unfinished, error),
        }
    }
}

#[cfg(feature = "alloc")]
mod with_alloc {
    use super::*;
    use crate::{
        openings::BookError,
        records::{self, ReadError, ReadErrorKind},
        review::{ParsePresetError, PuzzleError},
        search::SearcherError,
    };

    #[cfg(feature = "encodings")]
    codes! {
        records::ParseEncodingError => |_| Parse;
    }

    codes! {
        ParsePresetError => |_| Parse;
        records::ParseFormatError => |_| Parse;
        records::ParseMarkError => |_| Parse;
        records::ParseProblemError => |_| Parse;
        records::ParseResultError => |_| Parse;
        records::WriteError => |_| Unwritable;
        BookError => |error| if matches!(error, BookError::Newer(_)) { SaveNewer } else { SaveDamaged };
        PuzzleError => |error| match error {
            PuzzleError::Empties => InvalidArgument,
            PuzzleError::NeedsWeights => Unsupported,
            _ => NotAPuzzle,
        };
        SearcherError => |error| match error {
            SearcherError::Threads(_) => InvalidArgument,
            SearcherError::OutOfMemory(_) => OutOfMemory,
            SearcherError::Kernel(kernel) => Error::from(*kernel).code,
        };
    }

    impl From<ReadError> for Error {
        fn from(error: ReadError) -> Error {
            let cause = match error.kind() {
                ReadErrorKind::Move(kind) => because_of(*kind, &error),
                ReadErrorKind::Io(_) => Error::new(Io, &error),
                _ => Error::new(Parse, &error),
            };
            let (record, line, offset) = (error.record(), error.line(), error.offset());
            Error {
                move_number: error.move_number(),
                record,
                line,
                offset,
                file: error.file().map(Into::into),
                ..cause
            }
        }
    }
}

#[cfg(feature = "std")]
mod with_std {
    use std::io;

    use super::*;
    use crate::{
        arena::GameError,
        batch::{BatchError, LabelError, ModelError},
        openings::BookError,
        records::SaveError,
    };

    codes! {
        io::Error => |error| match (held::<LoadError>(error).or(held::<BookError>(error)), error.kind()) {
            (Some(content), _) => content.code,
            (None, io::ErrorKind::NotFound) => FileNotFound,
            (None, io::ErrorKind::InvalidData) => Parse,
            (None, io::ErrorKind::InvalidInput) => InvalidArgument,
            (None, io::ErrorKind::Unsupported) => Unsupported,
            (None, io::ErrorKind::OutOfMemory) => OutOfMemory,
            (None, io::ErrorKind::ResourceBusy) => Busy,
            (None, _) => Io,
        };
    }

    #[cfg(feature = "translation")]
    codes! {
        crate::language::LanguageError => |_| InvalidArgument;
    }

    #[cfg(all(feature = "database", feature = "translation"))]
    codes! {
        crate::review::ReportError => |_| InvalidArgument;
    }

    /// What is wrong with a file's content, if that is why it could not be loaded.
    fn held<T: Clone + Into<Error> + core::error::Error + 'static>(error: &io::Error) -> Option<Error> {
        error.get_ref()?.downcast_ref::<T>().cloned().map(Into::into)
    }

    impl From<SaveError> for Error {
        fn from(error: SaveError) -> Error {
            match error {
                SaveError::Io(error) => error.into(),
                SaveError::Record { record, .. } => Error { record: Some(record), ..Error::new(Unwritable, error) },
            }
        }
    }

    impl From<BatchError> for Error {
        fn from(error: BatchError) -> Error {
            match error {
                BatchError::Illegal { game, reason } => Error { game: Some(game), ..because_of(reason, error) },
                BatchError::Finished(game) => Error { game: Some(game), ..Error::new(GameOver, error) },
                BatchError::NoSuchAction(game) => Error { game: Some(game), ..Error::new(InvalidArgument, error) },
                BatchError::Length { .. } | BatchError::NoSuchGame(_) => Error::new(InvalidArgument, error),
            }
        }
    }

    impl<E: fmt::Display> From<GameError<E>> for Error {
        fn from(error: GameError<E>) -> Error {
            match error {
                GameError::Illegal { turn, reason, .. } => Error { game: Some(turn.game), ..because_of(reason, error) },
                GameError::Failed { turn, .. } => Error { game: Some(turn.game), ..Error::new(BotFailed, error) },
                GameError::Miscounted { .. } => Error::new(BotFailed, error),
            }
        }
    }

    impl<E: fmt::Display> From<ModelError<E>> for Error {
        fn from(error: ModelError<E>) -> Error {
            Error::new(BotFailed, error)
        }
    }

    impl From<LabelError> for Error {
        fn from(error: LabelError) -> Error {
            match error {
                LabelError::Stopped => Error::new(Cancelled, error),
                LabelError::Searcher(error) => error.into(),
            }
        }
    }
}
