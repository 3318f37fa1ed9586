"""A record's moves as a tree."""

from collections.abc import Iterable, Iterator
from typing import Any, SupportsIndex

from . import _pickling
from ._core import Game, Position
from ._names import Move


class Node:
    """A move with its `comment`, its `marks` and its `children`, the moves that may follow.

    The first child carries the line on, and the others are variations. The root has no move, and a
    pass is a node like any other. A mark is `!`, `?`, `!!`, `??`, `!?` or `?!`, a PGN glyph such as
    `$14`, or an SGF property such as `LB[dc:A]`.

    `record.tree` is a copy. Edit it, with `add` or as plain lists, and give it to `record.replace`.

    >>> record = Record("f5d6")
    >>> tree = record.tree
    >>> tree.children[0].add("f4", comment="the parallel", marks=["?!"])
    <Node f4?! {the parallel}>
    >>> record.replace(tree=tree).to_text().splitlines()[4]
    '1. f5 d6 (1... f4?! {the parallel}) *'
    """

    __hash__ = None  # type: ignore[assignment]

    def __init__(self, start: Position | str | None = None) -> None:
        """A root without moves."""
        self._move: Move | None = None
        self._position = Game(start=start).start
        self.comment = ""
        self.marks: list[str] = []
        self.children: list[Node] = []

    @property
    def move(self) -> Move | None:
        """The move that leads here. None at the root."""
        return self._move

    @property
    def position(self) -> Position:
        """The position after the move."""
        return self._position

    def add(
        self, moves: str | SupportsIndex | Iterable[Any], *, comment: str = "", marks: Iterable[str] = ()
    ) -> "Node":
        """Follows a move or a line, adding what the tree lacks, and returns the last node.

        That gets the comment, if there is one, and the marks. Passes may be left out.
        """
        line = Game(moves if isinstance(moves, Iterable) else [moves], start=self.position).moves
        node = self
        for move in line:
            if all(child.move != move for child in node.children):
                node.children.append(Node._from_state(move, node.position.play(move), "", [], []))
            node = next(child for child in node.children if child.move == move)
        node.comment = comment or node.comment
        node.marks += [mark for mark in ([marks] if isinstance(marks, str) else marks) if mark not in node.marks]
        return node

    def main_line(self) -> Iterator["Node"]:
        """The nodes after this one, by the first child of each."""
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Node):
            return NotImplemented
        notes = [(node.move, node.position, node.comment, set(node.marks)) for node in (self, other)]
        return notes[0] == notes[1] and self.children == other.children

    def __repr__(self) -> str:
        comment = f" {{{self.comment}}}" if self.comment else ""
        following = f", then {' or '.join(str(child.move) for child in self.children)}" if self.children else ""
        return f"<Node {self.move or 'at the start'}{''.join(self.marks)}{comment}{following}>"

    def _repr_svg_(self) -> str:
        from .svg import board

        return str(board(self.position, last_move=self.move, caption=self.comment))

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce(self, (self.move, self.position, self.comment, list(self.marks), list(self.children)))

    @classmethod
    def _from_state(
        cls, move: Move | None, position: Position, comment: str, marks: list[str], children: "list[Node]"
    ) -> "Node":
        node = cls.__new__(cls)
        node._move, node._position, node.comment, node.marks, node.children = move, position, comment, marks, children
        return node
