"""Pictures of boards and reviews. Notebooks show them by themselves; elsewhere, save the text to a file."""

from ._animation import animation
from ._board import board
from ._graph import graph
from ._markup import Svg
from ._sheet import sheet

__all__ = ["Svg", "animation", "board", "graph", "sheet"]
