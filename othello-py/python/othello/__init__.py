"""An Othello (Reversi) engine: rules, search, game files, review, openings, and the training of bots.

>>> game = Game("f5d6c3")
>>> move = Tier.CLUB.choose(game.position, seed=0)
>>> move in game.legal_moves
True

`othello.svg` draws boards and reviews. `othello.gymnasium` and `othello.pettingzoo` hold the
environments, and need the extras of those names. `othello.widget` has a live board for notebooks.
"""

from . import _core, svg
from ._analysis import Analysis, Update
from ._arena import ArenaResult, arena
from ._bots import BatchBot, NBoard
from ._core import (
    Batch,
    Daily,
    Game,
    Match,
    Node,
    Position,
    Reader,
    Record,
    Searcher,
    Streak,
    Thinking,
    parse,
    read,
    squares,
    win_chance,
    write,
)
from ._database import Database, MoveResults, OpeningResults, Results
from ._errors import (
    BotError,
    DailyError,
    IllegalBotMoveError,
    IllegalMoveError,
    IllegalTranscriptError,
    MatchError,
    OmissionWarning,
    OthelloError,
    ParseError,
    WriteError,
)
from ._frames import to_dataframe
from ._json import from_json, to_json
from ._levels import Level
from ._many import review_many, solve_many
from ._mcts import MCTS
from ._names import (
    BLACK,
    PASS,
    WHITE,
    Accuracy,
    Color,
    Ending,
    Grade,
    Move,
    Passes,
    ReasonKind,
    Status,
    StreakChange,
    Symmetry,
    Tier,
    Verdict,
)
from ._openings import Book, BookMove, Opening, opening
from ._puzzles import Attempt, Puzzle, puzzles
from ._repertoire import Doubt, Gap, Repertoire
from ._report import Losses, Report, report
from ._results import (
    Answer,
    DailyResult,
    DailyStanding,
    Ended,
    Event,
    Flipped,
    Outcome,
    Passed,
    Placed,
    Request,
    SearchResult,
)
from ._review import Review, hint, review
from ._rows import Trajectories
from ._symmetries import transform, transform_actions
from ._tables import Table
from ._text import text
from ._trajectories import self_play, trajectories
from ._verdicts import MoveReview, Reason, SideReview

__version__: str = _core.VERSION

__all__ = [
    "BLACK",
    "MCTS",
    "PASS",
    "WHITE",
    "Accuracy",
    "Analysis",
    "Answer",
    "ArenaResult",
    "Attempt",
    "Batch",
    "BatchBot",
    "Book",
    "BookMove",
    "BotError",
    "Color",
    "Daily",
    "DailyError",
    "DailyResult",
    "DailyStanding",
    "Database",
    "Doubt",
    "Ended",
    "Ending",
    "Event",
    "Flipped",
    "Game",
    "Gap",
    "Grade",
    "IllegalBotMoveError",
    "IllegalMoveError",
    "IllegalTranscriptError",
    "Level",
    "Losses",
    "Match",
    "MatchError",
    "Move",
    "MoveResults",
    "MoveReview",
    "NBoard",
    "Node",
    "OmissionWarning",
    "Opening",
    "OpeningResults",
    "OthelloError",
    "Outcome",
    "ParseError",
    "Passed",
    "Passes",
    "Placed",
    "Position",
    "Puzzle",
    "Reader",
    "Reason",
    "ReasonKind",
    "Record",
    "Repertoire",
    "Report",
    "Request",
    "Results",
    "Review",
    "SearchResult",
    "Searcher",
    "SideReview",
    "Status",
    "Streak",
    "StreakChange",
    "Symmetry",
    "Table",
    "Thinking",
    "Tier",
    "Trajectories",
    "Update",
    "Verdict",
    "WriteError",
    "arena",
    "from_json",
    "hint",
    "opening",
    "parse",
    "puzzles",
    "read",
    "report",
    "review",
    "review_many",
    "self_play",
    "solve_many",
    "squares",
    "svg",
    "text",
    "to_dataframe",
    "to_json",
    "trajectories",
    "transform",
    "transform_actions",
    "win_chance",
    "write",
]

# Tracebacks and pickles then name `othello.Move`, so that the private modules are free to change.
for _name in __all__:
    if isinstance(globals()[_name], type) and globals()[_name].__module__ != __name__:
        globals()[_name].__module__ = __name__
del _name
