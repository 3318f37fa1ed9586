"""Times the tree search beside mctx on pgx and OpenSpiel's MCTS, and compares its policies with mctx's.

It needs the packages mctx, pgx and open_spiel. Run it on one core, as with `taskset -c 0`.
"""

import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import jax
import jax.numpy as jnp
import mctx
import numpy as np
import pgx
import pyspiel

import othello

GAMES, PLIES, SIMULATIONS, ROUNDS = 256, 20, 200, 5
ENV = pgx.make("othello")
WEIGHTS = np.random.default_rng(0).normal(0, 0.15, (128, 66)).astype(np.float32)

Model = Callable[[Any], tuple[Any, Any]]
Method = Literal["gumbel", "puct"]
METHODS: tuple[Method, ...] = ("gumbel", "puct")


def trivial(planes: Any) -> tuple[Any, Any]:  # noqa: ANN401
    """It knows nothing, in NumPy or JAX."""
    arrays = planes.__array_namespace__()
    return arrays.zeros((len(planes), 65), "float32"), arrays.zeros(len(planes), "float32")


def linear(planes: Any) -> tuple[Any, Any]:  # noqa: ANN401
    """Its answers differ, so that no choice is a tie."""
    outputs = planes.reshape(len(planes), 128) @ WEIGHTS
    return outputs[:, :65], outputs[:, 65] / (1 + abs(outputs[:, 65]))


def random_games(plies: int) -> tuple[othello.Batch, Any, Any]:
    """The same unfinished positions as a batch and as pgx's states, with the actions that lead to them."""
    batch, states = (
        othello.Batch(GAMES, auto_reset=False),
        jax.vmap(ENV.init)(jax.random.split(jax.random.key(0), GAMES)),
    )
    step, history = jax.jit(jax.vmap(ENV.step)), []
    for _ in range(plies):
        history.append(batch.random_actions())
        batch.step(history[-1])
        states = step(states, history[-1])
    going = np.flatnonzero([not position.is_game_over() for position in batch])
    return batch[going], jax.tree.map(lambda part: part[going], states), np.transpose(history)[going]


def with_mctx(model: Model, method: Method, states: Any) -> Any:  # noqa: ANN401
    """The policies of mctx, without noise."""

    def predict(states: Any) -> tuple[Any, Any]:  # noqa: ANN401
        logits, values = model(states.observation.transpose(0, 3, 1, 2).astype("float32"))
        return jnp.where(states.legal_action_mask, logits, -1e9), jnp.where(states.terminated, 0, values)

    def advance(_weights: None, _key: object, actions: object, states: Any) -> tuple[Any, Any]:  # noqa: ANN401
        after = jax.vmap(ENV.step)(states, actions)
        rewards = after.rewards[jnp.arange(len(after.rewards)), states.current_player]
        logits, values = predict(after)
        discounts = jnp.where(after.terminated, 0.0, -1.0)
        return mctx.RecurrentFnOutput(reward=rewards, discount=discounts, prior_logits=logits, value=values), after

    logits, values = predict(states)
    root = mctx.RootFnOutput(prior_logits=logits, value=values, embedding=states)
    by_results = partial(mctx.qtransform_by_min_max, min_value=-1, max_value=1)
    policy = {
        "gumbel": partial(mctx.gumbel_muzero_policy, gumbel_scale=0.0),
        "puct": partial(mctx.muzero_policy, dirichlet_fraction=0.0, qtransform=by_results),
    }[method]
    return policy(None, jax.random.key(0), root, advance, SIMULATIONS, ~states.legal_action_mask).action_weights


def with_open_spiel(history: Any) -> Callable[[], object]:  # noqa: ANN401
    """Its search in C++. Its only model that is not in Python plays one random game."""
    game, states = pyspiel.load_game("othello"), []
    for actions in history[:8].tolist():
        states.append(game.new_initial_state())
        for action in actions:
            states[-1].apply_action(action)
    bot = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(1, 0), 2.0, SIMULATIONS, 1000, False, 0, False)
    return lambda: [bot.step(state) for state in states]


def speed(games: int, search: Callable[[], object]) -> float:
    """Simulations a second."""
    began = time.perf_counter()
    jax.block_until_ready(search())
    return games * SIMULATIONS / (time.perf_counter() - began)


def main() -> None:
    """Prints the agreement, then the speeds."""
    for method in METHODS:
        theirs = jax.jit(partial(with_mctx, linear, method))
        for plies in (PLIES, 55):
            batch, states, _ = random_games(plies)
            gaps = abs(othello.MCTS(linear, SIMULATIONS, method=method).search(batch)[1] - theirs(states)).max(axis=1)
            print(f"{method} after {plies} plies: {(gaps < 0.001).sum()} of {len(gaps)} policies agree to 0.001")

    batch, states, history = random_games(PLIES)
    searches = {"OpenSpiel": (8, with_open_spiel(history))}
    for method in METHODS:
        searches[f"mctx {method}"] = (GAMES, partial(jax.jit(partial(with_mctx, trivial, method)), states))
        searches[f"othello {method}"] = (
            GAMES,
            partial(othello.MCTS(trivial, SIMULATIONS, method=method).search, batch),
        )
    rounds = [{name: speed(*search) for name, search in searches.items()} for _ in range(1 + ROUNDS)][1:]
    for name in searches:
        print(f"{name:15} {statistics.median(each[name] for each in rounds):12,.0f} simulations a second")


if __name__ == "__main__":
    main()
