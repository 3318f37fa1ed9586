"""The picture of a review."""

import math
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from .._names import BLACK, PASS, WHITE, Color
from .._verdicts import MoveReview, ReviewData
from ._markup import ALERT, GOOD, MUTED, PALE, Svg, disc, element, picture, shorten, text

WIDTH, HEIGHT = 720, 330
LEFT, RIGHT, TOP, BOTTOM = 48, WIDTH - 22, 68, HEIGHT - 44
ZERO = (TOP + BOTTOM) / 2


@dataclass(frozen=True)
class _Scale:
    """Point 0 is before the first move reviewed, and `reach` is the score at the top."""

    moves: int
    reach: int

    def x(self, point: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * point / max(self.moves, 1), 1)

    def y(self, score: float) -> float:
        return round(ZERO - (ZERO - TOP) * score / self.reach, 1)


def graph(review: ReviewData, *, size: float = WIDTH) -> Svg:
    """Draws Black's score through a game, `size` pixels wide, with each side's turning point.

    Black's lead is dark and above the middle, and White's is light and below.
    """
    if not isinstance(review, ReviewData):
        raise TypeError(f"expected a Review, not {type(review).__name__}")
    furthest = max(map(abs, review.black_scores), default=0)
    scale = _Scale(len(review), max(8, 8 * math.ceil(furthest / 8)))
    names = {BLACK: review.record.black or "Black", WHITE: review.record.white or "White"}

    parts = [element("rect", x=LEFT, y=TOP, width=RIGHT - LEFT, height=BOTTOM - TOP, rx=3, fill="#2a6f4e")]
    parts += _axes(review, scale) + _curve(review, scale)
    for color in Color:
        parts += _heading(review, color, names[color])
        if turning_point := review.side(color).turning_point:
            parts += _marker(review, turning_point, scale)
    if review.record.result:
        parts.append(text(review.record.result, WIDTH / 2, 26, 16, PALE, weight=700))
    return picture(parts, WIDTH, HEIGHT, size, f"{names[BLACK]} against {names[WHITE]}: Black's score after each move")


def _axes(review: ReviewData, scale: _Scale) -> list[Element]:
    parts = [text("move", (LEFT + RIGHT) / 2, BOTTOM + 31, 11, MUTED)]
    for half in range(-2, 3):
        score = half * scale.reach // 2
        parts.append(element("path", d=f"M{LEFT} {scale.y(score)}H{RIGHT}", stroke="#fff", stroke_opacity=0.12))
        label = f"{'B' if score > 0 else 'W'}+{abs(score)}" if score else "0"
        parts.append(text(label, LEFT - 7, scale.y(score), 11, MUTED, "end"))
    spacing = 1 if len(review) <= 15 else 5 if len(review) <= 40 else 10
    for point, move in enumerate(review, 1):
        if move.played != PASS and move.number % spacing == 0:
            parts.append(text(str(move.number), scale.x(point), BOTTOM + 14, 11, MUTED))
    exact_from = max((point for point, move in enumerate(review, 1) if not move.exact), default=0)
    if exact_from < len(review):
        x = scale.x(exact_from)
        parts.append(element("rect", x=x, y=TOP, width=RIGHT - x, height=BOTTOM - TOP, fill="#fff", fill_opacity=0.1))
        parts.append(text("exact", RIGHT, TOP - 8, 11, MUTED, "end"))
    return parts


def _curve(review: ReviewData, scale: _Scale) -> list[Element]:
    points = [(scale.x(point), scale.y(score)) for point, score in enumerate(review.black_scores)]
    if not points:
        return []
    # With a point wherever the line crosses zero, each side's area is the line held to its half.
    line = points[:1]
    for x, y in points[1:]:
        last_x, last_y = line[-1]
        if (last_y - ZERO) * (y - ZERO) < 0:
            line.append((last_x + (x - last_x) * (ZERO - last_y) / (y - last_y), ZERO))
        line.append((x, y))

    parts = []
    for hold, fill in [(min, "#16191b"), (max, "#f7f7f2")]:
        outline = [(LEFT, ZERO), *((x, hold(y, ZERO)) for x, y in line), (RIGHT, ZERO)]
        parts.append(element("polygon", points=_listed(outline), fill=fill, fill_opacity=0.92))
    stroke = element(
        "polyline", points=_listed(line), fill="none", stroke=GOOD, stroke_width=2, stroke_linejoin="round"
    )
    return [*parts, stroke, *(_tooltip(move, point, scale) for point, move in enumerate(review, 1))]


def _listed(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def _tooltip(move: MoveReview, point: int, scale: _Scale) -> Element:
    verdict = f"lost {move.loss:.1f}, {move.best} was best" if move.loss else "best"
    left = scale.x(point - 1)
    area = element("rect", x=left, y=TOP, width=scale.x(point) - left, height=BOTTOM - TOP, fill_opacity=0)
    area.append(element("title", f"{move.number}. {move.color} {move.played}: {verdict}"))
    return area


def _heading(review: ReviewData, color: Color, name: str) -> list[Element]:
    x, inward, anchor = (LEFT + 8, 1, "start") if color is BLACK else (RIGHT - 8, -1, "end")
    side = review.side(color)
    summary = f"lost {side.total_loss:.1f} discs, {side.mean_loss:.2f} a move"
    return [
        disc(color, x, 24, 8, rim=MUTED),
        text(shorten(name, 28), x + 16 * inward, 24, 14, PALE, anchor, 700),
        text(summary, x + 16 * inward, 42, 11, MUTED, anchor),
    ]


def _marker(review: ReviewData, move: MoveReview, scale: _Scale) -> list[Element]:
    """Black's label is at the top and White's at the bottom, so that the two never meet."""
    x, y = scale.x(review.moves.index(move) + 1), scale.y(move.black_score)
    label = f"{move.number}. {move.played} lost {round(move.loss, 1):g}, {move.best} was best"
    half = 3.1 * len(label) + 14
    middle, row = min(max(x, LEFT + half + 4), RIGHT - half - 4), TOP + 14 if move.color is BLACK else BOTTOM - 14
    return [
        element("path", d=f"M{x} {y}V{row}", stroke=ALERT, stroke_width=1.5, stroke_dasharray="3 3"),
        element("rect", x=middle - half, y=row - 10, width=2 * half, height=20, rx=10, fill="#b8372c"),
        disc(move.color, middle - half + 11, row, 5.5),
        text(label, middle + 7, row, 11, "#fff"),
        element("circle", cx=x, cy=y, r=4.5, fill=ALERT, stroke="#fff", stroke_width=1.5),
    ]
