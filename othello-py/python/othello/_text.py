"""What a player reads, in their own language."""

from . import _core
from ._errors import OthelloError
from ._levels import Level
from ._openings import Opening
from ._puzzles import Puzzle
from ._verdicts import MoveReview, Reason


def text(value: Reason | MoveReview | Puzzle | Opening | Level | OthelloError | str, language: str) -> str:
    """A value in "en", "ja", "zh", or the language of a file such as "fr.ftl".

    It takes a reason, a move's review, a puzzle, a refusal, an opening, a level, a tier, a grade, a colour or an idea.

    >>> text(Grade.BLUNDER, "ja"), text(Opening("Tiger"), "zh")
    ('大悪手', '虎定式')
    """
    match value:
        case Reason():
            mask = sum(1 << square for square in value.squares)
            return _core.reason_text(value.kind, value.subject, mask, (value.count, value.other_count), language)
        case MoveReview():
            return _core.comment(value, language)
        case Puzzle():
            return value._task(language)
        case OthelloError():
            places = (value.move_number, value.line, value.record)
            return _core.error_text(value.code, str(value), value.square, places, language)
        case Opening() | Level() | str():
            return _core.name_text(str(value), language)
    raise TypeError(f"a {type(value).__name__} has no text")
