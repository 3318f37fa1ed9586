//! Random use of a match, beside a model that keeps a stack of boards and knows the rules square by square.

use othello::{Color, DealtOpening, Ending, Handicap, Level, Match, Move, Opponent, Passes, Position, Tier};
use proptest::prelude::*;
use std::collections::BTreeMap;

use crate::{naive, strategies, support::*};

#[derive(Clone, Debug)]
enum Action {
    /// The next move by the side whose turn it is; a person picks among the legal ones by this number.
    Move(usize),
    /// A tap on any square, or on the pass button.
    Tap(u8),
    Undo,
    Redo,
    TakeBack,
    SaveAndLoad,
    /// The time, as a step from the last one given. It may go back.
    Tick(i64),
    Pause(i64),
    Resume(i64),
    Resign(Color),
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Board {
    mover: u64,
    opponent: u64,
    turn: Color,
}

impl Board {
    fn of(position: Position) -> Board {
        let turn = position.turn();
        Board { mover: position.discs(turn).bits(), opponent: position.discs(!turn).bits(), turn }
    }

    fn legal(self) -> Vec<u8> {
        let squares = naive::moves(self.mover, self.opponent);
        if squares == 0 && naive::moves(self.opponent, self.mover) != 0 {
            return vec![64];
        }
        (0..64).filter(|square| squares >> square & 1 == 1).collect()
    }

    fn after(self, action: u8) -> Board {
        let (disc, flips) =
            if action == 64 { (0, 0) } else { (1 << action, naive::flips(self.mover, self.opponent, action)) };
        Board { mover: self.opponent ^ flips, opponent: self.mover | flips | disc, turn: !self.turn }
    }
}

/// In seconds.
struct Clock {
    time: i64,
    increment: i64,
    spent: [i64; 2],
    /// Who was the first to place the disc that left this many squares empty.
    first_placers: BTreeMap<u32, Color>,
    last_tick: Option<i64>,
    is_paused: bool,
    /// Whether a move, undo or redo may come without another tick.
    is_fresh: bool,
}

impl Clock {
    fn left(&self, color: Color) -> i64 {
        let discs = self.first_placers.values().filter(|&&placer| placer == color).count() as i64;
        (self.time + discs * self.increment - self.spent[color as usize]).max(0)
    }
}

struct Model {
    clock: Option<Clock>,
    time: i64,
    forfeit: Option<Ending>,
    is_person: [bool; 2],
    confirms: bool,
    undo_while_thinking: bool,
    now: Board,
    past: Vec<Board>,
    future: Vec<Board>,
}

impl Model {
    fn is_persons(&self, board: Board) -> bool {
        self.is_person[board.turn as usize]
    }

    fn settled(&self, board: Board) -> Board {
        if board.legal() == [64] && !(self.confirms && self.is_persons(board)) { board.after(64) } else { board }
    }

    fn play(&mut self, action: u8) {
        let next = self.settled(self.now.after(action));
        if let Some(clock) = self.clock.as_mut().filter(|_| action != 64) {
            clock.first_placers.entry((next.mover | next.opponent).count_zeros()).or_insert(self.now.turn);
        }
        if self.is_persons(self.now) || self.future.pop() != Some(next) {
            self.future.clear();
        }
        self.past.push(std::mem::replace(&mut self.now, next));
    }

    fn ending(&self) -> Option<Ending> {
        self.forfeit.or(self.now.legal().is_empty().then_some(Ending::PlayedOut))
    }

