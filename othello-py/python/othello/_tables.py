"""Rows that draw themselves in a notebook."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from typing import TYPE_CHECKING, Any, TypeVar
from xml.etree.ElementTree import Element, SubElement, tostring

from ._errors import needs_extra
from ._names import Move
from .svg._markup import FELT

if TYPE_CHECKING:
    import pandas as pd

Row = TypeVar("Row")

MOST_ROWS_SHOWN = 30
# The columns that say what a row is about come first.
_LEADING = ("move", "opening")
_FORMATS = {"black_score": "{:.0%}", "error": "±{:.1f}", "loss": "{:.1f}", "others_loss": "{:.1f}"}
_BAR = {"black_wins": FELT.black[0], "draws": FELT.muted, "white_wins": FELT.white[0]}


class Table(list[Row]):
    """A list of rows, which a notebook shows as a table."""

    def __init__(self, rows: Iterable[Row], kind: type[Any], picture: Callable[[], str] | None = None) -> None:
        super().__init__(rows)
        self._kind, self._picture = kind, picture

    def to_dataframe(self) -> "pd.DataFrame":
        """The rows as plain numbers and text. It needs the `pandas` extra."""
        with needs_extra("pandas"):
            import pandas as pd

        return pd.DataFrame(self._cells(), columns=self._columns())

    def _columns(self) -> list[str]:
        return sorted((field.name for field in fields(self._kind) if field.repr), key=lambda name: name not in _LEADING)

    def _cells(self) -> list[dict[str, object]]:
        columns = self._columns()
        return [{name: _plain(getattr(row, name)) for name in columns} for row in self]

    def _repr_html_(self) -> str:
        parts = [self._picture() if self._picture else "", html_table(self._columns(), self._cells(), len(self))]
        return f'<div style="display:flex;flex-wrap:wrap;gap:16px;align-items:start">{"".join(parts)}</div>'

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


def _plain(value: object) -> object:
    if value is None:
        return float("nan")
    if isinstance(value, tuple):
        return " ".join(map(str, value))
    return value if isinstance(value, int | float) and not isinstance(value, Move) else str(value)


def html_table(columns: Sequence[str], rows: Sequence[Mapping[str, Any]], total: int) -> str:
    """The first rows of `total`, with a bar for each that counts wins."""
    table, has_bars = Element("table"), _BAR.keys() <= set(columns)
    heading = SubElement(SubElement(table, "thead"), "tr")
    for name in [*columns, *["results"] * has_bars]:
        SubElement(heading, "th").text = name.replace("_", " ")
    body = SubElement(table, "tbody")
    for row in rows[:MOST_ROWS_SHOWN]:
        line = SubElement(body, "tr")
        for name in columns:
            SubElement(line, "td").text = _text(name, row[name])
        if has_bars:
            bar = SubElement(
                SubElement(line, "td"), "div", style="display:flex;width:140px;height:12px;border:1px solid gray"
            )
            bar.extend(Element("div", style=f"flex:{row[name]};background:{shade}") for name, shade in _BAR.items())
    if not 0 < total <= MOST_ROWS_SHOWN:
        last = SubElement(SubElement(body, "tr"), "td", colspan=str(len(heading)))
        last.text = f"and {total - MOST_ROWS_SHOWN} more" if total else "none"
    return tostring(table, encoding="unicode", method="html")


def _text(column: str, value: object) -> str:
    if value is None or value != value:
        return ""
    if isinstance(value, float):
        return _FORMATS.get(column, "{:+.1f}").format(value)
    return str(value)
