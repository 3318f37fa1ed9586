"""Arrays under the eight symmetries, for augmenting training data."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ._arrays import Symmetries


def transform(array: "ArrayLike", symmetry: "Symmetries") -> "NDArray[Any]":
    """Observations, whose shape ends in (8, 8), or masks, policies and scores, whose shape ends in 65, turned.

    `symmetry` is a `Symmetry` or its number from 0 to 7, or an array with one for each row.

    >>> after = Game("f5").position
    >>> bool((transform(after.legal_action_mask(), 1) == after.transform(1).legal_action_mask()).all())
    True
    """
    from . import _arrays

    return _arrays.transform(array, symmetry)


def transform_actions(actions: "ArrayLike", symmetry: "Symmetries") -> "NDArray[np.int64]":
    """`transform` for the numbers of moves.

    >>> transform_actions([0, 64], Symmetry.ROTATE_90).tolist()
    [7, 64]
    """
    from . import _arrays

    return _arrays.transform_actions(actions, symmetry)
