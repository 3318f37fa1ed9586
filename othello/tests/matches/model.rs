//! Random use of a match, beside a model that keeps a stack of boards and knows the rules square by square.

use othello::{Color, Match, MatchOptions, Move, Passes, Player, Position, Tier};
use proptest::prelude::*;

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

struct Model {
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
        if self.is_persons(self.now) || self.future.pop() != Some(next) {
            self.future.clear();
        }
        self.past.push(std::mem::replace(&mut self.now, next));
    }

    fn is_thinking(&self) -> bool {
        !self.is_persons(self.now) && !self.now.legal().is_empty()
    }

    fn is_decision(&self, board: Board) -> bool {
        self.is_persons(board) && board.legal() != [64]
    }

    /// Whether undo, redo and take back are available.
    fn can(&self) -> [bool; 3] {
        let has_decided = self.past.iter().any(|&board| self.is_decision(board));
        [!self.past.is_empty(), !self.future.is_empty(), has_decided]
            .map(|can| can && (self.undo_while_thinking || !self.is_thinking()))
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
            game.accept(answer).unwrap();
            model.play(answer.chosen_move().index());
        }
        Action::Move(_) if legal.is_empty() => assert!(game.outcome().is_some()),
        Action::Move(pick) => act(Action::Tap(legal[pick % legal.len()]), game, model),
        Action::Tap(index) => {
            let is_allowed = !model.is_thinking() && legal.contains(&index);
            assert_eq!(game.play(Move::from_index(index).unwrap()).is_ok(), is_allowed);
            if is_allowed {
                model.play(index);
            }
        }
        Action::Undo => {
            assert_eq!(game.undo().is_ok(), can_undo);
            if can_undo {
                model.undo();
            }
        }
        Action::Redo => {
            assert_eq!(game.redo().is_ok(), can_redo);
            if can_redo {
                model.past.push(std::mem::replace(&mut model.now, model.future.pop().unwrap()));
            }
        }
        Action::TakeBack => {
            assert_eq!(game.take_back().is_ok(), can_take_back);
            if can_take_back {
                model.undo();
                while !model.is_decision(model.now) {
                    model.undo();
                }
            }
        }
        Action::SaveAndLoad => {
            let loaded: Match = game.to_string().parse().unwrap();
            assert_eq!(&loaded, game);
            *game = loaded;
        }
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        9 => (0..64usize).prop_map(Action::Move),
        1 => (0..=64u8).prop_map(Action::Tap),
        2 => Just(Action::Undo),
        2 => Just(Action::Redo),
        1 => Just(Action::TakeBack),
        2 => Just(Action::SaveAndLoad),
    ]
}

fn any_player() -> impl Strategy<Value = Player> {
    prop_oneof![2 => Just(Player::Person), 1 => Just(Tier::Beginner.into()), 1 => Just(Tier::Casual.into())]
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
    #![proptest_config(strategies::seeded(300))]

    #[test]
    fn a_match_agrees_with_the_model(
        start in any_start(),
        players in [any_player(), any_player()],
        (confirms, undo_while_thinking, seed) in any::<(bool, bool, u64)>(),
        actions in proptest::collection::vec(any_action(), 0..250),
    ) {
        let passes = if confirms { Passes::Confirmed } else { Passes::Automatic };
        let options = MatchOptions::new(players[0], players[1]).seed(seed).passes(passes);
        let mut game = Match::from_game(othello::Game::from_position(start), options.undo_while_thinking(undo_while_thinking));
        let is_person = players.map(|player| player == Player::Person);
        let mut model = Model { is_person, confirms, undo_while_thinking, now: Board::of(start), past: vec![], future: vec![] };
        model.now = model.settled(model.now);

        for action in actions {
            act(action, &mut game, &mut model);
            prop_assert_eq!(Board::of(game.position()), model.now);
            prop_assert_eq!([game.can_undo(), game.can_redo(), game.can_take_back()], model.can());
            prop_assert_eq!(game.request().is_some(), model.is_thinking());
            prop_assert_eq!(game.move_count() as usize, model.past.iter().filter(|board| board.legal() != [64]).count());
        }
    }
}
