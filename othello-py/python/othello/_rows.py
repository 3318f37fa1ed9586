"""Games as arrays to train on."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._errors import needs_extra
from ._pickling import Value

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False, repr=False)
class Trajectories(Value):
    """A row for each move, game after game.

    `observations` are the positions before the moves, as in `Batch.observation`, and `turns` is 0 where Black moves.
    `policies` are those of the tree search, or None for records. `results` (1, 0 or -1) and `margins` (in discs) are
    how the game ended for the side that moves, or NaN if that is not known. `games` numbers the games from 0, and
    `plies` each game's moves, where passes count.
    """

    observations: "NDArray[np.int8]"
    policies: "NDArray[np.float32] | None"
    actions: "NDArray[np.int64]"
    results: "NDArray[np.float32]"
    margins: "NDArray[np.float32]"
    games: "NDArray[np.int64]"
    plies: "NDArray[np.int16]"
    turns: "NDArray[np.int8]"

    def __len__(self) -> int:
        return len(self.actions)

    def __repr__(self) -> str:
        return f"<Trajectories of {len(self)} rows>"

    def to_dataframe(self) -> "pd.DataFrame":
        """The rows as a table. `Batch.from_bitboards` takes its columns `black`, `white` and `turn`."""
        with needs_extra("pandas"):
            import pandas as pd
        import numpy as np

        masks = np.packbits(self.observations.reshape(-1, 2, 64), axis=2, bitorder="little").view("<u8")
        rows = np.arange(len(self))
        boards = {"black": masks[rows, self.turns, 0], "white": masks[rows, 1 - self.turns, 0], "turn": self.turns}
        outcomes = {"action": self.actions, "result": self.results, "margin": self.margins}
        policies = {} if self.policies is None else {"policy": list(self.policies)}
        return pd.DataFrame({"game": self.games, "ply": self.plies, **boards, **outcomes, **policies})
