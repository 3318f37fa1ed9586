use super::{IllegalMove, Move, Moves, Outcome};
use crate::board::{
    Bitboard, Color, Discs, Square, Symmetry,
    kernel::{Backend, Cpu, enter, with_cpu},
    safe,
};

/// The discs on the board and the side to move.
///
/// ```
/// use othello::{Color, IllegalMove, Position, Square};
///
/// let position = Position::START.play(Square::F5)?;
/// assert_eq!(position.turn(), Color::White);
/// assert_eq!(position.discs(Color::Black).count(), 4);
/// assert_eq!(position.play(Square::A1), Err(IllegalMove::FlipsNothing(Square::A1)));
/// # Ok::<(), IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    view: Discs,
    turn: Color,
}

/// Both colours claim the same squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("both colours have a disc on {0:?}")]
pub struct OverlapError(Bitboard);

impl OverlapError {
    /// The squares in both masks.
    pub const fn squares(self) -> Bitboard {
        self.0
    }
}

impl Position {
    /// White on d4 and e5, Black on e4 and d5, Black to move.
    pub const START: Position = Position {
        view: Discs { mover: Square::E4.bit() | Square::D5.bit(), opponent: Square::D4.bit() | Square::E5.bit() },
        turn: Color::Black,
    };

    /// Sets up any board, whether or not a game could reach it.
    ///
    /// ```
    /// use othello::{Color, Position, Square};
    ///
    /// let position = Position::from_discs(Square::A1.into(), Square::B1.into(), Color::Black)?;
    /// assert_eq!(position.legal_mask(), Square::C1.into());
    /// # Ok::<(), othello::OverlapError>(())
    /// ```
    ///
    /// # Errors
    /// If a square is in both masks.
    pub const fn from_discs(black: Bitboard, white: Bitboard, turn: Color) -> Result<Position, OverlapError> {
        match black.bits() & white.bits() {
            0 => Ok(Position::from_black_view(Discs { mover: black.bits(), opponent: white.bits() }, turn)),
            shared => Err(OverlapError(Bitboard::new(shared))),
        }
    }

    pub(super) const fn from_black_view(discs: Discs, turn: Color) -> Position {
        let view = match turn {
            Color::Black => discs,
            Color::White => discs.passed(),
        };
        Position { view, turn }
    }

    /// The position in which Black sees this board.
    #[cfg(feature = "alloc")]
    pub(crate) const fn from_view(view: Discs) -> Position {
        Position { view, turn: Color::Black }
    }

    /// The board as the side to move sees it.
    pub(crate) const fn view(self) -> Discs {
        self.view
    }

    /// The side to move. A finished game keeps the side that would have been next.
    pub const fn turn(self) -> Color {
        self.turn
    }

    /// The squares that hold a disc of `color`.
    pub const fn discs(self, color: Color) -> Bitboard {
        Bitboard::new(if color as u8 == self.turn as u8 { self.view.mover } else { self.view.opponent })
    }

    /// The squares without a disc.
    pub const fn empty_mask(self) -> Bitboard {
        Bitboard::new(self.view.empty())
    }

