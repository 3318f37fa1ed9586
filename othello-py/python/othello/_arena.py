"""Rates a bot over pairs of games from dealt openings."""

from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Executor
from dataclasses import dataclass, field
from functools import partial
from typing import TypeAlias

from . import _core
from ._bots import Bot
from ._many import run_tasks
from ._names import BLACK, PASS, Color
from ._pickling import Value
from ._progress import progress_bar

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

    Either side is a tier, a level, a function from a position to a move, a `BatchBot` or an `NBoard`. The games
    run side by side, and no bot is asked to pass. `opponent_rating` puts another bot on the levels' scale. An
    illegal move or an exception raises `BotError`, which names the game and position.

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
    score, lead, error = _core.tally(margins)
    counts = sum(margin > 0 for margin in margins), margins.count(0), sum(margin < 0 for margin in margins)
    return ArenaResult(score, None if rating is None else rating + lead, lead, error, *counts, records)


def _play(
    bots: tuple[Bot, Bot],
    threads: int | None,
    pairings: Sequence[Pairing],
    first: int,
    should_stop: Callable[[], bool] | None,
    advance: Callable[[int], object] = id,
) -> list[tuple[_core.Record, int]]:
    """Plays games in step, and gives each with the first bot's margin."""
    import numpy as np

    from ._players import Player

    openings, colors, seed_list = zip(*pairings, strict=True)
    batch = _core.Batch(len(pairings), start=openings, auto_reset=False)
    seeds, own_turns = np.array(seed_list, np.uint64), np.array([color is not BLACK for color in colors])
    plies, ended, shown = [], np.zeros(len(batch), np.bool_), 0
    with Player(bots[0], threads) as bot, Player(bots[1], threads) as opponent:
        while not ended.all():
            if should_stop and should_stop():
                raise CancelledError
            actions, is_own = np.empty(len(batch), np.int64), batch.turn() == own_turns
            for player, games in (bot, np.flatnonzero(is_own)), (opponent, np.flatnonzero(~is_own)):
                actions[games] = player.actions(batch[games], seeds[games], first + games)
            ended = batch.step(actions)[1]
            plies.append(actions)
            # The games all end at about the same time, so the bar follows their moves.
            done = max(int(ended.sum()), min(len(batch), len(batch) * len(plies) // 60), shown)
            advance(done - shown)
            shown = done

    played = []
    for index, moves in enumerate(np.transpose(plies).tolist()):
        opening, color = openings[index], colors[index]
        game = _core.Game([*opening.moves, *(move for move in moves if move != PASS)])
        black, white = (bot.name, opponent.name) if color is BLACK else (opponent.name, bot.name)
        tags = {"Event": "Arena", "Round": str(first + index + 1), "Dealt": str(len(opening.moves))}
        outcome = game.outcome()
        played.append(
            (_core.Record(game, black=black, white=white, tags=tags), outcome.margin(color) if outcome else 0)
        )
    return played
