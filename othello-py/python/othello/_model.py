"""A user's model, as the tree search calls it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

from ._errors import BotError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Floats: TypeAlias = "NDArray[np.float32]"
Model: TypeAlias = Callable[[Any], Any]


@contextmanager
def predictor(model: Model) -> Iterator[Callable[[Floats], tuple[Floats, Floats]]]:
    """Yields a function from planes to checked arrays. A PyTorch module is in evaluation mode meanwhile."""
    torch = sys.modules.get("torch")
    if torch is None or not isinstance(model, torch.nn.Module):
        yield lambda planes: _predict(model, planes)
        return
    weight = next(model.parameters(), torch.zeros(0))
    modes = [(part, part.training) for part in model.modules()]
    model.eval()
    try:
        with torch.no_grad():
            yield lambda planes: _predict(lambda given: model(torch.from_numpy(given).to(weight)), planes)
    finally:
        for part, was_training in modes:
            part.training = was_training


def _predict(model: Model, planes: Floats) -> tuple[Floats, Floats]:
    count = len(planes)
    try:
        answer = model(planes)
    except Exception as error:
        raise BotError(f"the model raised {error!r}") from error
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise BotError(f"the model must return a pair of logits and values, not {type(answer).__name__}")
    logits, values = map(_floats, answer)
    if logits.shape != (count, 65) or values.shape not in ((count,), (count, 1)):
        expected = f"logits of shape ({count}, 65) and values of shape ({count},)"
        raise BotError(f"the model must return {expected}, not {logits.shape} and {values.shape}")
    return logits, values.reshape(count)


def _floats(array: Any) -> Floats:  # noqa: ANN401
    import numpy as np

    try:
        return np.asarray(array.detach().float().cpu() if hasattr(array, "detach") else array, np.float32, order="C")
    except (TypeError, ValueError) as error:
        raise BotError(f"the model must return arrays of numbers: {error}") from None
