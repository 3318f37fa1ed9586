"""Trains a small network from nothing by self-play, and plots its rating. It needs PyTorch and Matplotlib.

Usage: python alphazero.py [MINUTES]
"""

import sys
import time
from collections import deque

import matplotlib.pyplot as plt
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import othello

MINUTES = float(sys.argv[1]) if len(sys.argv) > 1 else 10
ROUNDS_KEPT, STEPS_A_ROUND, ROWS_A_STEP = 8, 150, 512


class Network(nn.Module):
    """About 100,000 weights. On a processor, dense layers give many more games than convolutions would."""

    def __init__(self, width: int = 192) -> None:
        super().__init__()
        self.first, self.last = nn.Linear(128, width), nn.Linear(width, 66)
        self.middle = nn.ModuleList(nn.Linear(width, width) for _ in range(2))

    def forward(self, planes: Tensor) -> tuple[Tensor, Tensor]:
        """The policy's logits and the value."""
        hidden = self.first(planes.flatten(1)).relu()
        for layer in self.middle:
            hidden = hidden + layer(hidden).relu()
        outputs = self.last(hidden)
        return outputs[:, :65], outputs[:, 65].tanh()


def train(rounds: deque[othello.Trajectories]) -> None:
    """Fits the network to rows of the last rounds, each under a random symmetry."""
    planes = np.concatenate([data.observations for data in rounds])
    policies = np.concatenate([data.policies for data in rounds if data.policies is not None])
    # The margin says more than the result alone.
    results = np.concatenate([np.tanh(data.margins / 16) for data in rounds])
    for rows in random.integers(len(planes), size=(STEPS_A_ROUND, ROWS_A_STEP)):
        symmetries = random.integers(8, size=len(rows))
        logits, values = network(torch.from_numpy(othello.transform(planes[rows], symmetries)).float())
        policy = torch.from_numpy(othello.transform(policies[rows], symmetries))
        loss = functional.cross_entropy(logits.masked_fill(policy == 0, -1e4), policy)
        loss += 3 * functional.mse_loss(values, torch.from_numpy(results[rows]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()


torch.manual_seed(0)
random, network = np.random.default_rng(0), Network()
optimiser = torch.optim.AdamW(network.parameters())
rounds: deque[othello.Trajectories] = deque(maxlen=ROUNDS_KEPT)
began, ratings = time.monotonic(), {}
for tenth in range(1, 11):
    optimiser.param_groups[0]["lr"] = 3e-3 * (11 - tenth) / 10
    while time.monotonic() - began < 6 * MINUTES * tenth:
        bot = othello.MCTS(network, simulations=16, batch_size=512)
        rounds.append(othello.self_play(bot, games=512, seed=int(random.integers(2**32)), progress=False))
        train(rounds)
    result = othello.arena(othello.MCTS(network, simulations=100), othello.Tier.CLUB, games=100, progress=False)
    ratings[(time.monotonic() - began) / 60] = result.elo
    print(f"after {max(ratings):.1f} minutes, against Club: {result}")

for tier in (othello.Tier.CASUAL, othello.Tier.CLUB):
    print(f"against {tier}: {othello.arena(othello.MCTS(network), tier, games=400, seed=1)}")
    plt.axhline(tier.rating, color="grey", linestyle=":")
    plt.annotate(str(tier), (0, tier.rating))
plt.plot([*ratings], np.array([*ratings.values()]), marker="o")
plt.gca().set(xlabel="minutes", ylabel="rating", xlim=0)
plt.savefig("rating.png")
