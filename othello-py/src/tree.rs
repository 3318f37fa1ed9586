//! A handle on one node of the crate's tree.

use std::sync::{Arc, Mutex, PoisonError};

use othello::{
    ErrorCode, Game, Move, Position,
    records::{Mark, Node},
};
use pyo3::{
    prelude::*,
    types::{IntoPyDict, PyString, PyTuple},
};

use crate::{
    classes::{PyGame, PyPosition},
    convert::{self, FromPython, Native, Object, python, wrong_type},
    errors::{self, Raise},
    exit::{call, iterate},
};

/// A move with its `comment`, its `marks` and its `children`, the moves that may follow.
///
/// The first child carries the line on, and the others are variations. The root has no move, and a
/// pass is a node like any other. A mark is `!`, `?`, `!!`, `??`, `!?` or `?!`, a PGN glyph such as
/// `$14`, or an SGF property such as `LB[dc:A]`.
///
/// `record.tree` is a copy. Edit it, and give it to `record.replace`.
///
/// >>> record = Record("f5d6")
/// >>> tree = record.tree
/// >>> tree.children[0].add("f4", comment="the parallel", marks=["?!"])
/// <Node f4?! {the parallel}>
/// >>> record.replace(tree=tree).to_text().splitlines()[4]
/// '1. f5 d6 (1... f4?! {the parallel}) *'
#[pyclass(name = "Node", module = "othello", frozen)]
pub struct PyNode {
    root: Arc<Mutex<Node>>,
    /// Each move from the root, and how many earlier siblings have it too. So it outlasts a change of their order.
    path: Vec<(Option<Move>, usize)>,
}

impl From<Node> for PyNode {
    fn from(root: Node) -> PyNode {
        PyNode { root: Arc::new(root.into()), path: Vec::new() }
    }
}

/// Any node stands for a root at its position.
impl FromPython for Node {
    fn from_python(object: &Object<'_>) -> PyResult<Node> {
        let node = object.cast::<PyNode>().map_err(|_| wrong_type(object, "a Node"))?.get().copy()?;
        let mut root = Node::new(node.position());
        root.set_comment(node.comment());
        root.set_children(node.children()).or_raise().map(|()| root)
    }
}

fn index_of(parent: &Node, (mv, twins): (Option<Move>, usize)) -> Option<usize> {
    (0..parent.children().len()).filter(|&index| parent.children()[index].mv() == mv).nth(twins)
}

fn read_marks(marks: &Object<'_>) -> PyResult<Vec<Mark>> {
    if marks.is_instance_of::<PyString>() {
        return Ok(vec![Mark::from_python(marks)?]);
    }
    iterate(marks)?.map(|mark| Mark::from_python(&mark?)).collect()
}

fn add_marks(node: &mut Node, marks: Vec<Mark>) -> Result<(), &'static str> {
    marks.into_iter().all(|mark| node.add_mark(mark)).then_some(()).ok_or("the root has no move to mark")
}

impl PyNode {
    /// No Python code may run in `edit`, since the tree is locked.
    fn edit<T>(&self, depth: usize, edit: impl FnOnce(&mut Node) -> Result<T, &'static str>) -> PyResult<T> {
        let edited = {
            let mut root = self.root.lock().unwrap_or_else(PoisonError::into_inner);
            let node = self.path[..depth]
                .iter()
                .try_fold(&mut *root, |node, &step| index_of(node, step).map(|index| &mut node.children_mut()[index]));
            node.ok_or("the node has been removed from its tree").and_then(edit)
        };
        edited.map_err(|why| errors::new(ErrorCode::InvalidArgument, why))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Node) -> T) -> PyResult<T> {
        self.edit(self.path.len(), |node| Ok(work(node)))
    }

    fn with_parent(&self, work: impl FnOnce(&mut Node, usize)) -> PyResult<()> {
        self.with(|_| ())?;
        self.edit(self.path.len().saturating_sub(1), |parent| {
            let index = self.path.last().and_then(|&step| index_of(parent, step));
            index.map(|index| work(parent, index)).ok_or("the root has no parent")
        })
    }

    fn copy(&self) -> PyResult<Node> {
        self.with(|node| node.clone())
    }

    fn below(&self, steps: impl IntoIterator<Item = (Option<Move>, usize)>) -> PyNode {
        PyNode { root: self.root.clone(), path: self.path.iter().copied().chain(steps).collect() }
    }

    fn child_list(&self) -> PyResult<Vec<PyNode>> {
        let moves = self.with(|node| Vec::from_iter(node.children().iter().map(Node::mv)))?;
        let twins = |index: usize| moves[..index].iter().filter(|&&mv| mv == moves[index]).count();
        Ok((0..moves.len()).map(|index| self.below([(moves[index], twins(index))])).collect())
    }

    fn mark_list(&self) -> PyResult<Vec<String>> {
        self.with(|node| node.marks().map(Mark::to_string).collect())
    }
}

