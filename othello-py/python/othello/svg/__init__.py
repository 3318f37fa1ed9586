"""Pictures of boards and reviews. Notebooks show them by themselves; elsewhere, save the text to a file."""

from ._board import board
from ._graph import graph
from ._markup import Svg

__all__ = ["Svg", "board", "graph"]
