//! Making, saving and freeing a match. Moves are in `match_play`, and what to draw in `match_state`.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{Color, Daily, Match, MatchOptions, Passes, Player};

use crate::{
    codes::othello_error,
    daily::{othello_date, read_date},
    error::{Result, guard},
    game::othello_game,
    levels::read_opponent,
    moves::Numbering,
    pointers::{
        Options, check_reserved, produce, produce_text, read_options, read_path, read_switch, read_text, required,
    },
    tier::TIERS,
};

/// A game in which each side is a person, a tier or a level: all that an app needs besides drawing.
pub struct othello_match(pub(crate) Match);

/// `OTHELLO_PERSON`, or a tier or a level.
pub type othello_player = i32;
/// A side whose moves come from `othello_match_play`.
pub const OTHELLO_PERSON: othello_player = 0;

/// What happens when a person is blocked. A blocked computer always passes at once.
pub type othello_passes = i32;
/// The turn is skipped, and the move that blocked it reports the pass.
pub const OTHELLO_PASSES_AUTOMATIC: othello_passes = 0;
/// The match waits until the person plays `OTHELLO_PASS`.
pub const OTHELLO_PASSES_CONFIRMED: othello_passes = 1;

pub(crate) const PASSES: Numbering<Passes> = Numbering {
    what: "way to pass",
    pairs: &[(Passes::Automatic, OTHELLO_PASSES_AUTOMATIC), (Passes::Confirmed, OTHELLO_PASSES_CONFIRMED)],
};

/// How to set up a match. The defaults are two people, automatic passes and undo at any time.
#[repr(C)]
pub struct othello_match_options {
    /// `sizeof(othello_match_options)`.
    pub size: u32,
    /// Who plays Black.
    pub black: othello_player,
    /// Who plays White.
    pub white: othello_player,
    /// How a blocked person passes.
    pub passes: othello_passes,
    /// The same seed gives the same replies to the same moves. Pass a random one for variety.
    pub seed: u64,
    /// 1 makes undo, redo and take back unavailable on the computer's turn.
    pub no_undo_while_thinking: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: it holds only integers.
unsafe impl Options for othello_match_options {}

impl othello_match_options {
    pub(crate) fn read(&self) -> Result<MatchOptions> {
        check_reserved(self.reserved)?;
        let mut options = MatchOptions::new(Player::Person, Player::Person);
        for (color, player) in Color::ALL.into_iter().zip([self.black, self.white]) {
            if player != OTHELLO_PERSON {
                options = options.computer(color, read_opponent(player)?);
            }
        }
        Ok(options
            .seed(self.seed)
            .passes(PASSES.read(self.passes)?)
            .undo_while_thinking(!read_switch("no_undo_while_thinking", self.no_undo_while_thinking)?))
    }
}

pub(crate) fn player_numbers(game: &Match) -> [othello_player; 2] {
    Color::ALL.map(|color| game.player(color).tier().map_or(OTHELLO_PERSON, |tier| TIERS.number(tier)))
}

pub(crate) fn produce_match(
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
    make: impl FnOnce() -> Result<Match>,
) -> othello_error {
    produce(out, || Ok(Box::new(othello_match(make()?))))
}

/// A match from the standard start. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_new(
    options: *const othello_match_options,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || Ok(Match::with_options(unsafe { read_options(options) }?.read()?)))
}

/// A match that carries on from a copy of `game`, which may have a set-up start. `options` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_new_from_game(
    game: Option<&othello_game>,
    options: *const othello_match_options,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || Ok(Match::from_game(required(game)?.0.clone(), unsafe { read_options(options) }?.read()?)))
}

/// The daily game of a date. It allows no undo, redo or take back, and keeps its date past midnight.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_new_daily(
    date: Option<&othello_date>,
    passes: othello_passes,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || Ok(Daily::new(read_date(date)?).start(PASSES.read(passes)?)))
}

/// A new match with the same players, rules and set-up and the next seed, or another try at a daily game.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_new_rematch(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || Ok(required(r#match)?.0.rematch()))
}

/// A copy, undone moves included.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_clone(
    r#match: Option<&othello_match>,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    produce_match(out, || Ok(required(r#match)?.0.clone()))
}

/// Frees a match. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_match_free(r#match: Option<Box<othello_match>>) {
    drop(r#match);
}

/// Writes the whole match in the saved format, which is versioned and has a checksum.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_format(
    r#match: Option<&othello_match>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(&required(r#match)?.0)) }
}

/// Reads what `othello_match_format` wrote.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || Ok(unsafe { read_text(text) }?.parse()?))
}

/// Writes the saved format to a file, all at once or not at all.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_save(r#match: Option<&othello_match>, path: *const c_char) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    guard(|| Ok(required(r#match)?.0.save(unsafe { read_path(path) }?)?))
}

/// Reads a file that `othello_match_save` wrote.
///
/// Ownership: the caller frees `*out`. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_match_load(
    path: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_match>>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce_match(out, || Ok(Match::load(unsafe { read_path(path) }?)?))
}
