"""The picture of a board."""

from collections.abc import Iterable, Mapping
from typing import Any, SupportsIndex
from xml.etree.ElementTree import Element

from .._core import Game, Match, Position, Record, squares
from .._names import BLACK, PASS, WHITE, Color, Move
from .._results import SearchResult
from ._markup import ALERT, GOOD, MUTED, PALE, Svg, disc, element, picture, shorten, text

CELL = 44
MARGIN = 24
SIDE = 8 * CELL
WIDTH = SIDE + 2 * MARGIN
FOOT = MARGIN + SIDE
HEIGHT = FOOT + 62
FELT = "#2a8558"
LINES = "#1c6340"


def board(
    item: Position | Game | Record | Match,
    *,
    scores: Mapping[Any, float] | Iterable[SearchResult] | None = None,
    last_move: str | SupportsIndex | None = None,
    legal_moves: bool = True,
    black: str | None = None,
    white: str | None = None,
    size: float = WIDTH,
) -> Svg:
    """Draws a board `size` pixels wide, with dots on the legal moves and a mark on the last one.

    `scores` are the results of `Searcher.analyse`, or numbers by move; the best stand out. The last
    move and the players' names default to those of the item.

    >>> position = Position()
    >>> svg.board(position, scores=Searcher().analyse(position, depth=4)).startswith("<svg")
    True
    """
    if not isinstance(item, Position | Game | Record | Match):
        raise TypeError(f"expected a Position, Game, Record or Match, not {type(item).__name__}")
    game = Game(start=item) if isinstance(item, Position) else item if isinstance(item, Game) else item.game
    position = game.position
    placed = [move for move in (game.moves if last_move is None else [Move(last_move)]) if move != PASS]
    by_move = _scores_by_move(scores)

    parts = _grid()
    for color in Color:
        for square in squares(position.discs(color)):
            x, y = _centre(square)
            parts += [element("circle", cx=x + 0.8, cy=y + 1.6, r=18.5, fill_opacity=0.28), disc(color, x, y, 18)]
    for square in squares(position.legal_mask if legal_moves else 0):
        if square not in by_move:
            parts.append(_dot(square, 5.5, "#000" if position.turn is BLACK else "#fff", 0.4))
    parts += [_dot(square, 4.5, ALERT, 1) for square in placed[-1:]]
    parts += _scores(by_move)
    names = {BLACK: black or _name(item, BLACK), WHITE: white or _name(item, WHITE)}
    parts += _footer(position, names, by_move.get(PASS))
    return picture(parts, WIDTH, HEIGHT, size, f"{names[BLACK]} against {names[WHITE]}: {_state(position)}")


def _centre(square: int) -> tuple[float, float]:
    row, column = divmod(square, 8)
    return MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL


def _dot(square: int, radius: float, fill: str, opacity: float) -> Element:
    x, y = _centre(square)
    return element("circle", cx=x, cy=y, r=radius, fill=fill, fill_opacity=opacity)


def _grid() -> list[Element]:
    edges = [MARGIN + step * CELL for step in range(9)]
    lines = "".join(f"M{edge} {MARGIN}v{SIDE}M{MARGIN} {edge}h{SIDE}" for edge in edges[1:-1])
    parts = [
        element("rect", x=MARGIN, y=MARGIN, width=SIDE, height=SIDE, rx=3, fill=FELT),
        element("path", d=lines, stroke=LINES, stroke_width=1.5),
    ]
    parts += [element("circle", cx=edges[x], cy=edges[y], r=3, fill=LINES) for x in (2, 6) for y in (2, 6)]
    for edge, letter, digit in zip(edges, "abcdefgh", "12345678", strict=False):
        parts += [text(letter, edge + CELL / 2, 12, 12, MUTED), text(digit, 12, edge + CELL / 2, 12, MUTED)]
    return parts


def _scores_by_move(scores: Mapping[Any, float] | Iterable[SearchResult] | None) -> dict[Move, float]:
    if isinstance(scores, Mapping):
        return {Move(move): float(score) for move, score in scores.items()}
    results = list(scores or ())
    if not all(isinstance(result, SearchResult) for result in results):
        raise TypeError("scores must be search results, or a mapping from moves to numbers")
    return {result.move: result.score for result in results if result.move is not None}


def _signed(score: float) -> str:
    return (
        "0" if round(score, 1) == 0 else f"{score:+.{0 if score.is_integer() else 1}f}".replace("-", "\N{MINUS SIGN}")
    )


def _scores(scores: dict[Move, float]) -> list[Element]:
    parts = []
    for move, score in scores.items():
        if move != PASS:
            x, y = _centre(move)
            is_best = score == max(scores.values())
            if is_best:
                parts.append(element("rect", x=x - 20, y=y - 20, width=40, height=40, rx=5, fill=GOOD))
            parts.append(text(_signed(score), x, y, 13, "#1b1b10" if is_best else "#fff", weight=700))
    return parts


def _name(item: object, color: Color) -> str:
    if isinstance(item, Record):
        return (item.black if color is BLACK else item.white) or color.title()
    tier = item.player(color) if isinstance(item, Match) else None
    return (tier or color).title()


def _state(position: Position) -> str:
    if outcome := position.outcome():
        return str(outcome).capitalize()
    return f"{position.turn.title()} {'must pass' if position.must_pass() else 'to move'}"


def _footer(position: Position, names: dict[Color, str], pass_score: float | None) -> list[Element]:
    y = FOOT + 23
    parts = []
    for color, x, inward, anchor in [(BLACK, MARGIN + 13, 1, "start"), (WHITE, WIDTH - MARGIN - 13, -1, "end")]:
        parts += [
            disc(color, x, y, 13, rim=MUTED),
            text(str(position.count(color)), x, y, 13, "#fff" if color is BLACK else "#111", weight=700),
            text(shorten(names[color], 19), x + 20 * inward, y, 13, PALE, anchor),
        ]
    state = _state(position) + ("" if pass_score is None else f" ({_signed(pass_score)})")
    return [*parts, text(state, WIDTH / 2, FOOT + 47, 12, MUTED)]
