//! The five tiers and the twenty levels, which share one kind of number.

use core::{ffi::c_char, mem::MaybeUninit};

use engine::{Opponent, Tier};

use crate::{
    codes::{OTHELLO_NONE, othello_error},
    failure::Result,
    moves::{move_number, othello_move},
    numbering::Numbering,
    pointers::{produce, produce_text, read_text},
    position::{othello_position, read_position},
};

/// A computer player: one of the `OTHELLO_TIER_` numbers, or a level as `OTHELLO_LEVEL(N)`.
pub type othello_tier = i32;
/// Always flips the most discs. Also called Starter.
pub const OTHELLO_TIER_BEGINNER: othello_tier = 1;
/// Knows that corners matter, and little else.
pub const OTHELLO_TIER_CASUAL: othello_tier = 2;
/// Plays for mobility, and reads out the last few moves. Also called Advanced.
pub const OTHELLO_TIER_CLUB: othello_tier = 3;
/// Perfect from 12 empty squares. It needs a build with the weights.
pub const OTHELLO_TIER_STRONG: othello_tier = 4;
/// Perfect from 14 empty squares. It needs a build with the weights. Also called Expert.
pub const OTHELLO_TIER_MASTER: othello_tier = 5;
/// Level N, from 1 to 20, is this plus N, or `OTHELLO_LEVEL(N)`. It is taken wherever a tier is,
/// except on bare metal. Levels above 8 need a build with the weights.
pub const OTHELLO_LEVEL_BASE: othello_tier = 100;

pub(crate) const TIERS: Numbering<Tier> = Numbering {
    what: "tier",
    pairs: &[
        (Tier::Beginner, OTHELLO_TIER_BEGINNER),
        (Tier::Casual, OTHELLO_TIER_CASUAL),
        (Tier::Club, OTHELLO_TIER_CLUB),
        (Tier::Strong, OTHELLO_TIER_STRONG),
        (Tier::Master, OTHELLO_TIER_MASTER),
    ],
};

#[cfg(feature = "std")]
pub(crate) fn read_opponent(number: othello_tier) -> Result<Opponent> {
    if number < OTHELLO_LEVEL_BASE {
        return TIERS.read(number).map(Opponent::Tier);
    }
    let level = number.abs_diff(OTHELLO_LEVEL_BASE);
    let refusal =
        |error| crate::failure::Failure::new(engine::Error::from(error).code(), format_args!("{error}, not {level}"));
    engine::Level::new(level).map(Opponent::Level).map_err(refusal)
}

/// Bare metal has no levels, so that they take none of its flash.
#[cfg(not(feature = "std"))]
pub(crate) fn read_opponent(number: othello_tier) -> Result<Tier> {
    TIERS.read(number)
}

pub(crate) fn opponent_number(opponent: Opponent) -> othello_tier {
    match opponent {
        Opponent::Tier(tier) => TIERS.number(tier),
        Opponent::Level(level) => OTHELLO_LEVEL_BASE + level.number() as i32,
        _ => OTHELLO_NONE,
    }
}

/// Reads a name such as `club`, `Advanced` or `level 7`, in either case.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_tier_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_tier>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(opponent_number(unsafe { read_text(text) }?.parse()?)))
}

/// Writes a name such as `Club` or `Level 7`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_tier_format(
    tier: othello_tier,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || read_opponent(tier)) }
}

/// Writes a tier's other name, such as `Advanced`, or empty text if it has none.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_tier_format_alias(
    tier: othello_tier,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let alias = || read_opponent(tier).map(|_| TIERS.pairs.iter().find(|pair| pair.1 == tier)?.0.alias());
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(alias()?.unwrap_or_default())) }
}

/// A number that rises with each release in which the tier's moves change. Beginner to Club stay at 1.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_tier_get_version(tier: othello_tier, out: Option<&mut MaybeUninit<u32>>) -> othello_error {
    produce(out, || Ok(read_opponent(tier)?.version()))
}

/// Its strength on this library's own Elo scale, on which Club is 1600.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_tier_get_rating(tier: othello_tier, out: Option<&mut MaybeUninit<u32>>) -> othello_error {
    produce(out, || Ok(read_opponent(tier)?.rating()))
}

/// Whether this build can play the tier. If not, asking for its move gives `OTHELLO_ERROR_UNSUPPORTED`.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub extern "C" fn othello_tier_is_available(tier: othello_tier, out: Option<&mut MaybeUninit<bool>>) -> othello_error {
    produce(out, || Ok(read_opponent(tier)?.is_available()))
}

/// The tier's move, found on this thread; a pass if the mover is blocked. It depends on these
/// arguments alone, on every platform. The seed decides between moves that are about equal.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_tier_choose(
    tier: othello_tier,
    position: Option<&othello_position>,
    seed: u64,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    produce(out, || Ok(move_number(read_opponent(tier)?.choose(read_position(position)?, seed)?)))
}