    /// The colour of the disc on `square`, if there is one.
    pub fn color_at(self, square: Square) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.discs(color).contains(square))
    }

    /// The squares where the mover may place a disc. Empty for a blocked side and a finished game.
    pub fn legal_mask(self) -> Bitboard {
        let view = self.view;
        Bitboard::new(with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, view| cpu.moves(view))))
    }

    /// The legal moves: the squares of [`legal_mask`](Self::legal_mask), a lone pass for a blocked
    /// side, or none when the game is over.
    ///
    /// ```
    /// let moves: Vec<String> = othello::Position::START.legal_moves().map(|mv| mv.to_string()).collect();
    /// assert_eq!(moves, ["d3", "c4", "f5", "e6"]);
    /// ```
    pub fn legal_moves(self) -> Moves {
        let squares = self.legal_mask();
        Moves::new(squares, squares.is_empty() && !self.passed().is_blocked())
    }

    /// Whether [`play`](Self::play) would take the move.
    pub fn is_legal(self, mv: impl Into<Move>) -> bool {
        self.play(mv).is_ok()
    }

    /// The discs that the mover would flip from `square`. Empty where that move is not legal.
    ///
    /// ```
    /// use othello::{Position, Square};
    ///
    /// assert_eq!(Position::START.flips(Square::F5), Square::E5.into());
    /// ```
    pub fn flips(self, square: Square) -> Bitboard {
        let view = self.view;
        if view.empty() & square.bit() == 0 {
            return Bitboard::EMPTY;
        }
        Bitboard::new(with_cpu!(Backend::active(), |cpu| enter!(cpu, |cpu, view, square| cpu.flips(view, square))))
    }

    /// Whether a pass is the only legal move.
    ///
    /// ```
    /// assert!("e6f6d3e7e8d8g7f8".parse::<othello::Game>()?.position().must_pass());
    /// # Ok::<(), othello::TranscriptError>(())
    /// ```
    pub fn must_pass(self) -> bool {
        self.is_blocked() && !self.passed().is_blocked()
    }

    /// Whether neither side can move.
    pub fn is_game_over(self) -> bool {
        self.is_blocked() && self.passed().is_blocked()
    }

    /// The result, once the game is over.
    ///
    /// ```
    /// let game: othello::Game = "c4c5e6e3e2d6c6b4a4".parse()?;
    /// assert_eq!(game.position().outcome().unwrap().to_string(), "black wins 64-0");
    /// # Ok::<(), othello::TranscriptError>(())
    /// ```
    pub fn outcome(self) -> Option<Outcome> {
        self.is_game_over().then(|| Outcome::new(self.discs(Color::Black).bits(), self.discs(Color::White).bits()))
    }

    /// The position after a move.
    ///
    /// # Errors
    /// If the move is not legal, with the reason.
    #[inline]
    pub fn play(self, mv: impl Into<Move>) -> Result<Position, IllegalMove> {
        let mv = mv.into();
        match mv {
            Move::Place(square) => match self.flips(square) {
                Bitboard::EMPTY => Err(self.refusal(mv)),
                flips => Ok(self.placed(square, flips)),
            },
            Move::Pass if self.must_pass() => Ok(self.passed()),
            Move::Pass => Err(self.refusal(mv)),
        }
    }

    /// The position after a move that is known to be legal.
    ///
    /// An illegal move gives a valid position that is otherwise unspecified.
    #[must_use]
    pub fn play_unchecked(self, mv: impl Into<Move>) -> Position {
        match mv.into() {
            Move::Place(square) if self.empty_mask().contains(square) => self.placed(square, self.flips(square)),
            _ => self.passed(),
        }
    }

    /// The discs of `color` that are proven never to be flipped again.
    ///
    /// The set never shrinks as the game goes on, and in a finished game it holds every disc of
    /// that colour. It may miss a disc that is safe only because no legal sequence gets at it.
    pub fn safe_discs(self, color: Color) -> Bitboard {
        let safe = if self.is_game_over() { u64::MAX } else { safe::safe_discs(self.view) };
        self.discs(color) & Bitboard::new(safe)
    }

    /// The position turned or mirrored by `symmetry`.
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Position {
        Position { view: self.view.transform(symmetry), turn: self.turn }
    }

    /// The one form that all eight transforms of this position share: the one with the lowest
    /// black mask, then the lowest white mask.
    ///
    /// ```
    /// use othello::{Position, Square};
    ///
    /// assert_eq!(Position::START.play(Square::F5)?.canonical(), Position::START.play(Square::C4)?.canonical());
    /// # Ok::<(), othello::IllegalMove>(())
    /// ```
    #[must_use]
    pub fn canonical(self) -> Position {
        self.transform(self.canonical_symmetry())
    }

    /// The first of [`Symmetry::ALL`] that gives the [`canonical`](Self::canonical) form.
    pub fn canonical_symmetry(self) -> Symmetry {
        let masks = |&symmetry: &Symmetry| Color::ALL.map(|color| self.discs(color).transform(symmetry));
        Symmetry::ALL.into_iter().min_by_key(masks).unwrap_or(Symmetry::Identity)
    }

    fn is_blocked(self) -> bool {
        self.legal_mask().is_empty()
    }

    pub(super) const fn passed(self) -> Position {
        Position { view: self.view.passed(), turn: self.turn.opponent() }
    }

    pub(super) const fn placed(self, square: Square, flips: Bitboard) -> Position {
        Position { view: self.view.played(square, flips.bits()), turn: self.turn.opponent() }
    }

    /// The position before the last mover placed a disc on `square` and flipped `flips`.
    pub(super) const fn unplaced(self, square: Square, flips: Bitboard) -> Position {
        self.passed().placed(square, flips).passed()
    }

    #[cold]
    fn refusal(self, mv: Move) -> IllegalMove {
        match mv {
            _ if self.is_game_over() => IllegalMove::GameOver,
            Move::Pass => IllegalMove::MayNotPass,
            Move::Place(_) if self.is_blocked() => IllegalMove::MustPass,
            Move::Place(square) if self.empty_mask().contains(square) => IllegalMove::FlipsNothing(square),
            Move::Place(square) => IllegalMove::Occupied(square),
        }
    }
}

impl Default for Position {
    fn default() -> Position {
        Position::START
    }
}