#[pymethods]
impl PyNode {
    #[new]
    #[pyo3(signature = (start = None))]
    fn new(start: Option<Native<Position>>) -> PyNode {
        Node::new(start.map_or(Position::START, |start| start.0)).into()
    }

    /// The move that leads here. None at the root.
    #[getter]
    fn r#move(&self) -> PyResult<Option<Native<Move>>> {
        self.with(|node| node.mv().map(Native))
    }

    /// The position after the move.
    #[getter]
    fn position(&self) -> PyResult<PyPosition> {
        self.with(|node| PyPosition(node.position()))
    }

    /// The comment on the move, or at the root on the game. It can be assigned.
    #[getter]
    fn comment(&self) -> PyResult<String> {
        self.with(|node| node.comment().into())
    }

    #[setter]
    fn set_comment(&self, comment: &str) -> PyResult<()> {
        self.with(|node| node.set_comment(comment))
    }

    /// The marks on the move. They can be assigned.
    #[getter]
    fn marks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.mark_list()?)
    }

    #[setter]
    fn set_marks(&self, marks: &Object<'_>) -> PyResult<()> {
        let marks = read_marks(marks)?;
        self.edit(self.path.len(), |node| {
            Vec::from_iter(node.marks().cloned()).iter().for_each(|mark| _ = node.remove_mark(mark));
            add_marks(node, marks)
        })
    }

    /// The moves that may follow.
    #[getter]
    fn children<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.child_list()?)
    }

    /// Follows a move or a line, adding what the tree lacks, and returns the last node.
    ///
    /// That gets the comment, if there is one, and the marks. Passes may be left out.
    #[pyo3(signature = (moves, *, comment = "", marks = None))]
    fn add(&self, moves: &Object<'_>, comment: &str, marks: Option<&Object<'_>>) -> PyResult<PyNode> {
        let (py, marks) = (moves.py(), marks.map(read_marks).transpose()?.unwrap_or_default());
        let moves = if moves.try_iter().is_ok() { moves.clone() } else { PyTuple::new(py, [moves])?.into_any() };
        let line = Game::from_python(&call(py.get_type::<PyGame>().as_any(), (moves, self.position()?))?)?;
        self.with(|node| node.add_line(line.moves().iter().copied()).map(drop))?.or_raise()?;
        let last = self.below(line.moves().iter().map(|&mv| (Some(mv), 0)));
        last.edit(last.path.len(), |node| add_marks(node, marks))?;
        if comment.is_empty() { Ok(last) } else { last.set_comment(comment).map(|()| last) }
    }

    /// Makes it the first of its parent's children, which carries the line on.
    fn promote(&self) -> PyResult<()> {
        self.with_parent(|parent, index| parent.children_mut()[..=index].rotate_right(1))
    }

    /// Takes it out of its tree, with all that follows it.
    fn remove(&self) -> PyResult<()> {
        self.with_parent(|parent, index| drop(parent.remove_child(index)))
    }

    /// The nodes after this one, by the first child of each.
    fn main_line(&self) -> PyResult<Vec<PyNode>> {
        let steps = self.with(|node| Vec::from_iter(node.main_line().map(|next| (next.mv(), 0))))?;
        Ok((1..=steps.len()).map(|length| self.below(steps[..length].iter().copied())).collect())
    }

    fn __eq__(&self, other: &PyNode) -> PyResult<bool> {
        Ok(self.copy()? == other.copy()?)
    }

    fn __repr__(&self) -> PyResult<String> {
        let (marks, name) = (self.mark_list()?.concat(), |node: &Node| node.mv().map(|mv| mv.to_string()));
        self.with(|node| {
            let comment = if node.comment().is_empty() { String::new() } else { format!(" {{{}}}", node.comment()) };
            let next = Vec::from_iter(node.children().iter().filter_map(name)).join(" or ");
            let next = if next.is_empty() { next } else { format!(", then {next}") };
            format!("<Node {}{marks}{comment}{next}>", name(node).unwrap_or("at the start".into()))
        })
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let options = [("caption", self.comment()?)].into_py_dict(py)?;
        options.set_item("last_move", self.r#move()?)?;
        python!(py, "othello.svg", "board").call((self.position()?,), Some(&options))?.str().map(Bound::into_any)
    }

    fn __reduce__<'py>(slf: &Bound<'py, Self>) -> PyResult<Object<'py>> {
        let node = slf.get();
        convert::reduce(slf, (node.r#move()?, node.position()?, node.comment()?, node.mark_list()?, node.child_list()?))
    }

    #[staticmethod]
    fn _from_state(
        mv: Option<Native<Move>>,
        position: Native<Position>,
        comment: &str,
        marks: &Object<'_>,
        children: Vec<PyRef<'_, PyNode>>,
    ) -> PyResult<PyNode> {
        let mut node = mv.map_or(Node::new(position.0), |mv| Node::after(mv.0, position.0));
        node.set_comment(comment);
        node.set_children(&children.iter().map(|child| child.copy()).collect::<PyResult<Vec<_>>>()?).or_raise()?;
        let node = PyNode::from(node);
        node.set_marks(marks).map(|()| node)
    }
}
