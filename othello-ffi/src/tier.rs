//! The five tiers, and the thinking of a tier or a level as plain data.

use core::{
    ffi::{c_char, c_void},
    mem::MaybeUninit,
};

use engine::{Request, Tier};

#[cfg(feature = "std")]
use crate::levels::{opponent_number, read_opponent};
use crate::{
    codes::othello_error,
    error::Result,
    moves::{Numbering, move_number, othello_move},
    pointers::{produce, produce_text, read_text, required},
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

/// Bare metal has no levels, so that they take none of its flash.
#[cfg(not(feature = "std"))]
fn read_opponent(number: othello_tier) -> Result<Tier> {
    TIERS.read(number)
}

/// All that is needed to find the computer's move. Its bytes can go to another thread, process or Web Worker.
#[repr(C)]
pub struct othello_request {
    /// The position to move in.
    pub position: othello_position,
    /// As for `othello_tier_choose`.
    pub seed: u64,
    /// The tier or level that is to move.
    pub tier: othello_tier,
}

#[cfg(feature = "std")]
impl From<Request> for othello_request {
    fn from(request: Request) -> Self {
        Self { position: request.position().into(), seed: request.seed(), tier: opponent_number(request.opponent()) }
    }
}

pub(crate) fn read_request(request: Option<&othello_request>) -> Result<Request> {
    let request = required(request)?;
    Ok(Request::with_opponent(read_position(Some(&request.position))?, read_opponent(request.tier)?, request.seed))
}

/// Asked every few thousand positions, on the thread that made the call; true stops the work. It
/// must be quick, and must not throw or `longjmp`.
pub type othello_stop_callback = Option<unsafe extern "C" fn(context: *mut c_void) -> bool>;

/// Reads a tier's name or alias, such as `club` or `Advanced`, in either case.
///
/// Ownership: borrowed. Threads: any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_tier_parse(
    text: *const c_char,
    out: Option<&mut MaybeUninit<othello_tier>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    produce(out, || Ok(TIERS.number(unsafe { read_text(text) }?.parse::<Tier>()?)))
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

/// `othello_tier_choose` for a request. `should_stop` may be null; it gets `context`, and once it
/// returns true the call gives `OTHELLO_ERROR_CANCELLED`.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_request_answer(
    request: Option<&othello_request>,
    should_stop: othello_stop_callback,
    context: *mut c_void,
    out: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    // SAFETY: the caller gave this callback for this context.
    let should_stop = || should_stop.is_some_and(|callback| unsafe { callback(context) });
    produce(out, || Ok(move_number(read_request(request)?.answer_unless(should_stop)?.chosen_move())))
}