    fn is_paused(&self) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.is_paused)
    }

    fn is_frozen(&self) -> bool {
        self.forfeit.is_some() || self.is_paused()
    }

    /// Whether the present time is taken.
    fn tick(&mut self) -> bool {
        let (is_over, turn) = (self.ending().is_some(), self.now.turn);
        let is_persons = self.is_persons(self.now);
        let Some(clock) = self.clock.as_mut().filter(|clock| !clock.is_paused) else { return true };
        let step = self.time - clock.last_tick.unwrap_or(self.time);
        if step >= 0 {
            clock.is_fresh = clock.last_tick.replace(self.time).is_some() || is_persons;
        }
        if step >= 0 && !is_over {
            clock.spent[turn as usize] += step;
            self.forfeit = (clock.left(turn) == 0).then_some(Ending::OutOfTime(turn));
        }
        step >= 0
    }

    /// Whether a change of turn that is otherwise allowed has its tick.
    fn takes_turn(&mut self, is_allowed: bool) -> bool {
        is_allowed && self.clock.as_mut().is_none_or(|clock| std::mem::take(&mut clock.is_fresh))
    }

    fn after_step(&mut self, step: i64) -> std::time::Duration {
        self.time += step;
        seconds(self.time as u64)
    }

    fn is_thinking(&self) -> bool {
        !self.is_persons(self.now) && self.ending().is_none()
    }

    fn is_decision(&self, board: Board) -> bool {
        self.is_persons(board) && board.legal() != [64]
    }

    /// Whether undo, redo and take back are available.
    fn can(&self) -> [bool; 3] {
        let has_decided = self.past.iter().any(|&board| self.is_decision(board));
        [!self.past.is_empty(), !self.future.is_empty(), has_decided]
            .map(|can| can && !self.is_frozen() && (self.undo_while_thinking || !self.is_thinking()))
    }

    fn undo(&mut self) {
        self.future.push(std::mem::replace(&mut self.now, self.past.pop().unwrap()));
    }
}

/// Does one thing to both, and checks that they agree on whether it is allowed.
fn act(action: Action, game: &mut Match, model: &mut Model) {
    let ([can_undo, can_redo, can_take_back], legal) = (model.can(), model.now.legal());
    match action {
        Action::Move(_) if model.is_thinking() => {
            let answer = game.request().unwrap().answer().unwrap();
            let is_allowed = model.takes_turn(!model.is_paused());
            assert_eq!(game.accept(answer).is_ok(), is_allowed);
            if is_allowed {
                model.play(answer.chosen_move().index());
            }
        }
        Action::Move(_) if legal.is_empty() => assert!(game.outcome().is_some()),
        Action::Move(pick) => act(Action::Tap(legal[pick % legal.len()]), game, model),
        Action::Tap(index) => {
            let is_allowed = model.takes_turn(!model.is_frozen() && !model.is_thinking() && legal.contains(&index));
            assert_eq!(game.play(Move::from_index(index).unwrap()).is_ok(), is_allowed);
            if is_allowed {
                model.play(index);
            }
        }
        Action::Undo => {
            let can_undo = model.takes_turn(can_undo);
            assert_eq!(game.undo().is_ok(), can_undo);
            if can_undo {
                model.undo();
            }
        }
        Action::Redo => {
            let can_redo = model.takes_turn(can_redo);
            assert_eq!(game.redo().is_ok(), can_redo);
            if can_redo {
                model.past.push(std::mem::replace(&mut model.now, model.future.pop().unwrap()));
            }
        }
        Action::TakeBack => {
            let can_take_back = model.takes_turn(can_take_back);
            assert_eq!(game.take_back().is_ok(), can_take_back);
            if can_take_back {
                model.undo();
                while !model.is_decision(model.now) {
                    model.undo();
                }
            }
        }
        Action::Tick(step) => assert_eq!(game.tick(model.after_step(step)).is_ok(), model.tick()),
        Action::Pause(step) => {
            let paused = game.pause(model.after_step(step));
            assert_eq!(paused.is_ok(), model.tick() && model.clock.is_some());
            if paused.is_ok() && model.ending().is_none() {
                model.clock.as_mut().unwrap().is_paused = true;
            }
        }
        Action::Resume(step) => {
            game.resume(model.after_step(step));
            let is_persons = model.is_persons(model.now);
            if let Some(clock) = &mut model.clock {
                (clock.is_paused, clock.last_tick, clock.is_fresh) = (false, Some(model.time), is_persons);
            }
        }
        Action::Resign(color) => {
            assert_eq!(game.resign(color).is_ok(), model.ending().is_none());
            if model.ending().is_none() {
                model.forfeit = Some(Ending::Resigned(color));
                if let Some(clock) = model.clock.as_mut().filter(|clock| clock.is_paused) {
                    (clock.is_paused, clock.last_tick) = (false, None);
                }
            }
        }
        Action::SaveAndLoad => {
            let loaded: Match = game.to_string().parse().unwrap();
            assert_eq!(&loaded, game);
            *game = loaded;
            model.takes_turn(true);
        }
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        180 => (0..64usize).prop_map(Action::Move),
        20 => (0..=64u8).prop_map(Action::Tap),
        40 => Just(Action::Undo),
        40 => Just(Action::Redo),
        20 => Just(Action::TakeBack),
        40 => Just(Action::SaveAndLoad),
        60 => (-2..10i64).prop_map(Action::Tick),
        5 => (-2..10i64).prop_map(Action::Pause),
        20 => (-100..100i64).prop_map(Action::Resume),
        1 => any_color().prop_map(Action::Resign),
    ]
}

