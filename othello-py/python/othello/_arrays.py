"""Batches from arrays, and arrays under the symmetries. NumPy is imported with this module."""

import operator
from functools import cache
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._names import ALL_MOVES, BLACK, Symmetry

Symmetries: TypeAlias = str | SupportsIndex | ArrayLike


def from_observations(planes: ArrayLike, turns: str | ArrayLike | None) -> _core.Batch:
    """`Batch.from_observations`."""
    given = np.asarray(planes)
    if given.shape[1:] != (2, 8, 8):
        raise ValueError(f"observations must have shape (n, 2, 8, 8), not {given.shape}")
    _core.check_batch_size(len(given))
    return _core.batch_of_planes(
        _flags(given, "observations", "biuf"), _turns(BLACK if turns is None else turns, len(given))
    )


def from_bitboards(black: ArrayLike, white: ArrayLike, turns: str | ArrayLike) -> _core.Batch:
    """`Batch.from_bitboards`."""
    black, white = _masks(black, "black"), _masks(white, "white")
    if black.ndim != 1 or black.shape != white.shape:
        raise ValueError(f"black and white must both have shape (n,), not {black.shape} and {white.shape}")
    _core.check_batch_size(len(black))
    return _core.batch_of_masks(black, white, _turns(turns, len(black)))


def _flags(given: NDArray[Any], name: str, kinds: str) -> NDArray[np.uint8]:
    if given.dtype.kind not in kinds:
        raise TypeError(f"{name} must be {'numbers' if 'f' in kinds else 'integers'} or bools, not {given.dtype}")
    flags: NDArray[np.bool_] = given != 0
    if not (is_flag := flags == given).all():
        place = tuple(np.argwhere(~is_flag)[0])
        raise ValueError(f"game {place[0]}: {name} must be 0 or 1, not {given[place]}")
    return flags.ravel().view(np.uint8)


def _turns(turns: str | ArrayLike, games: int) -> NDArray[np.uint8]:
    if isinstance(turns, str):
        return np.full(games, _core.to_color(turns) is not BLACK, np.uint8)
    given = np.asarray(turns)
    if given.shape != (games,):
        raise ValueError(f"turns must be a colour or have shape ({games},), not {given.shape}")
    return _flags(given, "turns", "biu")


def _masks(masks: ArrayLike, name: str) -> NDArray[np.uint64]:
    # NumPy may take a list of large and small ints for floats, which would lose discs.
    given = np.array(list(map(operator.index, masks)), object) if isinstance(masks, list | tuple) else np.asarray(masks)
    if not isinstance(masks, list | tuple) and (given.dtype.kind not in "iu" or given.itemsize != 8):
        raise TypeError(f"{name} must be uint64, not {given.dtype}")
    if given.size and not 0 <= int(given.min()) <= int(given.max()) < 2**64:
        raise ValueError(f"{name} must be masks from 0 to 2**64 - 1; view signed ones as uint64")
    return given.astype(np.uint64, order="C")


def game_indices(index: object, games: int) -> list[int]:
    """The games that a slice, a list of indices or a mask picks."""
    given = index if isinstance(index, slice) else np.asarray(index)
    if isinstance(given, slice):
        return list(range(games)[given])
    if given.size and given.dtype.kind not in "biu":
        raise TypeError(f"a batch's index must be an int, a slice, or an array of integers or bools, not {given.dtype}")
    if given.ndim != 1 or (given.dtype.kind == "b" and len(given) != games):
        raise IndexError(f"expected a list of indices, or a mask of shape ({games},), not shape {given.shape}")
    chosen = np.flatnonzero(given) if given.dtype.kind == "b" else given
    _core.check_batch_size(len(chosen))
    if len(chosen) and not -games <= int(chosen.min()) <= int(chosen.max()) < games:
        raise IndexError("the batch has no game with that index")
    indices: list[int] = (chosen.astype(np.int64) % max(games, 1)).tolist()
    return indices


def symmetry_numbers(symmetry: Symmetries, games: int | None) -> NDArray[np.uint8]:
    """One number, or one for each of `games`."""
    if isinstance(symmetry, list | tuple):
        symmetry = np.array([_core.symmetry_number(each) for each in symmetry], np.uint8)
    given = np.asarray(symmetry)
    if given.ndim == 0:
        return np.array(_core.symmetry_number(given.item()), np.uint8)
    if given.shape != (games,):
        raise ValueError(
            f"expected one symmetry{f', or shape ({games},)' * (games is not None)}, not shape {given.shape}"
        )
    if given.dtype.kind not in "iu":
        raise TypeError(f"symmetries must be integers, not {given.dtype}")
    if ((given < 0) | (given > 7)).any():
        raise ValueError("a symmetry must be from 0 to 7")
    return given.astype(np.uint8)


@cache
def _images() -> NDArray[np.int64]:
    """Where each symmetry takes each action."""
    return np.array([[move.transform(symmetry) for move in ALL_MOVES] for symmetry in Symmetry], np.int64)


def transform(array: ArrayLike, symmetry: Symmetries) -> NDArray[Any]:
    """`othello.transform`."""
    given = np.asarray(array)
    if given.shape[-2:] != (8, 8) and given.shape[-1:] != (65,):
        raise ValueError(
            f"the shape must end in (8, 8) or in 65, not {given.shape}; moves go through transform_actions"
        )
    flat = given if given.shape[-1] == 65 else given.reshape(*given.shape[:-2], 64)
    numbers = symmetry_numbers(symmetry, len(flat) if flat.ndim > 1 else None)
    sources = np.argsort(_images())[:, : flat.shape[-1]]
    if numbers.ndim == 0:
        return np.take(flat, sources[numbers], -1).reshape(given.shape)
    turned = np.empty_like(flat)
    for number, source in enumerate(sources):
        turned[numbers == number] = np.take(flat[numbers == number], source, -1)
    return turned.reshape(given.shape)


def transform_actions(actions: ArrayLike, symmetry: Symmetries) -> NDArray[np.int64]:
    """`othello.transform_actions`."""
    given = np.asarray(actions)
    if given.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, not {given.dtype}")
    if ((given < 0) | (given > 64)).any():
        raise ValueError("an action is a number from 0 to 64")
    numbers = symmetry_numbers(symmetry, len(given) if given.ndim else None)
    turned: NDArray[np.int64] = _images()[numbers, given.T].T
    return turned
