"""SVG elements. Styles are attributes, because a notebook shares one style sheet among all its pictures."""

import re
import textwrap
import unicodedata
from dataclasses import dataclass
from xml.etree.ElementTree import Element, tostring

from .. import _core
from .._names import BLACK, Color

GOOD = "#ffd95a"
ALERT = "#f0574a"


@dataclass(frozen=True)
class Theme:
    """The colours of a picture. A disc has a fill and a rim."""

    frame: str
    ink: str
    muted: str
    board: str
    lines: str
    on_board: str
    black: tuple[str, str]
    white: tuple[str, str]


# The dark frame suits light and dark pages alike.
FELT = Theme(
    frame="#1d2b26",
    ink="#e8efe9",
    muted="#9db3a7",
    board="#2a8558",
    lines="#1c6340",
    on_board="#fff",
    black=("#16191b", "#050606"),
    white=("#f7f7f2", "#c4c9c2"),
)
PRINT = Theme(
    frame="#fff",
    ink="#000",
    muted="#000",
    board="#fff",
    lines="#000",
    on_board="#000",
    black=("#000", "#000"),
    white=("#fff", "#000"),
)
THEMES = {"felt": FELT, "print": PRINT}

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Svg(str):
    """The text of a picture, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def element(name: str, words: str = "", **attributes: str | float) -> Element:
    """An element around plain words. Underscores in the attributes' names become hyphens."""
    made = Element(name)
    made.text = _NOT_IN_XML.sub("\ufffd", words)
    for key, value in attributes.items():
        made.set(key.replace("_", "-"), value if isinstance(value, str) else f"{value:g}")
    return made


def text(words: str, x: float, y: float, size: float, fill: str, anchor: str = "middle", weight: int = 400) -> Element:
    """Words whose middle line is at `y`."""
    baseline = y + size * 0.35
    return element("text", words, x=x, y=baseline, font_size=size, fill=fill, text_anchor=anchor, font_weight=weight)


def say(language: str, phrase: str, **parts: object) -> str:
    """A phrase of the crate's language files."""
    return _core.phrase(language, phrase, {name: _NOT_IN_XML.sub("\ufffd", str(part)) for name, part in parts.items()})


def columns_of(words: str) -> int:
    """The width of words, in narrow letters."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in words)


def shorten(words: str, columns: int) -> str:
    """Cuts words that are wider than that many narrow letters."""
    for index, letter in enumerate(words):
        columns -= columns_of(letter)
        if columns < 0:
            return words[: index - 1] + "…"
    return words


def wrap(words: str, columns: int) -> list[str]:
    """Breaks words into lines of about that many narrow letters, and where they have a line break."""
    return [
        row
        for line in words.splitlines()
        if line
        for row in textwrap.wrap(line, columns * len(line) // columns_of(line))
    ]


def disc(color: Color, x: float, y: float, radius: float, rim: str | None = None, theme: Theme = FELT) -> Element:
    """A disc of one side."""
    fill, own_rim = theme.black if color is BLACK else theme.white
    width = 1.5 if theme is PRINT else 1
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=rim or own_rim, stroke_width=width)


def picture(
    parts: list[Element], width: float, height: float, shown_width: float, title: str, theme: Theme = FELT
) -> Svg:
    """A whole picture on the theme's frame."""
    if not 0 < shown_width < 1e6:
        raise ValueError("size must be a width in pixels, above 0")
    root = element(
        "svg",
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=shown_width,
        height=shown_width * height / width,
        role="img",
        font_family="Helvetica, Arial, sans-serif",
    )
    root.extend([element("title", title), element("rect", width=width, height=height, rx=10, fill=theme.frame), *parts])
    return Svg(tostring(root, encoding="unicode"))
