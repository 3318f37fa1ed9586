//! How hard a review looks, and who watches it.

use std::ffi::{c_char, c_void};

use engine::{
    ErrorCode, Limits,
    review::{Preset, ReviewOptions},
};

use crate::{
    codes::OTHELLO_NONE,
    failure::{Failure, Result},
    move_review::othello_move_review,
    numbering::Numbering,
    options::{Options, check_reserved},
    search_options::read_limits,
    stop::othello_stop_callback,
};

/// Gets each verdict, last move first, and how many are still to come, on the thread that made the
/// call. `review` lasts until it returns. It must not use the searcher, throw or `longjmp`.
pub type othello_review_callback =
    Option<unsafe extern "C" fn(context: *mut c_void, review: *const othello_move_review, remaining: u32)>;

/// A ready choice between time and certainty: one of the `OTHELLO_PRESET_` numbers.
pub type othello_preset = i32;
/// About a second a game.
pub const OTHELLO_PRESET_DEFAULT: othello_preset = 0;
/// A fraction of a second a game.
pub const OTHELLO_PRESET_QUICK: othello_preset = 1;
/// Several seconds a game, and exact from 24 empty squares.
pub const OTHELLO_PRESET_THOROUGH: othello_preset = 2;

const PRESETS: Numbering<Preset> = Numbering {
    what: "preset",
    pairs: &[
        (Preset::Default, OTHELLO_PRESET_DEFAULT),
        (Preset::Quick, OTHELLO_PRESET_QUICK),
        (Preset::Thorough, OTHELLO_PRESET_THOROUGH),
    ],
};

/// How hard a review looks: by a preset, or by limits for each search.
#[repr(C)]
pub struct othello_review_options {
    /// `sizeof(othello_review_options)`.
    pub size: u32,
    /// The most discs to look ahead.
    pub depth: u32,
    /// The most positions to visit.
    pub nodes: u64,
    /// The most time to take. WebAssembly has no clock, and refuses it.
    pub milliseconds: u32,
    /// Solves each position with at most this many empty squares, whatever the limits. The default
    /// is the preset's own number, or 18 beside limits, and `OTHELLO_NONE` leaves them all to the limits.
    pub exact_from: i32,
    /// Reviews only the moves played with at most this many empty squares. The default is all.
    pub from_empties: u32,
    /// Must be 0 if there is a limit.
    pub preset: othello_preset,
    /// How many of the game's first moves are charged to nobody, as the 8 of XOT. The default is those that were
    /// dealt in the record or the match that the game was copied from, and `OTHELLO_NONE` charges every move.
    pub dealt_moves: u32,
    /// Must be 0.
    pub reserved: u32,
    /// May be null.
    pub on_move: othello_review_callback,
    /// May be null. It must not use the searcher.
    pub should_stop: othello_stop_callback,
    /// Passed to both callbacks.
    pub context: *mut c_void,
    /// The language of reasons, comments and annotations, as for `othello_language_get_text`. Null is English.
    pub language: *const c_char,
}

// SAFETY: it holds only integers and pointers that may be null.
unsafe impl Options for othello_review_options {}

impl othello_review_options {
    pub(crate) fn read(&self) -> Result<ReviewOptions> {
        check_reserved(self.reserved)?;
        let limits = read_limits(self.depth, self.nodes, self.milliseconds)?;
        let options = match PRESETS.read(self.preset)? {
            _ if self.dealt_moves(0) > 64 => return Err(Failure::out_of_range("dealt_moves", self.dealt_moves)),
            preset if limits == Limits::new() => preset.into(),
            Preset::Default => ReviewOptions::new().limits(limits),
            _ => return Err(Failure::new(ErrorCode::InvalidArgument, "give a preset or limits, not both")),
        };
        let options = match self.exact_from {
            0 => options,
            OTHELLO_NONE => options.exact_from(0),
            empties @ 1..=64 => options.exact_from(empties as u32),
            other => return Err(Failure::out_of_range("exact_from", other)),
        };
        match self.from_empties {
            0 => Ok(options),
            empties @ 1..=64 => Ok(options.from_empties(empties)),
            other => Err(Failure::out_of_range("from_empties", other)),
        }
    }

    /// How many moves are charged to nobody, in a game that knows of `dealt`.
    pub(crate) fn dealt_moves(&self, dealt: usize) -> usize {
        match self.dealt_moves.cast_signed() {
            0 => dealt,
            OTHELLO_NONE => 0,
            _ => self.dealt_moves as usize,
        }
    }
}
