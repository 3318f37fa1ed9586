"""The picture of a review."""

import math
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from .._core import comment, name_text, opening_of
from .._names import BLACK, PASS, WHITE, Color, Grade
from .._verdicts import MoveReview, ReviewData
from ._markup import ALERT, FELT, GOOD, Svg, columns_of, disc, element, picture, say, shorten, text

WIDTH, HEIGHT = 720, 330
LEFT, RIGHT, TOP, BOTTOM = 48, WIDTH - 22, 68, HEIGHT - 44
ZERO = (TOP + BOTTOM) / 2


@dataclass(frozen=True)
class _Scale:
    """Point 0 is before the first move reviewed, and `reach` is the score at the top."""

    moves: int
    reach: int
    language: str

    def x(self, point: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * point / max(self.moves, 1), 1)

    def y(self, score: float) -> float:
        return round(ZERO - (ZERO - TOP) * score / self.reach, 1)


def graph(review: ReviewData, *, size: float = WIDTH, language: str = "en") -> Svg:
    """Draws Black's score through a game, `size` pixels wide, with each side's turning point.

    Black's lead is dark and above the middle, and White's is light and below. Dots mark mistakes
    and blunders, and `~` an estimate.
    """
    if not isinstance(review, ReviewData):
        raise TypeError(f"expected a Review, not {type(review).__name__}")
    furthest = max(map(abs, review.black_scores), default=0)
    scale = _Scale(len(review), max(8, 8 * math.ceil(furthest / 8)), language)
    given = {BLACK: review.record.black, WHITE: review.record.white}
    names = {color: name or say(language, f"board-{color}") for color, name in given.items()}

    parts = [element("rect", x=LEFT, y=TOP, width=RIGHT - LEFT, height=BOTTOM - TOP, rx=3, fill="#2a6f4e")]
    parts += _axes(review, scale) + _curve(review, scale)
    markers = [_marker(review, move, scale) for color in Color if (move := review.side(color).turning_point)]
    parts += [marker[0] for marker in markers] + [part for marker in markers for part in marker[1:]]
    for color in Color:
        parts += _heading(review, color, names[color], language)
    if review.record.result:
        parts.append(text(review.record.result, WIDTH / 2, 26, 16, FELT.ink, weight=700))
    if opening := opening_of(review.record):
        parts.append(text(shorten(name_text(opening.name, language), 22), WIDTH / 2, 48, 12, FELT.muted))
    players = say(language, "board-players", black=names[BLACK], white=names[WHITE])
    return picture(parts, WIDTH, HEIGHT, size, say(language, "graph-title", players=players))


def _axes(review: ReviewData, scale: _Scale) -> list[Element]:
    parts = [text(say(scale.language, "graph-move"), (LEFT + RIGHT) / 2, BOTTOM + 31, 11, FELT.muted)]
    for half in range(-2, 3):
        score = half * scale.reach // 2
        parts.append(element("path", d=f"M{LEFT} {scale.y(score)}H{RIGHT}", stroke="#fff", stroke_opacity=0.12))
        label = say(scale.language, "graph-black" if score > 0 else "graph-white", count=abs(score)) if score else "0"
        parts.append(text(label, LEFT - 7, scale.y(score), 11, FELT.muted, "end"))
    spacing = 1 if len(review) <= 15 else 5 if len(review) <= 40 else 10
    for point, move in enumerate(review, 1):
        if move.played != PASS and move.number % spacing == 0:
            parts.append(text(str(move.number), scale.x(point), BOTTOM + 14, 11, FELT.muted))
    exact_from = max((point for point, move in enumerate(review, 1) if not move.exact), default=0)
    if exact_from:
        parts.append(text(say(scale.language, "graph-estimated"), LEFT, TOP - 8, 11, FELT.muted, "start"))
    if exact_from < len(review):
        x = scale.x(exact_from)
        parts.append(element("rect", x=x, y=TOP, width=RIGHT - x, height=BOTTOM - TOP, fill="#fff", fill_opacity=0.1))
        parts.append(text(say(scale.language, "graph-exact"), RIGHT, TOP - 8, 11, FELT.muted, "end"))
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
    dots = [
        element("circle", cx=x, cy=y, r=3, fill=ALERT)
        for (x, y), move in zip(points[1:], review, strict=True)
        if move.grade >= Grade.MISTAKE
    ]
    return [*parts, stroke, *dots, *(_tooltip(move, point, scale) for point, move in enumerate(review, 1))]


def _listed(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in points)


def _tooltip(move: MoveReview, point: int, scale: _Scale) -> Element:
    left = scale.x(point - 1)
    area = element("rect", x=left, y=TOP, width=scale.x(point) - left, height=BOTTOM - TOP, fill_opacity=0)
    words = f"{move.number}. {name_text(move.color, scale.language)}. {comment(move, scale.language)}"
    area.append(element("title", words))
    return area


def _heading(review: ReviewData, color: Color, name: str, language: str) -> list[Element]:
    x, inward, anchor = (LEFT + 8, 1, "start") if color is BLACK else (RIGHT - 8, -1, "end")
    side = review.side(color)
    about = "" if side.exact else "~"
    accuracy, loss = f"{about}{side.accuracy:.0f}", f"{about}{round(side.total_loss, 1):g}"
    summary = say(language, "graph-side", accuracy=accuracy, loss=loss)
    return [
        disc(color, x, 24, 8, rim=FELT.muted),
        text(shorten(name, 28), x + 16 * inward, 24, 14, FELT.ink, anchor, 700),
        text(summary, x + 16 * inward, 42, 11, FELT.muted, anchor),
    ]


def _marker(review: ReviewData, move: MoveReview, scale: _Scale) -> list[Element]:
    """A line, and then its label in the half that the curve leaves free. Each side has its own row."""
    x, y = scale.x(review.moves.index(move) + 1), scale.y(move.black_score)
    phrase, loss = ("graph-lost", f"{move.loss:g}") if move.exact else ("graph-seems-lost", f"~{move.loss:.1f}")
    label = say(scale.language, phrase, count=move.number, move=move.played, loss=loss, best=move.best)
    half = 3.1 * columns_of(label) + 14
    inset = 14 if move.color is BLACK else 38
    middle, row = min(max(x, LEFT + half + 4), RIGHT - half - 4), TOP + inset if y > ZERO else BOTTOM - inset
    return [
        element("path", d=f"M{x} {y}V{row}", stroke=ALERT, stroke_width=1.5, stroke_dasharray="3 3"),
        element("rect", x=middle - half, y=row - 10, width=2 * half, height=20, rx=10, fill="#b8372c"),
        disc(move.color, middle - half + 11, row, 5.5),
        text(label, middle + 7, row, 11, "#fff"),
        element("circle", cx=x, cy=y, r=4.5, fill=ALERT, stroke="#fff", stroke_width=1.5),
    ]
