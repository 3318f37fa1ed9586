"""Several pictures on one page."""

import math
from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring

from ._markup import PRINT, Svg, picture, text

CELL_WIDTH = 400
GAP = 16
TITLE_HEIGHT = 56


def sheet(pictures: Iterable[Svg], *, columns: int = 3, title: str = "", size: float = 760) -> Svg:
    """Lays pictures out in rows on a white page, `size` pixels wide, as for a handout.

    >>> boards = [svg.board(Puzzle.from_seed(seed).position, theme="print") for seed in range(2)]
    >>> svg.sheet(boards, title="Win in one way").count("<svg")
    3
    """
    if not isinstance(columns, int) or not 1 <= columns <= 100:
        raise ValueError("columns must be from 1 to 100")
    cells = [_cell(drawing) for drawing in pictures]
    width = GAP + columns * (CELL_WIDTH + GAP)
    parts = [text(title, width / 2, GAP + TITLE_HEIGHT / 2, 28, PRINT.ink, weight=700)] if title else []
    top: float = GAP + (TITLE_HEIGHT if title else 0)
    for row in range(math.ceil(len(cells) / columns)):
        in_row = cells[row * columns : (row + 1) * columns]
        for column, cell in enumerate(in_row):
            cell.attrib |= {"x": str(GAP + column * (CELL_WIDTH + GAP)), "y": f"{top:g}"}
        parts += in_row
        top += GAP + max(float(cell.attrib["height"]) for cell in in_row)
    return picture(parts, width, top, size, title or "Diagrams", PRINT)


def _cell(drawing: Svg) -> Element:
    if not isinstance(drawing, Svg):
        raise TypeError(f"expected pictures from svg.board or svg.graph, not {type(drawing).__name__}")
    cell = fromstring(drawing)
    # The parser spells the namespace out in each name, and the page already has it.
    for part in cell.iter():
        part.tag = part.tag.rpartition("}")[2]
    height = CELL_WIDTH * float(cell.attrib["height"]) / float(cell.attrib["width"])
    cell.attrib |= {"width": str(CELL_WIDTH), "height": f"{height:g}"}
    return cell