fn any_color() -> impl Strategy<Value = Color> {
    proptest::sample::select(&Color::ALL[..])
}

fn any_computer() -> impl Strategy<Value = Option<Opponent>> {
    let computers: Vec<Opponent> = vec![Tier::Beginner.into(), Tier::Casual.into(), Level::new(4).unwrap().into()];
    proptest::option::of(proptest::sample::select(computers))
}

/// The standard start, or a point in a game that is full of passes, or a nearly full board.
fn any_start() -> impl Strategy<Value = Position> {
    prop_oneof![
        Just(Position::START),
        (0..=55usize).prop_map(|moves| after(&LONG[..2 * moves], confirming()).position()),
        strategies::nearly_full_masks(16).prop_map(|(black, white)| Position::from_discs(
            black.into(),
            white.into(),
            Color::White
        )
        .unwrap()),
    ]
}

proptest! {
    #![proptest_config(strategies::seeded(600))]

    #[test]
    fn a_match_agrees_with_the_model(
        start in any_start(),
        computers in [any_computer(), any_computer()],
        (confirms, undo_while_thinking, seed) in any::<(bool, bool, u64)>(),
        times in proptest::option::of((1..150i64, 0..4i64)),
        handicap in proptest::option::of((any_color(), 1..=4u32)),
        deal in any::<Option<u64>>(),
        actions in proptest::collection::vec((proptest::bool::weighted(0.8), any_action()), 0..300),
    ) {
        let passes = if confirms { Passes::Confirmed } else { Passes::Automatic };
        let mut options = two_people().seed(seed).passes(passes).undo_while_thinking(undo_while_thinking);
        for (color, computer) in Color::ALL.into_iter().zip(computers) {
            options = computer.map_or(options, |opponent| options.computer(color, opponent));
        }
        options = times.map_or(options, |(time, increment)| options.clock(clock(time as u64, increment as u64)));
        let (mut now, mut dealt) = (Board::of(start), 0);
        if let Some((color, corners)) = handicap.filter(|_| start == Position::START) {
            options = options.handicap(Handicap::new(color, corners).unwrap());
            let discs = if color == Color::Black { &mut now.mover } else { &mut now.opponent };
            *discs |= [0, 63, 7, 56][..corners as usize].iter().map(|corner| 1 << corner).sum::<u64>();
        }
        if let Some(opening) = deal.filter(|_| start == Position::START).map(DealtOpening::new) {
            options = options.dealt_opening(opening);
            (now, dealt) = (opening.moves().iter().fold(now, |board, mv| board.after(mv.index())), 8);
        }
        let mut game = Match::from_game(othello::Game::from_position(start), options).unwrap();

        let clock = times.map(|(time, increment)| {
            Clock { time, increment, spent: [0; 2], first_placers: BTreeMap::new(), last_tick: None, is_paused: false, is_fresh: false }
        });
        let (is_person, past, future) = (computers.map(|computer| computer.is_none()), vec![], vec![]);
        let mut model = Model { clock, time: 100_000, forfeit: None, is_person, confirms, undo_while_thinking, now, past, future };
        model.now = model.settled(model.now);

        for (ticks_first, action) in actions {
            if ticks_first {
                act(Action::Tick(0), &mut game, &mut model);
            }
            act(action, &mut game, &mut model);
            prop_assert_eq!(Board::of(game.position()), model.now);
            prop_assert_eq!([game.can_undo(), game.can_redo(), game.can_take_back()], model.can());
            prop_assert_eq!(game.request().is_some(), model.is_thinking());
            prop_assert_eq!(game.move_count() as usize, dealt + model.past.iter().filter(|board| board.legal() != [64]).count());
            prop_assert_eq!((game.ending(), game.is_paused()), (model.ending(), model.is_paused()));
            for color in Color::ALL {
                prop_assert_eq!(game.time_left(color), model.clock.as_ref().map(|clock| seconds(clock.left(color) as u64)));
            }
        }
    }
}
