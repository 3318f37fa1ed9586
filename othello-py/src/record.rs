use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
};

use othello::{
    Color, Game, Move,
    records::{Format, GameResult, MAX_TAGS, Node, Record},
};
use pyo3::{
    exceptions::PyValueError,
    prelude::*,
    types::{IntoPyDict, PyDict, PyMapping},
};

use crate::{
    arguments,
    classes::{PyGame, PyPosition, PyRecord},
    convert::{self, FromPython, Native, Object, python, text},
    errors::{self, Raise},
    game::game_repr,
    tree::PyNode,
};

impl PyRecord {
    fn comment_list(&self) -> Vec<(usize, &str)> {
        (0..self.0.game().moves().len()).filter_map(|ply| Some((ply, self.0.comment(ply)?))).collect()
    }

    /// All that Python can see, where the order of the tags makes no difference.
    fn identity(&self) -> impl Hash + PartialEq {
        let record = &self.0;
        let tags: BTreeMap<_, _> = record.tags().collect();
        (record.game(), record.black(), record.white(), record.result(), tags, record.tree())
    }

    fn parts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let parts = [("black", self.black()), ("white", self.white())].into_py_dict(py)?;
        // The tags hold the root's comment.
        let mut tree = self.0.tree();
        tree.set_comment("");
        let is_plain = [&tree]
            .into_iter()
            .chain(tree.main_line())
            .all(|node| node.children().len() < 2 && node.marks().len() == 0);
        if is_plain {
            parts.set_item("game", self.game())?
        } else {
            parts.set_item("game", PyNode::from(tree))?
        }
        parts.set_item("result", self.result().unwrap_or_default())?;
        parts.set_item("tags", self.0.tags().into_py_dict(py)?)?;
        parts.set_item("comments", self.comment_list().into_py_dict(py)?)?;
        Ok(parts)
    }
}

impl PartialEq for PyRecord {
    fn eq(&self, other: &PyRecord) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for PyRecord {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

fn record_of_tree(root: &Object<'_>) -> PyResult<Record> {
    let mut record = Record::default();
    record.set_tree(&Node::from_python(root)?).or_raise()?;
    record.set_result(record.game().position().outcome().map(GameResult::from));
    Ok(record)
}

fn items<'py>(mapping: Option<&Bound<'py, PyMapping>>) -> PyResult<Vec<(Object<'py>, Object<'py>)>> {
    mapping.map_or(Ok(Vec::new()), |mapping| mapping.items()?.extract())
}

fn read_only<'py>(entries: Bound<'py, PyDict>) -> PyResult<Object<'py>> {
    python!(entries.py(), "othello._pickling", "ReadOnlyDict").call1((entries,))
}

#[pymethods]
impl PyRecord {
    #[new]
    #[pyo3(signature = (game, *, black = None, white = None, result = None, tags = None, comments = None))]
    fn new(
        game: &Object<'_>,
        black: Option<&str>,
        white: Option<&str>,
        result: Option<&Object<'_>>,
        tags: Option<&Bound<'_, PyMapping>>,
        comments: Option<&Bound<'_, PyMapping>>,
    ) -> PyResult<PyRecord> {
        let mut record =
            if game.is_instance_of::<PyNode>() { record_of_tree(game)? } else { Record::new(Game::from_python(game)?) };
        if comments.is_some() {
            (0..record.game().moves().len()).for_each(|ply| _ = record.set_comment(ply, ""));
        }
        record.set_player(Color::Black, black.unwrap_or_default());
        record.set_player(Color::White, white.unwrap_or_default());
        if let Some(result) = result {
            let stated = Some(text(result, "a result as a str")?).filter(|text| !text.is_empty());
            let stated = stated.map(str::parse::<GameResult>).transpose();
            record.set_result(stated.map_err(|error| errors::unreadable(result, error))?);
        }
        let tags = items(tags)?;
        if tags.len() > MAX_TAGS {
            return Err(PyValueError::new_err(format!("a record has at most {MAX_TAGS} tags")));
        }
        for (name, value) in tags {
            record.set_tag(text(&name, "a str for a tag's name")?, text(&value, "a str for a tag's value")?);
        }
        for (ply, comment) in items(comments)? {
            let ply = arguments::whole(&ply, "a comment's index", 0..=u8::MAX.into())? as usize;
            if !record.set_comment(ply, text(&comment, "a str for a comment")?) {
                return Err(PyValueError::new_err(format!("the game has no move at index {ply} to comment on")));
            }
        }
        Ok(PyRecord(record))
    }

