"""Labels positions, fits a small model to them, and rates it. It needs scikit-learn."""

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import Ridge

import othello


def features(batch: othello.Batch) -> NDArray[np.float32]:
    """The discs and the legal moves, and the same again weighed by how far the game has gone."""
    planes = batch.observation().reshape(len(batch), -1)
    board = np.hstack([planes, batch.legal_action_mask()], dtype=np.float32)
    return np.hstack([board, board * planes.mean(axis=1, keepdims=True)], dtype=np.float32)


# Positions from games between two weak levels, each under a random symmetry.
games = othello.arena(othello.Level(3), othello.Level(3), games=600).records
positions = othello.Batch.from_records(games)
positions = positions.transform(np.random.default_rng(0).integers(8, size=len(positions)))

_, scores = positions.search(depth=3)
model = Ridge(alpha=10).fit(features(positions), scores)


@othello.BatchBot
def bot(batch: othello.Batch) -> NDArray[np.int64]:
    """Tries every move of every game at once, and takes the one that the model likes least for the opponent."""
    parents, moves = np.nonzero(batch.legal_action_mask())
    children = batch[parents]
    children.step(moves)
    values = np.full((len(batch), 65), np.inf)
    values[parents, moves] = model.predict(features(children))
    return np.asarray(values.argmin(axis=1))


result = othello.arena(bot, othello.Tier.CASUAL, games=200)
print(f"{result}; Casual is rated {othello.Tier.CASUAL.rating}")
