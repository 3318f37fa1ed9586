"""Where one player loses discs, across games."""

import sys
from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from . import _core, _pickling
from ._inputs import GameLike, as_record
from ._many import refuse_text, review_many
from ._pickling import Value
from ._puzzles import Puzzle
from ._review import Preset, Review
from ._tables import Table
from ._verdicts import MoveReview


@dataclass(frozen=True)
class Losses(Value):
    """The discs that a player loses in a game by one `topic`, beside their opponents in the same `games`.

    `kind` is "stage", "opening" or "idea". It is a `weakness` if there are ten games, and the gap is too wide
    for chance. `examples` are up to three of the player's mistakes, the costliest first.
    """

    kind: str
    topic: str
    games: int
    loss: float
    others_loss: float
    weakness: bool
    examples: tuple[MoveReview, ...] = field(repr=False)


class Report:
    """Where a player loses discs, by stage, idea and opening. Moves in a game that is already decided are left out.

    `player` is the name as the games have it, and `games` counts them. `enough_games` says whether that is enough
    to tell a weakness from chance.
    """

    def __init__(self, reviews: Iterable[Review], *, player: str, language: str = "en") -> None:
        """Sums up reviews that are already made. Those without the player are passed over."""
        self._reviews, self._language = tuple(reviews), language
        self._sums = _core.Sums(player, [(review.record, review.moves) for review in self._reviews])
        self._findings = self._sums.findings(language)
        self.player, self.games, self.enough_games = self._sums.facts()

    @property
    def rows(self) -> Table[Losses]:
        """The stages in order, the ideas from the costliest, and the openings from the commonest."""
        return Table(self._sums.rows(), Losses)

    @property
    def weaknesses(self) -> Table[Losses]:
        """The rows in which the player clearly loses more than their opponents, the widest gap first."""
        return Table(self._sums.weaknesses(), Losses)

    def puzzles(self, count: int | None = 12) -> list[Puzzle]:
        """The positions of the player's mistakes that are puzzles, the costliest first. None asks for all."""
        if count is not None and count < 0:
            raise ValueError("count cannot be negative")
        return list(self._sums.puzzles(sys.maxsize if count is None else count))

    def to_html(self) -> str:
        """A whole page with examples and puzzles, to read or to print."""
        return self._sums.to_html(self._language)

    _repr_html_ = to_html

    def __str__(self) -> str:
        return "\n".join(self._findings)

    def __repr__(self) -> str:
        return f"<Report on {self.player!r}: {self.games} games>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _pickling.reduce(self, (self._reviews, self.player, self._language))

    @classmethod
    def _from_state(cls, reviews: Iterable[Review], player: str, language: str) -> "Report":
        return cls(reviews, player=player, language=language)


def report(
    games: Iterable[GameLike],
    *,
    player: str,
    language: str = "en",
    preset: Preset | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Report:
    """Reviews one player's games, as `review_many` does, and says where they lose discs.

    The name matches in any case and order of words. One that fits nobody, or several people, is refused.
    """
    # A wrong language is found before the long work.
    _core.name_text("black", language)
    own = _core.games_of(player, [as_record(game) for game in refuse_text(games)])
    reviews = review_many(own, preset=preset, executor=executor, progress=progress)
    return Report(reviews, player=player, language=language)
