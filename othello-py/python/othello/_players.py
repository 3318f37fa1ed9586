"""Any kind of bot, as something that answers a batch with legal actions."""

from pathlib import Path
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._bots import BatchBot, Bot, NBoard
from ._errors import BotError, IllegalBotMoveError, IllegalMoveError
from ._levels import Level
from ._mcts import MCTS, decide, forest
from ._names import PASS, Move

Actions: TypeAlias = NDArray[np.int64]


class Player:
    """A bot with its `name` and any `rating`. An NBoard program runs from its first move until `close`."""

    def __init__(self, bot: Bot, threads: int | None = None) -> None:
        self._bot, self._threads = bot, threads
        self._program: _core.Program | None = None
        self._trees: _core.Forest | None = None
        self.rating: int | None = None
        if isinstance(bot, str | Level):
            opponent, _, self.rating = _core.opponent_facts(bot)
            self.name = str(opponent).capitalize()
        elif isinstance(bot, NBoard):
            self.name = f"{Path(bot.command[0]).name} at depth {bot.depth}"
        elif isinstance(bot, MCTS):
            self.name = f"MCTS with {bot.simulations} simulations"
        elif isinstance(bot, BatchBot) or callable(bot):
            function = bot.function if isinstance(bot, BatchBot) else bot
            self.name = getattr(function, "__name__", type(function).__name__)
        else:
            raise TypeError(
                f"expected a tier, a level, a function, an MCTS, a BatchBot or an NBoard, not {type(bot).__name__}"
            )

    def actions(self, batch: _core.Batch, seeds: NDArray[np.uint64], games: NDArray[np.int64]) -> Actions:
        """A legal action for each game. The bot is not asked to pass. `games` are the numbers that errors give."""
        legal = batch.legal_action_mask()
        actions, asked = np.full(len(batch), PASS, np.int64), np.flatnonzero(~legal[:, PASS])
        if len(asked) == 0:
            return actions
        bot, question = self._bot, batch[asked]
        if isinstance(bot, str | Level):
            actions[asked] = _core.seeded_actions(question, bot, seeds[asked], self._threads)
        elif isinstance(bot, MCTS):
            self._trees = self._trees or forest(bot)
            actions[asked] = decide(bot, self._trees, question, games[asked].tolist(), keeps=True)[0]
        elif isinstance(bot, BatchBot):
            actions[asked] = self._answer_all(bot, question, games[asked])
        else:
            actions[asked] = [self._answer(*each) for each in zip(question, games[asked].tolist(), strict=True)]
        return actions

    def move(self, position: _core.Position, seed: int) -> Move:
        """`actions` for a single game that is not over."""
        if isinstance(self._bot, str | Level):
            return _core.choose(self._bot, position, seed)
        return Move(self.actions(_core.Batch(1, start=position), np.array([seed], np.uint64), np.zeros(1, np.int64))[0])

    def _answer(self, position: _core.Position, game: int) -> Move:
        if isinstance(self._bot, NBoard) and self._program is None:
            self._program = _core.Program(
                self._bot.command[0], self._bot.command[1:], self._bot.depth, self._bot.timeout
            )
        try:
            answer = self._program.choose(position) if self._program else self._bot(position)  # type: ignore[operator]
        except Exception as error:
            raise self._error(BotError, f"raised {error!r}", position, game) from error
        return self._check(answer, position, game)

    def _answer_all(self, bot: BatchBot, batch: _core.Batch, games: NDArray[np.int64]) -> Actions:
        first = (batch[0], int(games[0]), f" and {len(batch) - 1} more" * (len(batch) > 1))
        try:
            # A bot may step the batch that it is given.
            actions = np.asarray(bot.function(batch.copy()))
        except Exception as error:
            raise self._error(BotError, f"raised {error!r}", *first) from error
        if actions.shape != (len(batch),) or actions.dtype.kind not in "iu":
            given = f"answered {actions.dtype} of shape {actions.shape}, not {len(batch)} integers"
            raise self._error(BotError, given, *first)
        is_action = (actions >= 0) & (actions <= PASS)
        is_legal = is_action & batch.legal_action_mask()[np.arange(len(batch)), np.where(is_action, actions, 0)]
        for index in np.flatnonzero(~is_legal)[:1]:
            self._check(int(actions[index]), batch[index], int(games[index]))
        return actions.astype(np.int64)

    def _check(self, answer: str | int, position: _core.Position, game: int) -> Move:
        try:
            position.play(answer)
        except IllegalMoveError as error:
            refusal = self._error(IllegalBotMoveError, f"answered {answer!r}: {error}", position, game)
            vars(refusal).update(reason=error.reason, code=error.code, square=error.square)
            raise refusal from None
        except (TypeError, ValueError) as error:
            raise self._error(BotError, f"answered {answer!r}: {error}", position, game) from None
        return Move(answer)

    def _error(self, kind: type[BotError], what: str, position: _core.Position, game: int, more: str = "") -> BotError:
        error = kind(f"game {game}, position {position.to_text()}{more}: {self.name} {what}")
        error.game, error.position = game, position
        return error

    def close(self) -> None:
        """Stops any program."""
        if self._program is not None:
            self._program.close()
        self._program = None

    def __getstate__(self) -> dict[str, object]:
        # The trees only save work.
        return {**vars(self), "_trees": None}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()
