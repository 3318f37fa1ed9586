//! Which number each of the engine's errors gets.

use engine::{
    DailyError, DateError, IllegalMove, LoadError, MatchError, OverlapError, ParseMoveError, ParsePositionError,
    ParseTierError, SetUpError, TierError, TranscriptError, TranscriptErrorKind,
};

use crate::{codes::*, error::Failure};

pub(crate) trait Refusal: core::fmt::Display {
    fn code(&self) -> othello_error;
}

impl<T: Refusal> From<T> for Failure {
    fn from(refusal: T) -> Failure {
        Failure::new(refusal.code(), refusal)
    }
}

/// The engine's error enums may grow, so each table ends with the number for what it does not name.
macro_rules! numbers {
    ($error:ty { $($pattern:pat => $code:expr),+ $(,)? }) => {
        impl Refusal for $error {
            fn code(&self) -> othello_error {
                match self { $($pattern => $code),+ }
            }
        }
    };
}

numbers!(OverlapError { _ => OTHELLO_ERROR_BOARD });
numbers!(ParseMoveError { _ => OTHELLO_ERROR_PARSE });
numbers!(ParsePositionError { _ => OTHELLO_ERROR_PARSE });
numbers!(ParseTierError { _ => OTHELLO_ERROR_PARSE });
numbers!(core::str::Utf8Error { _ => OTHELLO_ERROR_UTF8 });

numbers!(DateError {
    DateError::Malformed => OTHELLO_ERROR_PARSE,
    _ => OTHELLO_ERROR_DATE,
});

numbers!(IllegalMove {
    IllegalMove::Occupied(_) => OTHELLO_ERROR_OCCUPIED,
    IllegalMove::FlipsNothing(_) => OTHELLO_ERROR_FLIPS_NOTHING,
    IllegalMove::MustPass => OTHELLO_ERROR_MUST_PASS,
    IllegalMove::MayNotPass => OTHELLO_ERROR_MAY_NOT_PASS,
    IllegalMove::GameOver => OTHELLO_ERROR_GAME_OVER,
    _ => OTHELLO_ERROR_INTERNAL,
});

numbers!(TierError {
    TierError::GameOver => OTHELLO_ERROR_GAME_OVER,
    TierError::Unavailable(_) | TierError::LevelUnavailable(_) => OTHELLO_ERROR_UNSUPPORTED,
    TierError::OutOfMemory => OTHELLO_ERROR_OUT_OF_MEMORY,
    TierError::Stopped | TierError::Forked => OTHELLO_ERROR_CANCELLED,
    _ => OTHELLO_ERROR_INTERNAL,
});

numbers!(MatchError {
    MatchError::Illegal(illegal) => illegal.code(),
    MatchError::ComputersTurn => OTHELLO_ERROR_COMPUTERS_TURN,
    MatchError::PersonsTurn => OTHELLO_ERROR_PERSONS_TURN,
    MatchError::StaleAnswer => OTHELLO_ERROR_STALE_ANSWER,
    MatchError::WrongReply => OTHELLO_ERROR_WRONG_REPLY,
    MatchError::NothingToUndo => OTHELLO_ERROR_NOTHING_TO_UNDO,
    MatchError::NothingToRedo => OTHELLO_ERROR_NOTHING_TO_REDO,
    MatchError::NoTakeBacks => OTHELLO_ERROR_NO_TAKE_BACKS,
    MatchError::Paused => OTHELLO_ERROR_PAUSED,
    MatchError::NoClock => OTHELLO_ERROR_NO_CLOCK,
    MatchError::ClockRanBackwards => OTHELLO_ERROR_CLOCK_RAN_BACKWARDS,
    MatchError::Tier(tier) => tier.code(),
    _ => OTHELLO_ERROR_INTERNAL,
});

numbers!(SetUpError {
    SetUpError::OtherStart => OTHELLO_ERROR_OTHER_START,
    _ => OTHELLO_ERROR_OUT_OF_RANGE,
});

