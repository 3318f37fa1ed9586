"""Records, reviews and search results as pandas DataFrames."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeAlias

from ._core import Record, opening_of
from ._errors import needs_extra
from ._names import BLACK, PASS, WHITE
from ._progress import progress_bar
from ._results import SearchResult
from ._rows import Trajectories
from ._tables import Table
from ._verdicts import ReviewData

if TYPE_CHECKING:
    import pandas as pd

Row: TypeAlias = dict[str, object]

_MOVE_FIELDS = (
    "ply",
    "number",
    "color",
    "played",
    "best",
    "loss",
    "exact",
    "played_score",
    "best_score",
    "black_score",
)
_FURTHER_COLUMNS = (
    "player",
    "position",
    "grade",
    "dealt",
    "line",
    "reasons",
    "accuracy",
    "event",
    "result",
    "book",
    "opening",
)
_NAMED_FIELDS = ("color", "played", "best")


def to_dataframe(
    items: ReviewData | Table[Any] | Trajectories | Iterable[Record] | Iterable[ReviewData] | Iterable[SearchResult],
    *,
    progress: bool | None = None,
) -> "pd.DataFrame":
    """A table with a row for each record, reviewed move or search result, or each of a `Table` or `Trajectories`.

    Cells are plain numbers and text. A record's tags become further columns. With several reviews,
    `game` is the index of each. A move's `accuracy` is its player's in that game. It needs the `pandas` extra.

    >>> to_dataframe(parse('[Black "Ada"] [Event "Final"] 1. f5 d6 *'))[["black", "moves", "transcript", "Event"]]
      black  moves transcript  Event
    0   Ada      2       f5d6  Final
    """
    with needs_extra("pandas"):
        import pandas as pd

    if isinstance(items, Table | Trajectories):
        return items.to_dataframe()
    if isinstance(items, ReviewData):
        return pd.DataFrame(_move_rows(items), columns=[*_MOVE_FIELDS, *_FURTHER_COLUMNS])
    rows: list[Row] = []
    first_kind = None
    with progress_bar(progress, "Tabulating", "item") as advance:
        for index, item in enumerate(items):
            first_kind = first_kind or type(item)
            if type(item) is not first_kind:
                raise TypeError(f"one table cannot mix {first_kind.__name__} and {type(item).__name__}")
            rows.extend(_rows(index, item))
            advance()
    return pd.DataFrame(rows)


def _rows(index: int, item: object) -> list[Row]:
    if isinstance(item, Record):
        return [_record_row(item)]
    if isinstance(item, ReviewData):
        return [{"game": index, **row} for row in _move_rows(item)]
    if isinstance(item, SearchResult):
        return [_result_row(item)]
    raise TypeError(f"expected records, reviews or search results, not {type(item).__name__}")


def _record_row(record: Record) -> Row:
    game = record.game
    row: Row = {
        "black": record.black,
        "white": record.white,
        "result": record.result,
        "winner": record.result and str(record.winner or "draw"),
        "margin": float("nan") if record.margin is None else record.margin,
        "black_discs": game.position.count(BLACK),
        "white_discs": game.position.count(WHITE),
        "moves": len(game.moves) - game.moves.count(PASS),
        "finished": game.is_game_over(),
        "transcript": game.transcript(),
        "start": game.start.to_text(),
    }
    return row | {f"tag_{name}" if name in row else name: value for name, value in record.tags.items()}


def _move_rows(review: ReviewData) -> Iterator[Row]:
    players = {BLACK: review.record.black, WHITE: review.record.white}
    event, opening = review.record.tags.get("Event"), opening_of(review.record)
    for move in review:
        row = {field: getattr(move, field) for field in _MOVE_FIELDS}
        names = {field: str(row[field]) for field in _NAMED_FIELDS}
        further = (
            players[move.color],
            move.position.to_text(),
            str(move.grade),
            move.dealt,
            " ".join(map(str, move.line)),
            " ".join(reason.kind for reason in move.reasons),
            review.side(move.color).accuracy,
            event,
            review.record.result,
            move.book,
            opening and opening.name,
        )
        yield row | names | dict(zip(_FURTHER_COLUMNS, further, strict=True))


def _result_row(result: SearchResult) -> Row:
    return {
        "move": None if result.move is None else str(result.move),
        "score": result.score,
        "exact": result.exact,
        "depth": result.depth,
        "nodes": result.nodes,
        "line": " ".join(map(str, result.line)),
    }
