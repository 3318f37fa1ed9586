//! Decides which runs of moves make up a game.
//!
//! A run opens a game, carries one on, or is a remark. Every way to read the runs is played on the board and charged
//! for what is unusual in it, and the cheapest wins. A rival that costs little more is named in a note.

use alloc::vec::Vec;

use super::run::{Run, Setting};
use crate::{
    records::role::Role,
    rules::{Move, Position},
};

/// A move that cannot be played.
const SLIP: usize = 6;
/// After that, a move on a square that the game has named already.
const REPEAT: usize = 3;
/// Moves that stand where moves should, and are taken for a remark.
const OVERLOOKED: usize = 8;
/// Text without any game. It is less than a slip, so that a letter is not taken for a damaged game.
const NO_GAME: usize = 4;
/// What a game pays the first time that it goes on after a break, a blank line or prose.
const HABITS: [usize; 3] = [2, 2, 3];
/// A rival that costs no more than this above the best is a doubt.
const DOUBT: usize = 2;

/// Readings that fall this far behind, or out of this many, are dropped.
const BEHIND: usize = 16;
const READINGS: usize = 16;
/// No game has more moves, and no more of the next game need be seen.
const MOST_MOVES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Remark,
    Opens,
    CarriesOn,
}

#[derive(Clone, Copy)]
struct Progress {
    /// `None` after a slip.
    position: Option<Position>,
    named_squares: u64,
    moves: usize,
    habits: [bool; 3],
    /// Whether a remark has come since its last run.
    is_interrupted: bool,
}

/// One way to read the runs so far.
#[derive(Clone)]
pub(super) struct Reading {
    cost: usize,
    /// The runs that are no remarks, by their index.
    played: Vec<(usize, Part)>,
    /// How many of those make the first game, once a second has opened.
    first_length: Option<usize>,
    game: Option<Progress>,
}

/// A run that the best reading takes for one thing, and a close rival for another.
pub(super) struct Doubt {
    pub(super) run: usize,
    pub(super) taken: Part,
    pub(super) other: Part,
}

/// Weighs the readings of one stretch of text.
pub(super) struct Readings<'a> {
    pub(super) runs: Vec<Run<'a>>,
    /// Best first.
    readings: Vec<Reading>,
    start: Position,
}

impl<'a> Readings<'a> {
    /// Games open from `start`. If a `board` has just been given, its game is under way.
    pub(super) fn new(start: Position, board: Option<Option<Position>>) -> Readings<'a> {
        let first = Reading { cost: 0, played: Vec::new(), first_length: None, game: board.map(Progress::new) };
        Readings { runs: Vec::new(), readings: [first].into(), start }
    }

    /// Takes in the next run, and says whether a later one could still change the first game.
    pub(super) fn add(&mut self, run: Run<'a>) -> bool {
        let (index, moves) = (self.runs.len(), Vec::from_iter(run.moves().take(MOST_MOVES)));
        let parts = [Part::Remark, Part::CarriesOn, Part::Opens];
        let all = self.readings.iter().flat_map(|reading| parts.map(|part| (reading, part)));
        let mut readings =
            Vec::from_iter(all.filter_map(|(reading, part)| reading.with(index, &run, &moves, part, self.start)));
        readings.sort_by_key(|reading| reading.cost);
        let bound = readings[0].cost + BEHIND;
        readings.truncate(readings.partition_point(|reading| reading.cost <= bound).min(READINGS));
        self.runs.push(run);
        self.readings = readings;
        let is_far_ahead = self.best().next_game().is_some_and(|next| index > next + MOST_MOVES / 2);
        !is_far_ahead && self.readings.iter().any(|reading| reading.first_length.is_none())
    }

    /// For text that no other record follows.
    pub(super) fn expect_game(&mut self) {
        self.readings.iter_mut().filter(|reading| reading.game.is_none()).for_each(|reading| reading.cost += NO_GAME);
        self.readings.sort_by_key(|reading| (reading.cost, reading.game.is_some()));
    }

    pub(super) fn best(&self) -> &Reading {
        &self.readings[0]
    }

    pub(super) fn doubt(&self) -> Option<Doubt> {
        let (best, rivals) = self.readings.split_first()?;
        rivals.iter().take_while(|rival| rival.cost <= best.cost + DOUBT).find_map(|rival| {
            let run =
                (0..=best.next_game().unwrap_or(self.runs.len())).find(|&run| best.part(run) != rival.part(run))?;
            let (taken, other) = (best.part(run), rival.part(run));
            // Any text may name one square that happens to open a game.
            let is_lone = self.runs[run].moves().nth(1).is_none() && ![taken, other].contains(&Part::CarriesOn);
            (!is_lone && rival.game.is_some()).then_some(Doubt { run, taken, other })
        })
    }
}

impl Reading {
    /// The indices of the first game's runs.
    pub(super) fn first_game(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.played[..self.first_length.unwrap_or(self.played.len())].iter().map(|&(index, _)| index)
    }

    pub(super) fn next_game(&self) -> Option<usize> {
        Some(self.played[self.first_length?].0)
    }

    fn part(&self, run: usize) -> Part {
        self.played.binary_search_by_key(&run, |&(index, _)| index).map_or(Part::Remark, |found| self.played[found].1)
    }