numbers!(DailyError {
    DailyError::Transcript(transcript) => transcript.code(),
    DailyError::WrongStart => OTHELLO_ERROR_NOT_DAILY,
    DailyError::WrongReply { .. } => OTHELLO_ERROR_WRONG_REPLY,
    DailyError::Unfinished => OTHELLO_ERROR_UNFINISHED,
    _ => OTHELLO_ERROR_INTERNAL,
});

numbers!(LoadError {
    LoadError::Newer(_) => OTHELLO_ERROR_SAVE_NEWER,
    _ => OTHELLO_ERROR_SAVE_DAMAGED,
});

impl Refusal for TranscriptError {
    fn code(&self) -> othello_error {
        match self.kind() {
            TranscriptErrorKind::Illegal(illegal) => illegal.code(),
            _ => OTHELLO_ERROR_PARSE,
        }
    }
}

#[cfg(feature = "std")]
mod hosted {
    use std::io;

    use engine::{
        BookError, KernelError, SearcherError,
        records::{ParseFormatError, ParseResultError, ReadError, ReadErrorKind, SaveError, WriteError},
        review::PuzzleError,
    };

    use super::*;

    #[cfg(feature = "encodings")]
    numbers!(engine::records::ParseEncodingError { _ => OTHELLO_ERROR_PARSE });
    numbers!(ParseFormatError { _ => OTHELLO_ERROR_PARSE });
    numbers!(ParseResultError { _ => OTHELLO_ERROR_PARSE });
    numbers!(WriteError { _ => OTHELLO_ERROR_UNWRITABLE });
    numbers!(std::collections::TryReserveError { _ => OTHELLO_ERROR_OUT_OF_MEMORY });

    numbers!(SaveError {
        SaveError::Io(io) => io.code(),
        _ => OTHELLO_ERROR_UNWRITABLE,
    });

    numbers!(BookError {
        BookError::Newer(_) => OTHELLO_ERROR_SAVE_NEWER,
        _ => OTHELLO_ERROR_SAVE_DAMAGED,
    });

    numbers!(PuzzleError {
        PuzzleError::Empties => OTHELLO_ERROR_OUT_OF_RANGE,
        _ => OTHELLO_ERROR_NOT_A_PUZZLE,
    });

    numbers!(KernelError {
        KernelError::Unknown => OTHELLO_ERROR_PARSE,
        _ => OTHELLO_ERROR_UNSUPPORTED,
    });

    numbers!(SearcherError {
        SearcherError::Threads(_) => OTHELLO_ERROR_OUT_OF_RANGE,
        SearcherError::OutOfMemory(_) => OTHELLO_ERROR_OUT_OF_MEMORY,
        SearcherError::Kernel(kernel) => kernel.code(),
        _ => OTHELLO_ERROR_INTERNAL,
    });

    impl Refusal for ReadError {
        fn code(&self) -> othello_error {
            match self.kind() {
                ReadErrorKind::Move(TranscriptErrorKind::Illegal(illegal)) => illegal.code(),
                ReadErrorKind::Io(_) => OTHELLO_ERROR_IO,
                _ => OTHELLO_ERROR_PARSE,
            }
        }
    }

    impl Refusal for io::Error {
        fn code(&self) -> othello_error {
            let of_content = self.get_ref().and_then(|inner| {
                inner.downcast_ref().map(LoadError::code).or_else(|| inner.downcast_ref().map(BookError::code))
            });
            match (of_content, self.kind()) {
                (Some(code), _) => code,
                (None, io::ErrorKind::NotFound) => OTHELLO_ERROR_FILE_NOT_FOUND,
                (None, io::ErrorKind::Unsupported) => OTHELLO_ERROR_UNSUPPORTED,
                (None, io::ErrorKind::OutOfMemory) => OTHELLO_ERROR_OUT_OF_MEMORY,
                (None, _) => OTHELLO_ERROR_IO,
            }
        }
    }
}
