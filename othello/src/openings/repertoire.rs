//! The lines that a player means to play.

use std::{
    collections::{BTreeSet, HashMap, HashSet, VecDeque},
    vec::Vec,
};

use super::{book::BookMove, book_bytes::Book};
use crate::{
    board::{Color, Discs},
    dice::Dice,
    rules::{Game, IllegalMove, Move, Position},
};

/// A move that trails the best by this many discs is doubtful.
const DOUBTFUL_LOSS: f32 = 2.0;

fn key(position: Position) -> Discs {
    position.view().canonical().0
}

/// A player's own moves, and the replies that they have prepared for. Positions match under any symmetry and order of moves.
///
/// ```
/// use othello::{Color, Repertoire, records::Record};
///
/// let record: Record = "1. f5 d6 (1... f6 2. e6) 2. c3 *".parse()?;
/// let repertoire = Repertoire::new(record.lines(), Color::Black);
/// assert_eq!(repertoire.lines().len(), 2);
/// # Ok::<(), othello::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Repertoire {
    color: Color,
    lines: Vec<Game>,
    /// For each position with the player to move, those that their moves lead to.
    answers: HashMap<Discs, BTreeSet<Discs>>,
}

/// A reply that people play, and to which a [`Repertoire`] has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Gap {
    /// The moves before it.
    pub line: Game,
    /// The reply.
    pub mv: Move,
    /// How many games have it.
    pub games: usize,
}

/// A move of a [`Repertoire`] that a book scores two discs or more below the best.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Doubt {
    /// The moves before it.
    pub line: Game,
    /// The player's move.
    pub played: BookMove,
    /// The book's best.
    pub best: BookMove,
}

impl Doubt {
    /// The discs that it gives away.
    pub fn loss(&self) -> f32 {
        self.best.score().discs() - self.played.score().discs()
    }
}

impl Repertoire {
    /// The repertoire of the side with this colour, from lines such as those of [`Record::lines`](crate::records::Record::lines).
    pub fn new(lines: impl IntoIterator<Item = Game>, color: Color) -> Repertoire {
        let mut repertoire = Repertoire { color, lines: lines.into_iter().collect(), answers: HashMap::new() };
        for (position, mv) in
            repertoire.lines.iter().flat_map(Game::history).filter(|(position, _)| position.turn() == color)
        {
            repertoire.answers.entry(key(position)).or_default().insert(key(position.play_unchecked(mv)));
        }
        repertoire
    }

    /// The player's colour.
    pub fn color(&self) -> Color {
        self.color
    }

    /// Its lines.
    pub fn lines(&self) -> &[Game] {
        &self.lines
    }

    /// Each position with this side to move once, as the first line to it.
    fn positions(&self, turn: Color) -> Vec<Game> {
        let (mut seen, mut found) = (HashSet::new(), Vec::new());
        for line in &self.lines {
            let mut game = Game::from_position(line.start());
            for next in line.moves().iter().map(Some).chain([None]) {
                if game.position().turn() == turn && seen.insert(key(game.position())) {
                    found.push(game.clone());
                }
                next.map(|&mv| game.play(mv));
            }
        }
        found
    }

    /// The replies without an answer, the commonest first. `played` counts the games with each move of a position.
    #[cfg(feature = "database")]
    pub(crate) fn gaps(&self, played: impl Fn(Position) -> Vec<(Move, usize)>) -> Vec<Gap> {
        let (mut gaps, mut seen) = (Vec::new(), HashSet::new());
        for line in self.positions(!self.color) {
            for (mv, games) in played(line.position()) {
                let after = line.position().play_unchecked(mv);
                if !self.answers.contains_key(&key(after)) && !after.is_game_over() && seen.insert(key(after)) {
                    gaps.push(Gap { line: line.clone(), mv, games });
                }
            }
        }
        gaps.sort_by_key(|gap| core::cmp::Reverse(gap.games));
        gaps
    }

