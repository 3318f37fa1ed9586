//! A record's tree as the mutable nodes of `othello._tree`.

use othello::{
    Move,
    records::{Mark, Node},
};
use pyo3::{prelude::*, types::PyString};

use crate::{
    convert::{FromPython, Native, Object, ToPython, python, text, wrong_type},
    errors::Raise,
    exit::call,
    results::field,
};

impl ToPython for Node {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let marks: Vec<String> = self.marks().map(Mark::to_string).collect();
        let children = self.children().iter().map(|child| child.to_python(py)).collect::<PyResult<Vec<_>>>()?;
        let state = (self.mv().map(Native), Native(self.position()), self.comment(), marks, children);
        call(&python!(py, "othello._tree", "Node").getattr("_from_state")?, state)
    }
}

pub fn is_node(object: &Object<'_>) -> PyResult<bool> {
    object.is_instance(python!(object.py(), "othello._tree", "Node"))
}

/// Any node stands for a root at its position.
impl FromPython for Node {
    fn from_python(object: &Object<'_>) -> PyResult<Node> {
        let mut root = Node::new(field(checked(object)?, "position")?);
        fill(&mut root, object)?;
        Ok(root)
    }
}

fn checked<'a, 'py>(object: &'a Object<'py>) -> PyResult<&'a Object<'py>> {
    if is_node(object)? { Ok(object) } else { Err(wrong_type(object, "a Node")) }
}

/// Each step down plays a legal move, so even a list that holds its own node cannot recurse for long.
fn fill(node: &mut Node, object: &Object<'_>) -> PyResult<()> {
    node.set_comment(text(&object.getattr("comment")?, "a str for a comment")?);
    let marks = object.getattr("marks")?;
    if marks.is_instance_of::<PyString>() {
        return Err(wrong_type(&marks, "a list of marks"));
    }
    for mark in marks.try_iter()? {
        if !node.add_mark(Mark::from_python(&mark?)?) && object.getattr("move")?.is_none() {
            return Err(pyo3::exceptions::PyValueError::new_err("the root has no move to mark"));
        }
    }
    for child in object.getattr("children")?.try_iter()? {
        let child = child?;
        fill(node.add_child(field::<Move>(checked(&child)?, "move")?).or_raise()?, &child)?;
    }
    Ok(())
}
