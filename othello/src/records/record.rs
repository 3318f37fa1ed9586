use alloc::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::{GameResult, Mark, Node, Problem, dates, notes::Notes};
use crate::{board::Color, rules::Game};

/// The tag that holds the scores of an OBF line.
pub(super) const SCORES: &str = "Scores";
/// How many moves XOT deals.
const XOT_MOVES: usize = 8;

/// A game with what a file says about it. A position of an OBF file is a game without moves.
///
/// Tags have the names of PGN in every format: `Event`, `Site`, `Date`, `Round`, `BlackRating`,
/// `WhiteRating`, `TimeControl`, `Termination`, `Komi`, `Comment`. Others keep the file's name.
///
/// ```
/// use othello::records::Record;
///
/// let record: Record = "Black: Ada\nEvent: Club night\nf5d6c3".parse()?;
/// assert_eq!((record.black(), record.tag("Event")), (Some("Ada"), Some("Club night")));
/// # Ok::<(), othello::records::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Record {
    pub(super) game: Game,
    players: [Option<String>; 2],
    result: Option<GameResult>,
    pub(super) tags: Vec<(Cow<'static, str>, String)>,
    pub(super) comments: BTreeMap<usize, String>,
    pub(super) marks: BTreeSet<(usize, Mark)>,
    /// The moves that could be played instead of the one at each index.
    pub(super) variations: BTreeMap<usize, Vec<Node>>,
    pub(super) has_cut_variation: bool,
    pub(super) notes: Notes,
}

impl Record {
    /// A record of a game, without players or tags. A finished game gets its result.
    pub fn new(game: Game) -> Record {
        Record { result: game.position().outcome().map(GameResult::from), game, ..Record::default() }
    }

    /// The starting position and the main line. [`tree`](Self::tree) has the variations too.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game alone.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// Who played `color`.
    pub fn player(&self, color: Color) -> Option<&str> {
        self.players[color as usize].as_deref()
    }

    /// Who played Black.
    pub fn black(&self) -> Option<&str> {
        self.player(Color::Black)
    }

    /// Who played White.
    pub fn white(&self) -> Option<&str> {
        self.player(Color::White)
    }

    /// Names a player. An empty name makes the player unknown.
    pub fn set_player(&mut self, color: Color, name: impl Into<String>) {
        self.players[color as usize] = Some(name.into()).filter(|name| !name.is_empty());
    }

    /// The result that the file states.
    pub const fn result(&self) -> Option<GameResult> {
        self.result
    }

    /// A warning to show with the record. It states a winner that its finished board contradicts, and
    /// neither komi nor a loss on time or by resignation explains that; or a variation could not be read
    /// to its end; or the reader had a doubt, which it names with the way out. A doubt about a whole
    /// file comes with the first record that it touches.
    ///
    /// ```
    /// let record: othello::records::Record = "c4c5e6e3e2d6c6b4a4 0-64".parse()?;
    /// assert_eq!(record.note().unwrap(), "the stated result is 0-64, but on the board it is: black wins 64-0");
    /// # Ok::<(), othello::records::ReadError>(())
    /// ```
    pub fn note(&self) -> Option<String> {
        let cut = self.has_cut_variation.then(|| "a variation is kept only as far as it is legal play".into());
        let doubts = self.notes.0.iter().map(|(_, note)| note.clone());
        self.contradiction().into_iter().chain(cut).chain(doubts).reduce(|first, second| format!("{first}; {second}"))
    }

    fn contradiction(&self) -> Option<String> {
        let (stated, outcome) = (self.result?, self.game.position().outcome()?);
        let is_explained = || {
            let has_komi = self.tag("Komi").is_some_and(|komi| komi.parse() != Ok(0.0));
            has_komi || matches!(self.tag("Termination"), Some("resignation" | "time forfeit" | "forfeit"))
        };
        (stated.winner() != outcome.winner() && !is_explained())
            .then(|| format!("the stated result is {stated}, but on the board it is: {outcome}"))
    }

    /// Sets or removes the stated result.
    pub const fn set_result(&mut self, result: Option<GameResult>) {
        self.result = result;
    }