    /// The player's doubtful moves, the costliest first. Those that the book does not score are left out.
    pub fn doubts(&self, book: &Book) -> Vec<Doubt> {
        let mut doubts = Vec::new();
        for line in self.positions(self.color) {
            let (position, moves) = (line.position(), book.moves(line.position()));
            for &answer in self.answers.get(&key(position)).into_iter().flatten() {
                let played = moves.iter().find(|found| key(position.play_unchecked(found.mv())) == answer);
                doubts.extend(played.map(|&played| Doubt { line: line.clone(), played, best: moves[0] }));
            }
        }
        doubts.retain(|doubt| doubt.loss() >= DOUBTFUL_LOSS);
        doubts.sort_by(|first, second| second.loss().total_cmp(&first.loss()));
        doubts
    }

    /// How many of the player's moves the book does not score.
    pub fn unscored(&self, book: &Book) -> usize {
        let lacking = |(&discs, answers): (&Discs, &BTreeSet<Discs>)| {
            let position = Position::from_view(discs);
            let scored: Vec<Discs> =
                book.moves(position).iter().map(|found| key(position.play_unchecked(found.mv()))).collect();
            answers.iter().filter(|answer| !scored.contains(answer)).count()
        };
        self.answers.iter().map(lacking).sum()
    }

    /// A test of its lines, in an order that the seed picks.
    pub fn drill(&self, seed: u64) -> Drill<'_> {
        let (mut dice, is_asked) = (Dice::new(seed), |line: &&Game| next_question(line, 0, self.color).is_some());
        let mut lines: Vec<&Game> = self.lines.iter().filter(is_asked).collect();
        lines.sort_by_cached_key(|_| dice.seed());
        Drill { repertoire: self, lines: lines.into(), played: 0, is_missed: false }
    }
}

/// The index of the player's first move that is no pass, from `from` on.
fn next_question(line: &Game, from: usize, color: Color) -> Option<usize> {
    line.history()
        .enumerate()
        .skip(from)
        .find(|&(_, (position, mv))| position.turn() == color && !mv.is_pass())
        .map(|(ply, _)| ply)
}

/// Asks for each move of a [`Repertoire`]'s lines. A line with a miss comes again, until it has been played without one.
#[derive(Clone, Debug)]
pub struct Drill<'a> {
    repertoire: &'a Repertoire,
    /// The first is being asked.
    lines: VecDeque<&'a Game>,
    played: usize,
    is_missed: bool,
}

/// What a [`Drill`] makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Response {
    /// It is the line's move.
    Right,
    /// It is in the repertoire too, but this line goes on with the move given here.
    OtherLine(Move),
    /// It is not in the repertoire. The line goes on with the move given here.
    Wrong(Move),
}

impl Drill<'_> {
    /// A line comes again after this many others.
    const REPEAT_AFTER: usize = 3;

    /// The moves up to the position in which the player is asked. `None` once every line is known.
    pub fn question(&self) -> Option<Game> {
        let line = self.lines.front()?;
        let (ply, mut game) =
            (next_question(line, self.played, self.repertoire.color)?, Game::from_position(line.start()));
        line.moves()[..ply].iter().for_each(|&mv| _ = game.play(mv));
        Some(game)
    }

    /// How many lines are still to be played, with the present one.
    pub fn lines_left(&self) -> usize {
        self.lines.len()
    }

    /// Whether the question is the first of its line.
    pub fn is_new_line(&self) -> bool {
        self.played == 0
    }

    /// Takes the player's answer, and moves on.
    ///
    /// # Errors
    /// If the move is not legal, or no question is left. Nothing changes then.
    pub fn answer(&mut self, mv: Move) -> Result<Response, IllegalMove> {
        let (asked, line) = self.question().zip(self.lines.front().copied()).ok_or(IllegalMove::GameOver)?;
        let (position, ply) = (asked.position(), asked.moves().len());
        let (given, expected) = (key(position.play(mv)?), line.moves()[ply]);
        let response = match self.repertoire.answers[&key(position)].contains(&given) {
            _ if given == key(position.play_unchecked(expected)) => Response::Right,
            true => Response::OtherLine(expected),
            false => Response::Wrong(expected),
        };
        self.is_missed |= matches!(response, Response::Wrong(_));
        self.played = ply + 1;
        if next_question(line, self.played, self.repertoire.color).is_none() {
            self.lines.pop_front();
            if self.is_missed {
                self.lines.insert(self.lines.len().min(Drill::REPEAT_AFTER), line);
            }
            (self.played, self.is_missed) = (0, false);
        }
        Ok(response)
    }
}
