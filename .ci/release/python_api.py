"""Usage: python_api.py RELEASED_FOLDER FOLDER. Fails if a public name or argument has changed or gone.

griffe reads the extension module from its stubs, which `make test-python` holds to the module.
"""

import re
import sys

import griffe
from verdict import conclude

COLOUR = re.compile(r"\x1b\[\d+m")


class LastOverloads(griffe.Extension):
    """griffe takes a stub's overloaded method for missing, so its last overload stands for it."""

    def on_class_members(self, *, cls: griffe.Class, **_: object) -> None:
        """Runs for each class."""
        for name, overloads in cls.overloads.items():
            if overloads and name not in cls.members:
                cls.set_member(name, overloads[-1])


def load(folder: str) -> griffe.Object | griffe.Alias:
    """The package, read without running it."""
    extensions = griffe.load_extensions(LastOverloads)
    return griffe.load(
        "othello", search_paths=[folder], extensions=extensions, allow_inspection=False, resolve_aliases=True
    )


def main(released_folder: str, folder: str) -> None:
    """Compares the two."""
    old, new = load(released_folder), load(folder)
    breaks = [COLOUR.sub("", found.explain()) for found in griffe.find_breaking_changes(old, new)]
    conclude("Python interface", sum(member.is_public for member in old.members.values()), breaks)


if __name__ == "__main__":
    main(*sys.argv[1:])
