"""The picture of a board."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple, SupportsIndex
from xml.etree.ElementTree import Element

from .._core import Game, Match, Position, Record, name_text, squares
from .._names import BLACK, PASS, WHITE, Color, Move
from .._results import SearchResult
from ._markup import ALERT, GOOD, PRINT, THEMES, Svg, Theme, disc, element, picture, say, shorten, text, wrap

CELL = 44
MARGIN = 24
SIDE = 8 * CELL
WIDTH = SIDE + 2 * MARGIN
FOOT = MARGIN + SIDE
HEIGHT = FOOT + 62
CAPTION_COLUMNS = 52
CAPTION_LINE = 19


def board(
    item: Position | Game | Record | Match | str,
    *,
    scores: Mapping[Any, float] | Iterable[SearchResult] | None = None,
    exact: bool = True,
    last_move: str | SupportsIndex | None = None,
    legal_moves: bool = True,
    black: str | None = None,
    white: str | None = None,
    labels: Mapping[Any, str] | None = None,
    lit: Iterable[str | SupportsIndex] = (),
    caption: str = "",
    numbered: bool = False,
    theme: Literal["felt", "print"] = "felt",
    size: float = WIDTH,
    language: str = "en",
) -> Svg:
    """Draws a board `size` pixels wide, with dots on the legal moves and a mark on the last one.

    `item` may also be a position or a transcript as text. `scores` are the results of
    `Searcher.analyse`, or numbers by move, which are estimates if `exact` is false. The best stand
    out, and an estimate has a `~`. The last move and the players' names default to those of the item.

    `labels` puts up to three letters on any square, and `caption` goes under the board. `numbered`
    shows a whole game: each disc has its move's number and the colour that played it. The theme
    `print` is black and white. The squares in `lit` stand out, and `language` is as for `othello.text`.

    >>> position = Position()
    >>> svg.board(position, scores=Searcher().analyse(position, depth=4)).startswith("<svg")
    True
    >>> handout = svg.board("f5d6c3", numbered=True, labels={"d3": "A"}, caption="The Tiger", theme="print")
    """
    if theme not in THEMES:
        raise ValueError(f"theme must be {' or '.join(map(repr, THEMES))}")
    if not isinstance(caption, str):
        raise TypeError(f"expected a str for the caption, not {type(caption).__name__}")
    colors, game = THEMES[theme], _game(item)
    position = game.position
    placed = [move for move in (game.moves if last_move is None else [Move(last_move)]) if move != PASS]
    discs, numbers = _numbered_discs(game) if numbered else (_discs(position), {})
    by_move, written = _scores_by_move(scores, exact), numbers | _labels_by_move(labels)
    free = [square for square in squares(position.legal_mask) if square not in by_move and square not in written]

    parts = _grid(colors) + [_light(square, colors) for square in dict.fromkeys(map(Move, lit)) if square != PASS]
    for square, color in discs.items():
        x, y = _centre(square)
        parts += [] if colors is PRINT else [element("circle", cx=x + 0.8, cy=y + 1.6, r=18.5, fill_opacity=0.28)]
        parts.append(disc(color, x, y, 18, theme=colors))
    for square in free if legal_moves else []:
        fill = "#000" if position.turn is BLACK else "#fff"
        parts.append(_dot(square, 3, "#000", 1) if colors is PRINT else _dot(square, 5.5, fill, 0.4))
    for square in placed[-1:]:
        if square not in written:
            parts.append(_dot(square, 4.5, _ink(discs.get(square), colors) if colors is PRINT else ALERT, 1))
    for square, words in written.items():
        parts.append(
            text(words, *_centre(square), 18 if len(words) < 3 else 14, _ink(discs.get(square), colors), weight=700)
        )
    parts += _scores({move: score for move, score in by_move.items() if move not in written}, by_move, colors)
    names = {BLACK: black or _name(item, BLACK, language), WHITE: white or _name(item, WHITE, language)}
    state = _state(position, language)
    parts += _footer(position, names, state, by_move.get(PASS), colors)
    lines = wrap(caption, CAPTION_COLUMNS)
    parts += [text(line, WIDTH / 2, HEIGHT + 6 + row * CAPTION_LINE, 14, colors.ink) for row, line in enumerate(lines)]
    height = HEIGHT + (len(lines) * CAPTION_LINE + 6 if lines else 0)
    players = say(language, "board-players", black=names[BLACK], white=names[WHITE])
    return picture(parts, WIDTH, height, size, f"{players}: {state}", colors)


def _game(item: object) -> Game:
    if isinstance(item, Record | Match):
        return item.game
    if isinstance(item, Position | Game | str):
        return Record(item).game
    raise TypeError(f"expected a Position, Game, Record, Match or str, not {type(item).__name__}")


def _discs(position: Position) -> dict[Move, Color]:
    return {square: color for color in Color for square in squares(position.discs(color))}


def _numbered_discs(game: Game) -> tuple[dict[Move, Color], dict[Move, str]]:
    first = game.start.turn
    played = {move: ~first if ply % 2 else first for ply, move in enumerate(game.moves) if move != PASS}
    return _discs(game.start) | played, {move: str(number) for number, move in enumerate(played, 1)}


def _labels_by_move(labels: Mapping[Any, str] | None) -> dict[Move, str]:
    if not isinstance(labels, Mapping | None):
        raise TypeError("labels must be a mapping from squares to text")
    by_move = {Move(square): str(words) for square, words in (labels or {}).items()}
    if PASS in by_move or any(len(words) > 3 for words in by_move.values()):
        raise ValueError("a label is at most three letters, on a square")
    return by_move


def _ink(color: Color | None, theme: Theme) -> str:
    """What shows on a disc of this colour, or on an empty square."""
    return theme.on_board if color is None else "#fff" if color is BLACK else "#000"


def _centre(square: int) -> tuple[float, float]:
    row, column = divmod(square, 8)
    return MARGIN + (column + 0.5) * CELL, MARGIN + (row + 0.5) * CELL


def _dot(square: int, radius: float, fill: str, opacity: float) -> Element:
    x, y = _centre(square)
    return element("circle", cx=x, cy=y, r=radius, fill=fill, fill_opacity=opacity)


def _light(square: int, theme: Theme) -> Element:
    (x, y), fill = _centre(square), "#999" if theme is PRINT else GOOD
    return element("rect", x=x - CELL / 2, y=y - CELL / 2, width=CELL, height=CELL, fill=fill, fill_opacity=0.5)


def _grid(theme: Theme) -> list[Element]:
    edges = [MARGIN + step * CELL for step in range(9)]
    lines = "".join(f"M{edge} {MARGIN}v{SIDE}M{MARGIN} {edge}h{SIDE}" for edge in edges[1:-1])
    rim, rule = (2.5, 1) if theme is PRINT else (0, 1.5)
    parts = [
        element(
            "rect",
            x=MARGIN,
            y=MARGIN,
            width=SIDE,
            height=SIDE,
            rx=3,
            fill=theme.board,
            stroke=theme.lines,
            stroke_width=rim,
        ),
        element("path", d=lines, stroke=theme.lines, stroke_width=rule),
    ]
    parts += [element("circle", cx=edges[x], cy=edges[y], r=3, fill=theme.lines) for x in (2, 6) for y in (2, 6)]
    for edge, letter, digit in zip(edges, "abcdefgh", "12345678", strict=False):
        parts += [text(letter, edge + CELL / 2, 12, 12, theme.muted), text(digit, 12, edge + CELL / 2, 12, theme.muted)]
    return parts


class _Score(NamedTuple):
    discs: float
    exact: bool

    @property
    def mark(self) -> str:
        return "" if self.exact else "~"

    def __str__(self) -> str:
        signed = f"{self.discs:+.{0 if self.discs.is_integer() else 1}f}".replace("-", "\N{MINUS SIGN}")
        return "0" if round(self.discs, 1) == 0 else signed


def _scores_by_move(scores: Mapping[Any, float] | Iterable[SearchResult] | None, exact: bool) -> dict[Move, _Score]:
    if isinstance(scores, Mapping):
        return {Move(move): _Score(float(score), exact) for move, score in scores.items()}
    results = list(scores or ())
    if not all(isinstance(result, SearchResult) for result in results):
        raise TypeError("scores must be search results, or a mapping from moves to numbers")
    return {result.move: _Score(result.score, result.exact) for result in results if result.move is not None}


def _scores(shown: dict[Move, _Score], scores: dict[Move, _Score], theme: Theme) -> list[Element]:
    parts = []
    for move, score in shown.items():
        if move != PASS:
            x, y = _centre(move)
            is_best = score.discs == max(other.discs for other in scores.values())
            fill, ink = ("#000", "#fff") if theme is PRINT else (GOOD, "#1b1b10")
            if is_best:
                parts.append(element("rect", x=x - 20, y=y - 20, width=40, height=40, rx=5, fill=fill))
            ink = ink if is_best else theme.on_board
            parts.append(text(str(score), x, y, 13, ink, weight=700))
            # Beside a minus sign it would look like another.
            parts += [text(score.mark, x, y - 12, 15, ink)] if score.mark else []
    return parts


def _name(item: object, color: Color, language: str) -> str:
    if isinstance(item, Record) and (name := item.black if color is BLACK else item.white):
        return name
    tier = item.player(color) if isinstance(item, Match) else None
    return name_text(str(tier), language) if tier else say(language, f"board-{color}")


def _state(position: Position, language: str) -> str:
    if outcome := position.outcome():
        counts = {"black": position.count(BLACK), "white": position.count(WHITE)}
        return say(language, "board-result", outcome=str(outcome).capitalize(), winner=outcome.winner, **counts)
    return say(language, "board-must-pass" if position.must_pass() else "board-to-move", color=position.turn)


def _footer(
    position: Position, names: dict[Color, str], state: str, pass_score: _Score | None, theme: Theme
) -> list[Element]:
    y = FOOT + 23
    parts = []
    for color, x, inward, anchor in [(BLACK, MARGIN + 13, 1, "start"), (WHITE, WIDTH - MARGIN - 13, -1, "end")]:
        parts += [
            disc(color, x, y, 13, theme.muted, theme),
            text(str(position.count(color)), x, y, 13, _ink(color, theme), weight=700),
            text(shorten(names[color], 19), x + 20 * inward, y, 13, theme.ink, anchor),
        ]
    state += "" if pass_score is None else f" ({pass_score.mark}{pass_score})"
    return [*parts, text(state, WIDTH / 2, FOOT + 47, 12, theme.muted)]
