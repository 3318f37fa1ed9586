"""Monte Carlo tree search on a user's model."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from . import _core
from ._model import Floats, Model, predictor
from ._progress import progress_bar

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Decisions: TypeAlias = tuple["NDArray[np.int64]", Floats, Floats]

MOST_SIMULATIONS = 1_000_000
# The simulations of all the trees that are in memory together, which is one or two gigabytes.
SIMULATIONS_IN_MEMORY = 1 << 22


def within(name: str, number: int, most: int) -> int:
    """The number, if it is from 1 to `most`."""
    if not 1 <= operator.index(number) <= most:
        raise ValueError(f"{name} must be from 1 to {most}, not {number}")
    return operator.index(number)


@dataclass(frozen=True)
class MCTS:
    """A bot that searches with your model. It goes wherever the arena and the environments take one.

    `model` gets float32 planes of shape (n, 2, 8, 8), as in `Batch.observation`, with n up to `batch_size`. It returns
    policy logits of shape (n, 65), and values of shape (n,) from -1 to 1 for the side to move. A PyTorch module gets a
    tensor on its own device, and runs in evaluation mode without gradients.

    `method` is "gumbel", which learns from few simulations, or AlphaZero's "puct".

    >>> import numpy as np
    >>> bot = MCTS(lambda planes: (np.zeros((len(planes), 65)), np.zeros(len(planes))), simulations=100)
    >>> actions, policies, values = bot.search(Batch(1, start="c4c5e6e3e2d6c6b4"))
    >>> str(Move(actions[0])), float(values[0])
    ('a4', 1.0)
    """

    model: Model
    simulations: int = 200
    _: KW_ONLY
    method: Literal["gumbel", "puct"] = "gumbel"
    batch_size: int = 256

    def __post_init__(self) -> None:
        if not callable(self.model):
            raise TypeError(f"expected a function from planes to logits and values, not {type(self.model).__name__}")
        if self.method not in ("gumbel", "puct"):
            raise ValueError(f'method must be "gumbel" or "puct", not {self.method!r}')
        within("simulations", self.simulations, MOST_SIMULATIONS)
        within("batch_size", self.batch_size, SIMULATIONS_IN_MEMORY)

    def search(
        self, batch: _core.Batch, *, explore: bool = False, seed: int = 0, progress: bool | None = None
    ) -> Decisions:
        """For each game: the action, a policy of shape (65,) to train on, and the mover's value after that action.

        `explore` adds the noise of self-play, from `seed`. A finished game gets the pass and its result. Each call
        starts new trees, since the model may have learned meanwhile.
        """
        if not isinstance(batch, _core.Batch):
            raise TypeError(f"expected a Batch, not {type(batch).__name__}; for one position, use Batch(1, start=...)")
        with progress_bar(progress, "Searching", "position", len(batch)) as advance:
            return decide(self, forest(self, explore), batch, range(len(batch)), seed=seed, advance=advance)


def forest(bot: MCTS, explores: bool = False) -> _core.Forest:
    """The engine's search with the bot's settings."""
    return _core.Forest(bot.simulations, bot.method == "puct", bool(explores))


def games_at_once(bot: MCTS) -> int:
    """How many games are searched side by side."""
    return min(bot.batch_size, SIMULATIONS_IN_MEMORY // bot.simulations)


def decide(
    bot: MCTS,
    trees: _core.Forest,
    batch: _core.Batch,
    games: Sequence[int],
    *,
    seed: int = 0,
    keeps: bool = False,
    advance: Callable[[int], object] = id,
) -> Decisions:
    """`MCTS.search` of the games with these numbers. With `keeps`, each carries on with its last tree, if those fit."""
    import numpy as np

    size, parts = games_at_once(bot), []
    keeps = keeps and len(games) * bot.simulations <= SIMULATIONS_IN_MEMORY
    with predictor(bot.model) as predict:
        for first in range(0, max(len(batch), 1), size):
            numbers = games[first : first + size]
            parts.append(trees.search(batch[first : first + size], numbers, seed, predict, keeps))
            advance(len(numbers))
    actions, policies, values = map(np.concatenate, zip(*parts, strict=True))
    return actions, policies, values
