"""Rates a bot over pairs of games from dealt openings."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Executor
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, TypeAlias

from . import _core
from ._bots import Bot
from ._names import Color
from ._pickling import Value
from ._progress import progress_bar
from ._tasks import run_tasks

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._players import Actions

# The opening, the bot's colour and the seed.
Pairing: TypeAlias = tuple[_core.Game, Color, int]

GAMES_AT_ONCE = 1024
TASKS_AN_EXECUTOR = 64
LEAST_GAMES_A_TASK = 8


@dataclass(frozen=True)
class ArenaResult(Value):
    """How a bot did. `score` is its share of the points, from 0 to 1.

    `elo` is its rating on the levels' scale, or None if the opponent has no rating. `elo_difference` is its
    lead over the opponent, and `error` one standard error of either. A score of 0 or 1 gives only a bound.
    In `records`, each opening comes twice, first with the bot as Black.
    """

    score: float
    elo: float | None
    elo_difference: float
    error: float
    wins: int
    draws: int
    losses: int
    records: tuple[_core.Record, ...] = field(repr=False)

    def __str__(self) -> str:
        rating = f"{self.elo_difference:+.0f} Elo" if self.elo is None else f"rated {self.elo:.0f}"
        certainty = {0.0: "or less", 1.0: "or more"}.get(self.score, f"± {self.error:.0f}")
        counts = f"+{self.wins} ={self.draws} -{self.losses}"
        return f"{self.score:.1%} of {len(self.records)} games ({counts}), {rating} {certainty}"


def arena(
    bot: Bot,
    opponent: Bot,
    games: int = 200,
    *,
    seed: int = 0,
    opponent_rating: float | None = None,
    executor: Executor | None = None,
    progress: bool | None = None,
) -> ArenaResult:
    """Plays each of `games / 2` dealt openings with both colours, and rates `bot`.

    Either side is a tier, a level, a function from a position to a move, an `MCTS`, a `BatchBot` or an `NBoard`.
    The games run side by side, and no bot is asked for a forced move. `opponent_rating` puts another bot on the
    levels' scale. An illegal move or an exception raises `BotError`, which names the game and position.

    With `executor`, any of `concurrent.futures`, the games are shared out and the bots must pickle.

    >>> result = arena(lambda position: position.legal_moves[0], Tier.CLUB, games=20)
    >>> result.elo < Tier.CLUB.rating, len(result.records)
    (True, 20)
    """
    from ._players import Player

    pairings = _core.pairings(games, seed)
    Player(bot)  # Refuses a wrong bot here, and not in an executor's worker.
    known_rating = Player(opponent).rating
    rating = known_rating if opponent_rating is None else float(opponent_rating)
    size = (
        GAMES_AT_ONCE if executor is None else min(max(games // TASKS_AN_EXECUTOR, LEAST_GAMES_A_TASK), GAMES_AT_ONCE)
    )
    play = partial(_play, (bot, opponent), None if executor is None else 1)
    tasks = [partial(play, pairings[first : first + size], first) for first in range(0, games, size)]
    with progress_bar(progress, "Playing", "game", games) as advance:
        if executor is None:
            parts = [task(None, advance) for task in tasks]
        else:
            parts = run_tasks(executor, tasks, lambda part: advance(len(part)))
    records, margins = zip(*(game for part in parts for game in part), strict=True)
    score, lead, error, (wins, draws, losses) = _core.tally(margins)
    return ArenaResult(score, None if rating is None else rating + lead, lead, error, wins, draws, losses, records)


def _play(
    bots: tuple[Bot, Bot],
    threads: int | None,
    pairings: Sequence[Pairing],
    first: int,
    should_stop: Callable[[], bool] | None,
    advance: Callable[[int], object] = id,
) -> list[tuple[_core.Record, int]]:
    """Each game's record, with the first bot's margin."""
    from ._players import Player

    empties_at_start, shown = pairings[0][0].position.empties, 0

    def choose(player: int, batch: _core.Batch, seeds: "NDArray[np.uint64]", games: "NDArray[np.int64]") -> "Actions":
        nonlocal shown
        if should_stop and should_stop():
            raise CancelledError
        # The games all end at about the same time, so the bar follows their moves.
        done = max(len(pairings) * (empties_at_start - batch[0].empties) // empties_at_start, shown)
        advance(done - shown)
        shown = done
        return (bot, opponent)[player].actions(batch, seeds, games)

    with Player(bots[0], threads) as bot, Player(bots[1], threads) as opponent:
        played = _core.play_games(pairings, (bot.name, opponent.name), first, choose)
    advance(len(pairings) - shown)
    return played