    /// The tags as names and values, in the file's order.
    pub fn tags(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.tags.iter().map(|(name, value)| (name.as_ref(), value.as_str()))
    }

    /// The value of a tag. The case of ASCII letters in its name makes no difference.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.find_tag(name).map(|index| self.tags[index].1.as_str())
    }

    /// Adds or replaces a tag. An empty value removes it.
    pub fn set_tag(&mut self, name: &str, value: impl Into<String>) {
        match (self.find_tag(name), value.into()) {
            (Some(index), value) if value.is_empty() => drop(self.tags.remove(index)),
            (Some(index), value) => self.tags[index].1 = value,
            (None, value) if value.is_empty() => {}
            (None, value) => self.tags.push((name.to_string().into(), value)),
        }
    }

    /// How many of the first moves were dealt and not chosen: the number in the tag `Dealt`, or
    /// else 8 if the tag `Variant` names XOT.
    ///
    /// ```
    /// let record: othello::records::Record = "[Variant \"xot\"] 1. d3 c3 2. e6 e3 3. c4 f6 4. d2 c5 5. f4".parse()?;
    /// assert_eq!(record.dealt_moves(), 8);
    /// # Ok::<(), othello::records::ReadError>(())
    /// ```
    pub fn dealt_moves(&self) -> usize {
        let is_xot =
            |variant: &str| variant.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case("xot"));
        let stated = self.tag("Dealt").and_then(|count| count.trim().parse().ok());
        stated.unwrap_or(if self.tag("Variant").is_some_and(is_xot) { XOT_MOVES } else { 0 })
    }

    /// The comment on the move at this index of [`Game::moves`]. GGF's are `evaluation/seconds`.
    pub fn comment(&self, ply: usize) -> Option<&str> {
        self.comments.get(&ply).map(String::as_str)
    }

    /// Comments on the move at this index of [`Game::moves`]; an empty comment removes it. Returns
    /// false, and does nothing, if there is no such move.
    pub fn set_comment(&mut self, ply: usize, comment: impl Into<String>) -> bool {
        let (comment, has_move) = (comment.into(), ply < self.game.moves().len());
        if comment.is_empty() {
            self.comments.remove(&ply);
        } else if has_move {
            self.comments.insert(ply, comment);
        }
        has_move
    }

    /// The position after the last move, with the scores that an OBF file lists for it.
    pub fn problem(&self) -> Problem {
        let position = self.game.position();
        Problem::with_scores(position, self.tag(SCORES).unwrap_or_default()).unwrap_or_else(|_| position.into())
    }

    /// Whether its moves, players, result and tags are all there is to it.
    #[cfg(feature = "database")]
    pub(super) fn is_plain(&self) -> bool {
        let Record { game, comments, marks, variations, has_cut_variation, players: _, result: _, tags: _, notes: _ } =
            self;
        let is_annotated = !comments.is_empty() || !marks.is_empty() || !variations.is_empty() || *has_cut_variation;
        game.start() == crate::Position::START && !is_annotated
    }

    /// The year of the tag `Date`, or else of the tag `Year`.
    pub(super) fn year(&self) -> Option<u16> {
        ["Date", "Year"].into_iter().find_map(|tag| dates::year(self.tag(tag)?))
    }

    pub(super) fn find_tag(&self, name: &str) -> Option<usize> {
        self.tags.iter().position(|(known, _)| known.eq_ignore_ascii_case(name))
    }

    pub(super) fn add_comment(&mut self, ply: usize, comment: &str) {
        if !comment.is_empty() {
            self.comments.entry(ply).and_modify(|known| known.extend([" ", comment])).or_insert_with(|| comment.into());
        }
    }

    /// The marks on the move at this index, with those of one SGF property together.
    pub(super) fn marks_at(&self, ply: usize) -> impl Iterator<Item = &Mark> + Clone {
        self.marks.range((ply, Mark::glyph(0))..(ply + 1, Mark::glyph(0))).map(|(_, mark)| mark)
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Record {
        Record::new(game)
    }
}