    /// A copy of the game. A position of an OBF file is a game without moves.
    #[getter]
    fn game(&self) -> PyGame {
        PyGame(self.0.game().clone())
    }

    /// A copy of the moves as a tree of `Node`s, with their comments, marks and variations.
    #[getter]
    fn tree(&self) -> PyNode {
        self.0.tree().into()
    }

    /// How many of the first moves were dealt: the number in the tag `Dealt`, or else 8 if `Variant` names XOT.
    #[getter]
    fn dealt_moves(&self) -> usize {
        self.0.dealt_moves()
    }

    /// The position after the last move.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.0.game().position())
    }

    /// Who played Black, if the file says.
    #[getter]
    fn black(&self) -> Option<&str> {
        self.0.black()
    }

    /// Who played White, if the file says.
    #[getter]
    fn white(&self) -> Option<&str> {
        self.0.white()
    }

    /// The stated result, with Black's score first. After a resignation it is not the board's.
    #[getter]
    fn result(&self) -> Option<String> {
        self.0.result().map(|result| result.to_string())
    }

    /// The stated winner. None for a draw, and where no result is stated.
    #[getter]
    fn winner(&self) -> Option<Native<Color>> {
        self.0.result()?.winner().map(Native)
    }

    /// The discs that Black won by in the stated result, negative for a loss, if it says.
    #[getter]
    fn margin(&self) -> Option<f64> {
        self.0.result()?.margin(Color::Black)
    }

    /// A warning to show with the record, or None: a result that the board contradicts, or a doubt of the reader.
    #[getter]
    fn note(&self) -> Option<String> {
        self.0.note()
    }

    /// The tags, under PGN's names in every format, as a read-only dict.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        read_only(self.0.tags().into_py_dict(py)?)
    }

    /// The comments by their index in `game.moves`, as a read-only dict.
    #[getter]
    fn comments<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        read_only(self.comment_list().into_py_dict(py)?)
    }

    /// The exact scores that an OBF file lists for the moves of `position`, as a read-only dict.
    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        read_only(self.0.problem().scores().iter().map(|&(mv, score)| (Native::<Move>(mv), score)).into_py_dict(py)?)
    }

    /// A record with the given arguments of the constructor changed. `tree` replaces the moves, their
    /// comments and the tag `Comment`.
    #[pyo3(signature = (**changes))]
    fn replace<'py>(slf: &Bound<'py, Self>, changes: Option<&Bound<'py, PyDict>>) -> PyResult<Object<'py>> {
        let mut parts = slf.get().parts(slf.py())?;
        if let Some(changes) = changes {
            let given = |name| changes.get_item(name);
            if let Some(root) = given("tree")?.or(given("game")?.filter(|game| game.is_instance_of::<PyNode>())) {
                let mut record = slf.get().0.clone();
                record.set_tree(&Node::from_python(&root)?).or_raise()?;
                parts = PyRecord(record).parts(slf.py())?;
                changes.del_item(if changes.contains("tree")? { "tree" } else { "game" })?;
            }
            parts.update(changes.as_mapping())?;
        }
        slf.get_type().call((), Some(&parts))
    }

    /// The record as a file of its own in a text format. Unlike `write`, it does not warn of omissions.
    #[pyo3(signature = (format = Native(Format::Pgn)), text_signature = "($self, format='pgn')")]
    fn to_text(&self, format: Native<Format>) -> PyResult<String> {
        self.0.to_text(format.0).or_raise()
    }

    /// Reads text that holds exactly one record, in any text format.
    #[staticmethod]
    fn from_text(text: &str) -> PyResult<PyRecord> {
        text.parse().map(PyRecord).or_raise()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let mut text = format!("Record({}", game_repr(self.0.game()));
        for (name, value) in self.parts(py)? {
            if name.ne("game")? && value.is_truthy()? {
                text += &format!(", {name}={}", value.repr()?);
            }
        }
        Ok(text + ")")
    }

    fn _repr_svg_<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::draw(slf)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        convert::reduce(slf, (slf.get().parts(slf.py())?,))
    }

    #[staticmethod]
    fn _from_state<'py>(parts: &Bound<'py, PyDict>) -> PyResult<Object<'py>> {
        parts.py().get_type::<PyRecord>().call((), Some(parts))
    }
}
