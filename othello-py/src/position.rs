use othello::{Bitboard, Color, Move, Outcome, Position, Symmetry, batch};
use pyo3::{exceptions::PyValueError, intern, prelude::*};

use crate::{
    arguments, arrays,
    classes::PyPosition,
    convert::{self, Native, Object, python},
    errors::Raise,
    exit,
    interrupt::{self, Watch},
    names,
};

/// `Position::perft` in pieces of a few milliseconds.
fn perft_in_pieces(position: Position, depth: u32, watch: &Watch<'_>) -> u64 {
    const PIECE: u32 = 5;
    if depth <= PIECE || position.is_game_over() {
        return position.perft(depth);
    }
    let moves = position.legal_moves().take_while(|_| !watch.should_stop());
    moves.map(|mv| perft_in_pieces(position.play_unchecked(mv), depth - 1, watch)).sum()
}

#[pymethods]
impl PyPosition {
    #[new]
    #[pyo3(signature = (text = None))]
    fn new(text: Option<Native<Position>>) -> PyPosition {
        PyPosition(text.map_or(Position::START, |position| position.0))
    }

    /// Sets up any board from two masks, whether or not a game could reach it.
    #[staticmethod]
    #[pyo3(signature = (black, white, turn = Native(Color::Black)), text_signature = "(black, white, turn='black')")]
    fn from_discs(
        #[pyo3(from_py_with = arguments::mask)] black: u64,
        #[pyo3(from_py_with = arguments::mask)] white: u64,
        turn: Native<Color>,
    ) -> PyResult<PyPosition> {
        Position::from_discs(Bitboard::new(black), Bitboard::new(white), turn.0).map(PyPosition).or_raise()
    }

    /// The side to move.
    #[getter]
    fn turn(&self) -> Native<Color> {
        Native(self.0.turn())
    }

    /// The legal squares from a1 to h8, a lone pass for a blocked side, or none once the game is over.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        names::legal_moves(py, self.0)
    }

    /// The legal squares as a mask. It is 0 for a blocked side.
    #[getter]
    fn legal_mask(&self) -> u64 {
        self.0.legal_mask().bits()
    }

    /// The squares without a disc, as a mask.
    #[getter]
    fn empty_mask(&self) -> u64 {
        self.0.empty_mask().bits()
    }

    /// How many squares have no disc.
    #[getter]
    fn empties(&self) -> u32 {
        self.0.empty_mask().count()
    }

    /// The position after a move. Raises `IllegalMoveError` with the reason.
    #[pyo3(signature = (r#move, /))]
    fn play(&self, r#move: Native<Move>) -> PyResult<PyPosition> {
        self.0.play(r#move.0).map(PyPosition).or_raise()
    }

    /// One of the legal moves, each as likely as the others, or None once the game is over.
    ///
    /// It draws from the `random` module, or from `rng`: a `random.Random` or a NumPy generator.
    #[pyo3(signature = (rng = None, /))]
    fn random_move(&self, py: Python<'_>, rng: Option<&Object<'_>>) -> PyResult<Option<Native<Move>>> {
        let draw: f64 = match rng {
            None => python!(py, "random", "random").call0()?,
            Some(rng) => {
                let random = rng.getattr(intern!(py, "random"));
                exit::call(&random.map_err(|_| convert::wrong_type(rng, "a random generator"))?, ())?
            }
        }
        .extract()?;
        if !(0.0..1.0).contains(&draw) {
            return Err(PyValueError::new_err("rng.random() must give a number from 0 up to 1"));
        }
        let mut moves = self.0.legal_moves();
        Ok(moves.nth((draw * moves.len() as f64) as usize).map(Native))
    }

    /// Whether `play` would take the move.
    #[pyo3(signature = (r#move, /))]
    fn is_legal(&self, r#move: Native<Move>) -> bool {
        self.0.is_legal(r#move.0)
    }

    /// The mask of the discs that a move would flip. It is 0 for a pass and for an illegal move.
    #[pyo3(signature = (r#move, /))]
    fn flips(&self, r#move: Native<Move>) -> u64 {
        r#move.0.square().map_or(0, |square| self.0.flips(square).bits())
    }

    /// The mask of a side's discs.
    fn discs(&self, color: Native<Color>) -> u64 {
        self.0.discs(color.0).bits()
    }

    /// How many discs a side has.
    fn count(&self, color: Native<Color>) -> u32 {
        self.0.discs(color.0).count()
    }

    /// The mask of a side's discs that are proven never to be flipped again.
    fn safe_discs(&self, color: Native<Color>) -> u64 {
        self.0.safe_discs(color.0).bits()
    }

    /// The colour of the disc on a square, or None.
    fn color_at(&self, square: Native<Move>) -> Option<Native<Color>> {
        self.0.color_at(square.0.square()?).map(Native)
    }

    /// Whether a pass is the only legal move.
    fn must_pass(&self) -> bool {
        self.0.must_pass()
    }

    /// Whether neither side can move.
    fn is_game_over(&self) -> bool {
        self.0.is_game_over()
    }

    /// The result, or None until the game is over.
    fn outcome(&self) -> Option<Native<Outcome>> {
        self.0.outcome().map(Native)
    }

    /// The position turned or mirrored by a `Symmetry`, or by its number from 0 to 7.
    fn transform(&self, symmetry: Native<Symmetry>) -> PyPosition {
        PyPosition(self.0.transform(symmetry.0))
    }

    /// The one form that all eight transforms of this position share.
    fn canonical(&self) -> PyPosition {
        PyPosition(self.0.canonical())
    }

    /// The symmetry that gives the canonical form.
    fn canonical_symmetry(&self) -> Native<Symmetry> {
        Native(self.0.canonical_symmetry())
    }

    /// Counts the move sequences of `depth` plies. A game that ends sooner counts once.
    ///
    /// >>> Position().perft(7)
    /// 55092
    fn perft(&self, py: Python<'_>, depth: &Object<'_>) -> PyResult<u64> {
        let depth = arguments::whole(depth, "depth", 0..=u32::MAX.into())? as u32;
        interrupt::detached(py, None, |watch| perft_in_pieces(self.0, depth, watch))
    }

    /// The mover's discs, then the other side's, as an int8 array of shape (2, 8, 8).
    fn observation<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        arrays::planes(py, batch::observation(self.0).into(), &[2, 8, 8])
    }

    /// Which moves are legal, as a bool array of shape (65,).
    fn legal_action_mask<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        arrays::array(py, batch::action_mask(self.0).into(), &[65])
    }

    /// The position on one line: 64 squares, a space and the side to move.
    fn to_text(&self) -> String {
        self.0.to_string()
    }

    fn __str__(&self) -> String {
        format!("{:#}", self.0)
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0)
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::draw(slf)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::reduce(slf, (slf.get().to_text(),))
    }

    #[staticmethod]
    fn _from_state(text: Native<Position>) -> PyPosition {
        PyPosition(text.0)
    }
}
