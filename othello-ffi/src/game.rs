//! A start and the moves from it.

use std::{ffi::c_char, mem::MaybeUninit};

use engine::{ErrorCode, Game, Move, Position};

use crate::{
    codes::othello_error,
    failure::{Result, guard},
    moves::{move_number, othello_move, read_move},
    pointers::{produce, produce_list, produce_text, read_text, required, write_if_wanted},
    position::{othello_position, read_position},
};

/// No game or line has more moves, passes included.
pub const OTHELLO_MAX_PLIES: usize = 128;

pub(crate) fn line_numbers(line: &[Move]) -> [othello_move; OTHELLO_MAX_PLIES] {
    std::array::from_fn(|ply| move_number(line.get(ply).copied()))
}

/// A starting position and the moves from it, with unlimited undo and redo.
/// A copy of a record's or a match's game knows which of its moves were dealt, and a review charges those to nobody.
#[derive(Clone)]
pub struct othello_game {
    pub(crate) game: Game,
    dealt: Vec<Move>,
}

impl othello_game {
    pub(crate) fn new(game: Game, dealt_moves: usize) -> Box<othello_game> {
        Box::new(othello_game { dealt: placed(&game).take(dealt_moves).collect(), game })
    }

    /// A dealt move that has been undone and replaced is the player's own.
    pub(crate) fn dealt_moves(&self) -> usize {
        placed(&self.game).zip(&self.dealt).take_while(|(played, dealt)| played == *dealt).count()
    }
}

fn placed(game: &Game) -> impl Iterator<Item = Move> {
    game.moves().iter().copied().filter(|mv| !mv.is_pass())
}

fn read_start(start: Option<&othello_position>) -> Result<Position> {
    if start.is_some() { read_position(start) } else { Ok(Position::START) }
}

/// A game without moves, from `start`, or from the standard start if that is null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_new(
    start: Option<&othello_position>,
    out: Option<&mut MaybeUninit<Box<othello_game>>>,
) -> othello_error {
    produce(out, || Ok(othello_game::new(Game::from_position(read_start(start)?), 0)))
}

/// Replays a transcript such as `f5d6c3`, in which passes may be left out. `start` may be null.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_game_parse(
    start: Option<&othello_position>,
    transcript: *const c_char,
    out: Option<&mut MaybeUninit<Box<othello_game>>>,
) -> othello_error {
    produce(out, || {
        // SAFETY: the header has the caller vouch for these pointers.
        let game = Game::from_transcript(read_start(start)?, unsafe { read_text(transcript) }?)?;
        Ok(othello_game::new(game, 0))
    })
}

/// A copy, undone moves included.
///
/// Ownership: the caller frees `*out`. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_clone(
    game: Option<&othello_game>,
    out: Option<&mut MaybeUninit<Box<othello_game>>>,
) -> othello_error {
    produce(out, || Ok(Box::new(required(game)?.clone())))
}

/// Frees a game. Null is ignored.
///
/// Ownership: taken. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_free(game: Option<Box<othello_game>>) {
    drop(game);
}

/// Writes the moves so far as a transcript, without passes.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_game_format(
    game: Option<&othello_game>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_text(buffer, capacity, needed, || Ok(required(game)?.game.transcript())) }
}

/// The position before the first move.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_get_start(
    game: Option<&othello_game>,
    out: Option<&mut MaybeUninit<othello_position>>,
) -> othello_error {
    produce(out, || Ok(required(game)?.game.start().into()))
}

/// The position now.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_get_position(
    game: Option<&othello_game>,
    out: Option<&mut MaybeUninit<othello_position>>,
) -> othello_error {
    produce(out, || Ok(required(game)?.game.position().into()))
}

unsafe fn list(
    game: Option<&othello_game>,
    which: fn(&Game) -> &[Move],
    moves: *mut othello_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    let list = || Ok(which(&required(game)?.game).iter().map(|&mv| move_number(mv)));
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { produce_list(moves, capacity, count, list) }
}

/// The moves from the start to now, passes included.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_game_get_moves(
    game: Option<&othello_game>,
    moves: *mut othello_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { list(game, Game::moves, moves, capacity, count) }
}

/// The moves that `othello_game_redo` would play, in that order.
///
/// Ownership: borrowed. Threads: shared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn othello_game_get_undone_moves(
    game: Option<&othello_game>,
    moves: *mut othello_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> othello_error {
    // SAFETY: the header has the caller vouch for these pointers.
    unsafe { list(game, Game::undone_moves, moves, capacity, count) }
}

/// Plays a move and forgets the undone ones. `flips`, which may be null, gets the discs that it flipped.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_play(
    game: Option<&mut othello_game>,
    mv: othello_move,
    flips: Option<&mut MaybeUninit<u64>>,
) -> othello_error {
    guard(|| {
        write_if_wanted(flips, required(game)?.game.play(read_move(mv)?)?.bits());
        Ok(())
    })
}

/// Like `othello_game_play`, but a blocked side passes first. It replays records that leave passes out.
/// `flips` may be null.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_play_after_any_pass(
    game: Option<&mut othello_game>,
    mv: othello_move,
    flips: Option<&mut MaybeUninit<u64>>,
) -> othello_error {
    guard(|| {
        write_if_wanted(flips, required(game)?.game.play_after_any_pass(read_move(mv)?)?.bits());
        Ok(())
    })
}

fn step(
    game: Option<&mut othello_game>,
    step: fn(&mut Game) -> Option<Move>,
    refusal: ErrorCode,
    mv: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    guard(|| {
        let stepped = step(&mut required(game)?.game).ok_or(refusal)?;
        write_if_wanted(mv, move_number(stepped));
        Ok(())
    })
}

/// Takes back the last move, which may be a pass. `mv`, which may be null, gets that move.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_undo(
    game: Option<&mut othello_game>,
    mv: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    step(game, Game::undo, ErrorCode::NothingToUndo, mv)
}

/// Plays the last undone move again. `mv`, which may be null, gets that move.
///
/// Ownership: borrowed. Threads: exclusive.
#[unsafe(no_mangle)]
pub extern "C" fn othello_game_redo(
    game: Option<&mut othello_game>,
    mv: Option<&mut MaybeUninit<othello_move>>,
) -> othello_error {
    step(game, Game::redo, ErrorCode::NothingToRedo, mv)
}
