"""A live board for notebooks. It needs the `notebook` extra."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from importlib.resources import files
from typing import Any

from . import _core
from ._analysis import Analysis, Update
from ._errors import OthelloError, needs_extra
from ._inputs import GameLike, as_record
from ._names import PASS
from .svg._markup import say

with needs_extra("anywidget", extra="notebook"):
    import anywidget
    import traitlets


class Board(anywidget.AnyWidget):
    """Steps through a game, with every move's score deepening on its square for up to `time` seconds.

    A move of your own starts a variation, and stepping back out of it returns to the game. `game` has the moves on
    the board. Pass an `analysis` to keep the scores in its book.
    """

    _esm = _core.BOARD_ELEMENT + files(__package__).joinpath("widget.js").read_text("utf-8")
    picture: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, game: GameLike = "", *, analysis: Analysis | None = None, time: float = 10.0) -> None:
        if not time > 0:
            raise ValueError("time must be above 0")
        whole = as_record(game).game
        super().__init__()
        self.game = _core.Game(start=whole.start)
        self._main_line, self._analysis, self._time = tuple(whole.moves), analysis or Analysis(), time
        self._thread, self._lock = ThreadPoolExecutor(1, "othello"), threading.Lock()
        self._stale = threading.Event()
        self._run: Future[object] | None = None
        self.on_msg(self._hear)
        self._show()

    def play(self, move: str) -> None:
        """Plays a move, after any pass."""
        if self.game.position.must_pass():
            self.game.play(PASS)
        try:
            if move != "pass":
                self.game.play(move)
        finally:
            self._show()

    def step(self, plies: int) -> None:
        """Goes forward along the game, or back if `plies` is negative."""
        for _ in range(min(-plies, len(self.game.moves))):
            self.game.undo()
        done = len(self.game.moves)
        if plies > 0 and tuple(self.game.moves) == self._main_line[:done]:
            for move in self._main_line[done : done + plies]:
                self.game.play(move)
        elif plies > 0 and self.game.position.must_pass():
            self.game.play(PASS)
        self._show()

    def wait(self) -> None:
        """Returns once the scores on the board are final."""
        if self._run:
            self._run.result()

    def close(self) -> None:
        """Stops the search, and removes the board."""
        if hasattr(self, "_stale"):
            self._stale.set()
        super().close()

    def _hear(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        try:
            self.play(message["move"]) if "move" in message else self.step(message["step"])
        except OthelloError as refusal:
            self.picture = self.picture | {"caption": str(refusal)}

    def _show(self) -> None:
        position, placed = self.game.position, [str(move) for move in self.game.moves if move != PASS]
        task = "board-must-pass" if position.must_pass() else "board-to-move"
        state = position.outcome() or say("en", task, color=position.turn)
        with self._lock:
            self._stale.set()
            self._stale = stale = threading.Event()
            self.picture = {
                "position": position.to_text(),
                "playable": [str(square) for square in _core.squares(position.legal_mask)],
                "lastSquare": placed[-1] if placed else None,
                "caption": f"Move {len(placed)}. {state}",
            }
        show_scores = partial(self._show_scores, stale)
        run = partial(self._analysis.run, position, time=self._time, on_update=show_scores, should_stop=stale.is_set)
        self._run = self._thread.submit(run)

    def _show_scores(self, stale: threading.Event, update: Update) -> None:
        scores = [{"move": str(row.move), "score": row.score, "error": row.error} for row in update.rows]
        with self._lock:
            if not stale.is_set():
                self.picture = self.picture | {"scores": scores}
