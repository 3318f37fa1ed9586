"""A game that plays itself."""

from itertools import groupby
from typing import Literal
from xml.etree.ElementTree import Element, fromstring, tostring

from .._core import Game, Match, Record
from ._board import WIDTH, board
from ._markup import Svg, element

# The last position stays for this many moves before the game starts again.
FINAL_PAUSE = 3


def animation(
    game: Game | Record | Match | str,
    *,
    seconds: float = 1.0,
    theme: Literal["felt", "print"] = "felt",
    size: float = WIDTH,
    language: str = "en",
) -> Svg:
    """Draws a game that plays in a loop, with a move every so many `seconds`. A still viewer shows its end.

    >>> "<animate" in svg.animation("f5d6c3")
    True
    """
    if not 0 < seconds < 1e6:
        raise ValueError("seconds must be above 0")
    record = game.record() if isinstance(game, Match) else game if isinstance(game, Record) else Record(game)
    start, moves = record.game.start, record.game.moves
    steps = [
        Record(Game(moves[:ply], start=start), black=record.black, white=record.white) for ply in range(len(moves) + 1)
    ]
    frames = [fromstring(board(step, legal_moves=False, theme=theme, size=size, language=language)) for step in steps]
    frames += frames[-1:] * (FINAL_PAUSE - 1)
    parts = [part for frame in frames for part in frame.iter()]
    for part in parts:
        part.tag = part.tag.rpartition("}")[2]

    # Each part is drawn once, with the frames that have it. Text goes last, so that no disc covers it.
    shown: dict[bytes, set[int]] = {}
    for index, frame in enumerate(frames):
        for part in frame[1:]:
            shown.setdefault(tostring(part), set()).add(index)
    root = Element("svg", frames[0].attrib | {"xmlns": "http://www.w3.org/2000/svg"})
    root.append(frames[-1][0])
    for markup, indices in sorted(shown.items(), key=lambda item: _layer(fromstring(item[0]))):
        root.append(_timed(fromstring(markup), [index in indices for index in range(len(frames))], seconds))
    return Svg(tostring(root, encoding="unicode"))


def _layer(part: Element) -> tuple[bool, bool]:
    """The last move's dot is the only circle with both a small radius and an opacity."""
    return part.tag == "text", "fill-opacity" in part.attrib and float(part.get("r", "inf")) < 10


def _timed(part: Element, is_shown: list[bool], seconds: float) -> Element:
    runs = [next(run) for _, run in groupby(enumerate(is_shown), key=lambda frame: frame[1])]
    if len(runs) > 1:
        part.set("visibility", "visible" if is_shown[-1] else "hidden")
        times = ";".join(f"{index / len(is_shown):.4f}" for index, _ in runs)
        values = ";".join("visible" if is_on else "hidden" for _, is_on in runs)
        timing = {"dur": f"{seconds * len(is_shown):g}s", "calcMode": "discrete", "repeatCount": "indefinite"}
        part.append(element("animate", "", attributeName="visibility", keyTimes=times, values=values, **timing))
    return part
