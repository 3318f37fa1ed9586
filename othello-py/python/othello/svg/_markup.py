"""SVG elements. Styles are attributes, because a notebook shares one style sheet among all its pictures."""

import re
import unicodedata
from xml.etree.ElementTree import Element, tostring

from .._names import BLACK, Color

FRAME = "#1d2b26"
PALE = "#e8efe9"
MUTED = "#9db3a7"
GOOD = "#ffd95a"
ALERT = "#f0574a"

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


def shorten(words: str, columns: int) -> str:
    """Cuts words that are wider than that many narrow letters."""
    for index, letter in enumerate(words):
        columns -= 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        if columns < 0:
            return words[: index - 1] + "…"
    return words


def disc(color: Color, x: float, y: float, radius: float, rim: str | None = None) -> Element:
    """A disc of one side."""
    fill, own_rim = ("#16191b", "#050606") if color is BLACK else ("#f7f7f2", "#c4c9c2")
    return element("circle", cx=x, cy=y, r=radius, fill=fill, stroke=rim or own_rim)


def picture(parts: list[Element], width: float, height: float, shown_width: float, title: str) -> Svg:
    """A whole picture on the dark frame, which suits light and dark pages alike."""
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
    root.extend([element("title", title), element("rect", width=width, height=height, rx=10, fill=FRAME), *parts])
    return Svg(tostring(root, encoding="unicode"))
