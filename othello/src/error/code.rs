use core::fmt;

macro_rules! codes {
    ($($code:ident = $name:literal: $meaning:literal,)+) => {
        /// What kind of [`Error`](super::Error) it is. A code's name is the same in every language and never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ErrorCode {
            $(#[doc = concat!("`", $name, "`: ", $meaning, ".")] $code,)+
        }

        impl ErrorCode {
            /// Every code.
            pub const ALL: &[ErrorCode] = &[$(ErrorCode::$code),+];

            /// The name, such as `flips_nothing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(ErrorCode::$code => $name,)+
                }
            }

            /// What it means, in English.
            pub const fn meaning(self) -> &'static str {
                match self {
                    $(ErrorCode::$code => $meaning,)+
                }
            }
        }
    };
}

codes! {
    InvalidArgument = "invalid_argument": "an argument has the wrong type, is out of range, or contradicts another",
    Parse = "parse": "a text or file cannot be read",
    Occupied = "occupied": "the square has a disc",
    FlipsNothing = "flips_nothing": "a disc there would flip nothing",
    MustPass = "must_pass": "a pass is the only legal move",
    MayNotPass = "may_not_pass": "a side that can place a disc may not pass",
    GameOver = "game_over": "the game is over",
    Unfinished = "unfinished": "the game is not over",
    OtherGame = "other_game": "the review is of another game",
    NotAPuzzle = "not_a_puzzle": "the position does not have exactly one winning move among several",
    ComputersTurn = "computers_turn": "it is the computer's turn",
    PersonsTurn = "persons_turn": "it is a person's turn",
    OutOfTurn = "out_of_turn": "it is the other side's turn",
    StaleAnswer = "stale_answer": "the request is no longer the open one, as after an undo",
    NothingToUndo = "nothing_to_undo": "no move can be undone",
    NothingToRedo = "nothing_to_redo": "no move has been undone",
    NoTakeBacks = "no_take_backs": "the daily game allows no undo",
    WrongReply = "wrong_reply": "the daily game's computer would not have played that move",
    NotDaily = "not_daily": "the game does not start as a daily game does",
    Paused = "paused": "the clocks are paused",
    NoClock = "no_clock": "the match has no clocks",
    NeedsTick = "needs_tick": "a timed match needs the time just before each move",
    ClockRanBackwards = "clock_ran_backwards": "the time is earlier than the last tick",
    OtherStart = "other_start": "the game does not begin with the handicap and the dealt opening",
    SaveDamaged = "save_damaged": "the save or book is cut short, altered or of another kind",
    SaveNewer = "save_newer": "the save or book is from a newer release",
    Unwritable = "unwritable": "the format cannot hold the game",
    FileNotFound = "file_not_found": "the file does not exist",
    Io = "io": "a file cannot be read, written or downloaded",
    BotFailed = "bot_failed": "a bot raised an error or gave no move",
    Busy = "busy": "the searcher or the file is in use",
    OutOfMemory = "out_of_memory": "there is not enough memory",
    Cancelled = "cancelled": "the work was stopped",
    Unsupported = "unsupported": "this build or platform cannot do that",
    Internal = "internal": "the library has a fault; please report it",
}

impl ErrorCode {
    /// The code with this [name](Self::name).
    pub fn from_name(name: &str) -> Option<ErrorCode> {
        ErrorCode::ALL.iter().copied().find(|code| code.name() == name)
    }
}

/// Writes the name.
impl fmt::Display for ErrorCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
