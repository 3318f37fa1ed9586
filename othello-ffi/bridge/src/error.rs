//! The engine's one error, as an exception.

use std::fmt;

use macros::value;

use crate::values::{Move, mirror};

pub(crate) type Result<T> = std::result::Result<T, OthelloError>;

/// What is wrong, and where.
#[value]
#[derive(Clone)]
pub struct Fault {
    pub code: ErrorCode,
    /// What is wrong and where, in English. It may change between releases.
    pub message: String,
    /// The square of the move at fault.
    pub square: Option<Move>,
    /// Which move of a transcript or a record, from 1.
    pub move_number: Option<i32>,
    /// Which record, counted from 1 with the bad ones.
    pub record: Option<i64>,
    /// The line in a text format, from 1.
    pub line: Option<i64>,
    /// The byte in a binary format, from 0.
    pub offset: Option<i64>,
}

impl From<engine::Error> for Fault {
    fn from(error: engine::Error) -> Fault {
        Fault {
            code: error.code().into(),
            message: error.to_string(),
            square: error.square().map(Into::into),
            move_number: error.move_number().map(|number| number as i32),
            record: error.record().map(u64::cast_signed),
            line: error.line().map(u64::cast_signed),
            offset: error.offset().map(u64::cast_signed),
        }
    }
}

macro_rules! errors {
    ($($name:ident)+) => {
        /// Why a call was refused. Later releases may add codes.
        #[value]
        #[derive(Clone, Copy)]
        pub enum ErrorCode {
            $($name,)+
        }
        mirror!(ErrorCode = engine::ErrorCode: $($name),+);

        /// A refusal, with a class for each code. The object that the call was made on is unchanged.
        #[cfg_attr(not(target_family = "wasm"), derive(uniffi::Error))]
        pub enum OthelloError {
            $($name { fault: Fault },)+
        }

        impl From<Fault> for OthelloError {
            fn from(fault: Fault) -> OthelloError {
                match fault.code {
                    $(ErrorCode::$name => OthelloError::$name { fault },)+
                }
            }
        }

        impl OthelloError {
            pub(crate) fn as_fault(&self) -> &Fault {
                let ($(OthelloError::$name { fault })|+) = self;
                fault
            }
        }
    };
}

errors! {
    InvalidArgument Parse Occupied FlipsNothing MustPass MayNotPass GameOver Unfinished OtherGame NotAPuzzle
    ComputersTurn PersonsTurn OutOfTurn StaleAnswer NothingToUndo NothingToRedo NoTakeBacks WrongReply NotDaily
    Paused NoClock NeedsTick ClockRanBackwards OtherStart SaveDamaged SaveNewer Unwritable FileNotFound Io BotFailed
    Busy OutOfMemory Cancelled Unsupported Internal
}

impl<Cause: Into<engine::Error>> From<Cause> for OthelloError {
    fn from(cause: Cause) -> OthelloError {
        Fault::from(cause.into()).into()
    }
}

impl fmt::Display for OthelloError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.as_fault().message)
    }
}

impl fmt::Debug for OthelloError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

pub(crate) fn refusal(code: engine::ErrorCode, message: impl fmt::Display) -> OthelloError {
    engine::Error::new(code, message).into()
}

pub(crate) fn invalid(message: impl fmt::Display) -> OthelloError {
    refusal(engine::ErrorCode::InvalidArgument, message)
}
