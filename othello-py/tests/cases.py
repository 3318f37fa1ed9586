"""Games and positions with known answers."""

from pathlib import Path

from othello import Game, Position, Tier

ROOT = Path(__file__).parents[2]

BLOCKED = "e6f6d3e7e8d8g7f8"
WIPE_OUT = "c4c5e6e3e2d6c6b4a4"
STUCK = "e6d6c6f4d3c4b3c2g4a4b1d1a2f5g6"
MANY_PASSES = (
    "f5d6c4g5d7c7h5d8b8b7b6a7b5a6a5b4b3c6e8f8c8a8e7a4b2a2c2d2d1e2f2c5c3a1a3e6d3f6f7f1g2h2e3f4b1g1c1e1g8g7f3h1h3h4h6"
)

ENDING = Position("OXXXOOOOOXXX-XOOXOOXXOO-OOXOOXXX-OOOOXXXXOOOXOXX--X-XXO--X-XXX-O X")
ENDING_SCORES = {"e2": -8, "d7": -16, "h7": -16, "a7": -18, "b7": -22, "g8": -22, "a5": -24, "h3": -30}
BLOCKED_ENDING = Position("----X--XX-X-XXXXXXXXXXXXXXXXXXXXXXOOXXXXOOOOOOXXOOOXOOOXOOOOOOOO X")


def played_game(seed, down_to=0):
    """Club against Casual, whose moves never change, until that many squares are empty."""
    game = Game()
    while game.legal_moves and game.position.empties > down_to:
        game.play((Tier.CLUB if game.turn == "black" else Tier.CASUAL).choose(game, seed))
    return game