    fn with(
        &self,
        index: usize,
        run: &Run<'_>,
        moves: &[Option<Move>],
        part: Part,
        start: Position,
    ) -> Option<Reading> {
        let open_game = self.game.filter(|game| !game.position.is_some_and(Position::is_game_over));
        let is_counted = open_game.is_some_and(|game| game.counts(run));
        // In a wrapped game, the next line is expected to carry on.
        let is_expected = open_game.is_some_and(|game| game.habits[0] && game.layout(run) == [true, false, false]);
        let (game, cost) = match part {
            Part::Remark => {
                let game = self.game.map(|game| Progress { is_interrupted: true, ..game });
                (
                    game,
                    remark_cost(run, moves, start)
                        + if is_counted || is_expected || run.is_announced { OVERLOOKED } else { 0 },
                )
            }
            Part::Opens => {
                let mut game = Progress::new(Some(start));
                let is_false_start = moves[0].is_none_or(|mv| start.play(mv).is_err());
                let is_abrupt = is_expected && run.number != Some(1);
                let cost =
                    opening_cost(run) + game.play(moves) + 2 * usize::from(is_false_start) + 3 * usize::from(is_abrupt);
                (Some(game), cost)
            }
            Part::CarriesOn => {
                let mut game = self.game.filter(|game| game.moves < MOST_MOVES)?;
                let cost = game.carry_on(run, moves.len(), is_counted) + game.play(moves);
                (Some(game), cost)
            }
        };
        let mut next = Reading { cost: self.cost + cost, game, ..self.clone() };
        if part == Part::Opens && self.game.is_some() {
            next.first_length.get_or_insert(self.played.len());
        }
        next.played.extend(Some((index, part)).filter(|_| part != Part::Remark));
        Some(next)
    }
}

fn remark_cost(run: &Run<'_>, moves: &[Option<Move>], start: Position) -> usize {
    let opens_game = || moves.get(..2).is_some_and(|first| Progress::new(Some(start)).play(first) == 0);
    let squares = moves.iter().flatten().filter(|mv| !mv.is_pass()).count();
    match run.setting {
        Setting::Bare => OVERLOOKED + 2 * moves.len(),
        Setting::Named if opens_game() => OVERLOOKED + 2 * moves.len(),
        Setting::Named | Setting::Sentence if run.is_joined() => 3 * squares,
        // In a long run, a slip must not make all the moves a remark.
        Setting::Named => squares + 2 * squares.saturating_sub(4) + 2 * usize::from(moves.len() > 1),
        Setting::Sentence => squares + 2 * squares.saturating_sub(4),
        // `Black: f5` is a move or a name.
        Setting::Label(Role::Player(_)) => squares + squares.saturating_sub(4),
        Setting::Label(_) => squares.saturating_sub(20),
    }
}

fn opening_cost(run: &Run<'_>) -> usize {
    match run.setting {
        Setting::Bare if run.starts_line || run.is_joined() => 1,
        Setting::Bare => 3,
        Setting::Named => 2,
        Setting::Sentence if run.number == Some(1) => 2,
        Setting::Label(_) => 3,
        Setting::Sentence => 5,
    }
}

impl Progress {
    fn new(position: Option<Position>) -> Progress {
        Progress { position, named_squares: 0, moves: 0, habits: [false; 3], is_interrupted: false }
    }

    /// Whether a number or a label says that the run comes next.
    fn counts(&self, run: &Run<'_>) -> bool {
        let counts = [self.moves, self.named_squares.count_ones() as usize];
        let is_next = |number| counts.iter().any(|count| [count + 1, count / 2 + 1].contains(&number));
        match self.moves {
            0 => run.is_announced || run.number == Some(1),
            _ => run.number.is_some_and(|number| number > 1 && is_next(number)),
        }
    }

    /// Which of the habits it would take to carry on with the run.
    fn layout(&self, run: &Run<'_>) -> [bool; 3] {
        let is_in_prose = match run.setting {
            Setting::Bare | Setting::Named | Setting::Label(Role::Player(_)) => {
                run.follows_prose || self.is_interrupted
            }
            Setting::Sentence | Setting::Label(_) => true,
        };
        [true, run.follows_blank_line, is_in_prose]
    }

    fn carry_on(&mut self, run: &Run<'_>, length: usize, is_counted: bool) -> usize {
        // The rest of a wrapped game is no longer than its first line.
        let is_longer = run.is_joined() && !self.habits[0] && (1..length).contains(&self.moves);
        let mut cost = 3 * usize::from(is_longer);
        for (habit, is_needed) in self.layout(run).into_iter().enumerate() {
            cost += HABITS[habit] * usize::from(is_needed && !self.habits[habit]);
            self.habits[habit] |= is_needed;
        }
        self.is_interrupted = false;
        if is_counted { 0 } else { cost }
    }

    fn play(&mut self, moves: &[Option<Move>]) -> usize {
        let mut cost = 0;
        for &mv in moves {
            let square = mv.and_then(Move::square).map_or(0, |square| square.bit());
            let after = self.position.and_then(|position| after(position, mv?));
            cost += match (self.position, after) {
                (_, Some(_)) => 0,
                (Some(_), None) => SLIP,
                (None, None) => REPEAT * usize::from(self.named_squares & square != 0),
            };
            (self.position, self.named_squares, self.moves) = (after, self.named_squares | square, self.moves + 1);
        }
        cost
    }
}

/// Passes may be left out, and may follow the last move.
fn after(position: Position, mv: Move) -> Option<Position> {
    position.play(mv).ok().or_else(|| match position.play(Move::Pass) {
        Ok(passed) => passed.play(mv).ok(),
        Err(_) => Some(position).filter(|position| mv.is_pass() && position.is_game_over()),
    })
}
