"""How each check of an interface ends."""

import sys
from collections.abc import Iterable


def conclude(interface: str, compared: int, breaks: Iterable[str]) -> None:
    """Fails on any break, and also if the release seemed to have nothing to compare."""
    if not compared:
        sys.exit(f"Found nothing to compare in the released {interface}.")
    if listed := "".join(f"\n  {line}" for line in dict.fromkeys(breaks)):
        sys.exit(f"This breaks the released {interface}:{listed}")
    print(f"The released {interface} is kept: {compared} items.")
