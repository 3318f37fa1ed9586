//! One move in every game, a vector register of boards at a time.

use std::vec::Vec;

use super::{Batch, BatchError, PASS};
use crate::{
    board::{
        Discs,
        kernel::{
            Backend, Cpu, enter,
            lanes::{self, Lanes, MAX_WIDTH},
            with_cpu,
        },
    },
    rules::Move,
};

/// The mask of an action's square. A pass has none.
#[inline(always)]
fn square_of(action: u8) -> u64 {
    u64::from(action < PASS) << (action & 63)
}

#[inline(always)]
fn allows(legal: u64, action: u8) -> bool {
    (legal & square_of(action) != 0) | ((legal == 0) & (action == PASS))
}

/// The first game from `start` on that has no legal square. Few have none, so a register of them is tested at once.
#[inline(always)]
fn first_blocked(legal: &[u64], start: usize) -> Option<usize> {
    let mut game = start;
    while let Some(group) = legal[game..].first_chunk::<MAX_WIDTH>()
        && !group.iter().fold(false, |is_blocked, &moves| is_blocked | (moves == 0))
    {
        game += MAX_WIDTH;
    }
    Some(game + legal[game..].iter().position(|&moves| moves == 0)?)
}

impl Batch {
    /// Plays one action in each game.
    ///
    /// Returns, for each game that is then over, the final margin of the side that made the move.
    /// A game that was over already, which takes [`without_auto_reset`](Self::without_auto_reset),
    /// has a margin of 0.
    ///
    /// ```
    /// # use othello::{Game, Position, Square, batch::Batch};
    /// let nearly_won = "c4c5e6e3e2d6c6b4".parse::<Game>()?.position();
    /// let mut batch = Batch::new(vec![Position::START, nearly_won], 0)?;
    /// assert_eq!(batch.step(&[Square::F5.index(), Square::A4.index()])?, [None, Some(64)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the list has the wrong length or any action is not legal. No game is then changed.
    pub fn step(&mut self, actions: &[u8]) -> Result<Vec<Option<i8>>, BatchError> {
        self.step_on(Backend::active(), actions)
    }

    pub(super) fn step_on(&mut self, backend: Backend, actions: &[u8]) -> Result<Vec<Option<i8>>, BatchError> {
        self.check_length(actions.len())?;
        let batch = self;
        with_cpu!(backend, |cpu| enter!(cpu, |cpu, batch, actions| {
            batch.check_actions(actions)?;
            batch.play(cpu, actions);
            Ok(batch.end_games(cpu, actions))
        }))
    }

    #[inline(always)]
    fn check_actions(&self, actions: &[u8]) -> Result<(), BatchError> {
        let mut all_allowed = true;
        for (&legal, &action) in self.legal.iter().zip(actions) {
            all_allowed &= allows(legal, action);
        }
        if all_allowed { Ok(()) } else { self.first_error(actions) }
    }

    #[cold]
    fn first_error(&self, actions: &[u8]) -> Result<(), BatchError> {
        for (game, (position, &action)) in self.positions().zip(actions).enumerate() {
            if !allows(self.legal[game], action) {
                let mv = Move::from_index(action).ok_or(BatchError::NoSuchAction(game))?;
                position.play(mv).map_err(|reason| BatchError::Illegal { game, reason })?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn play<C: Cpu>(&mut self, cpu: C, actions: &[u8]) {
        // The legal moves are about to be replaced, so their room holds the squares until then.
        for (square, &action) in self.legal.iter_mut().zip(actions) {
            *square = square_of(action);
        }
        const { assert!(MAX_WIDTH.is_multiple_of(C::Lanes::WIDTH)) };
        for at in (0..self.legal.len()).step_by(C::Lanes::WIDTH) {
            let (movers, opponents, legal) = (&mut self.movers[at..], &mut self.opponents[at..], &mut self.legal[at..]);
            let (mover, opponent, square) = (cpu.load(movers), cpu.load(opponents), cpu.load(legal));
            let flips = cpu.flips_of_each(mover, opponent, square);
            let (mover, opponent) = (opponent ^ flips, mover ^ flips ^ square);
            mover.store(movers);
            opponent.store(opponents);
            lanes::moves(cpu, mover, opponent).store(legal);
        }
        for turn in &mut self.turns {
            *turn = turn.opponent();
        }
    }

    #[inline(always)]
    fn end_games<C: Cpu>(&mut self, cpu: C, actions: &[u8]) -> Vec<Option<i8>> {
        let mut margins = std::vec![None; actions.len()];
        let mut next = 0;
        while let Some(game) = first_blocked(&self.legal, next).filter(|&game| game < actions.len()) {
            next = game + 1;
            let last_mover = Discs { mover: self.opponents[game], opponent: self.movers[game] };
            if cpu.moves(last_mover) != 0 {
                continue;
            }
            // A real pass never ends a game, so this one was over, and must stay as it was.
            if actions[game] == PASS {
                (self.movers[game], self.opponents[game]) = (last_mover.mover, last_mover.opponent);
                self.turns[game] = self.turns[game].opponent();
                margins[game] = Some(0);
                continue;
            }
            margins[game] = Some(last_mover.final_margin() as i8);
            if self.auto_reset {
                self.put(game, self.starts[game]);
            }
        }
        margins
    }
}
