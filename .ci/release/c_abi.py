"""Usage: c_abi.py RELEASED_HEADER HEADER. Fails if a function, type or number has changed or gone.

The library's debugging information describes Rust types, so abidiff gets a stand-in compiled from each header.
`make ci-ffi` holds the header to the source, and `make test-ffi` to the library's symbols.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from verdict import conclude

CC = os.environ.get("CC", "cc").split()
GROWING_STRUCT = re.compile(r"(struct \w+) \{(\s*uint32_t size;[^}]*)\}")


def preprocess(header: str, flag: str) -> str:
    """The header without comments, or with `-dM` its macros."""
    return subprocess.check_output([*CC, "-E", flag, header], text=True)


def numbers(header: str) -> set[str]:
    """Each `NAME VALUE`, but for those that give the version."""
    return set(re.findall(r"^#define (?!OTHELLO_VERSION)(OTHELLO_\w+ .+)", preprocess(header, "-dM"), re.MULTILINE))


def without_added_fields(code: str, released: str) -> str:
    """A struct that starts with its size may grow at its end."""
    counts = {name: fields.count(";") for name, fields in GROWING_STRUCT.findall(released)}

    def shorten(struct: re.Match[str]) -> str:
        fields = struct[2].split(";")[:-1]
        return f"{struct[1]} {{{';'.join(fields[: counts.get(struct[1])])};}}"

    return GROWING_STRUCT.sub(shorten, code)


def names(code: str) -> set[str]:
    """Those of the functions and types."""
    return set(re.findall(r"\bothello_\w+", code))


def stand_in(code: str, shared_names: set[str], library: Path) -> Path:
    """Builds a library that has a pointer to each function and type."""
    pointers = "".join(f"__typeof__({name}) *pointer_to_{name};\n" for name in sorted(shared_names))
    command = [*CC, "-g", "-shared", "-fPIC", "-x", "c", str(library.with_suffix(".c")), "-o", str(library)]
    library.with_suffix(".c").write_text(code + pointers)
    subprocess.run(command, check=True)
    return library


def main(released_header: str, header: str) -> None:
    """Compares the two."""
    old = preprocess(released_header, "-P")
    new = without_added_fields(preprocess(header, "-P"), old)
    promised = numbers(released_header) | names(old)
    breaks = [f"changed or gone: {item}" for item in sorted(promised - numbers(header) - names(new))]
    with tempfile.TemporaryDirectory() as folder:
        shared = names(old) & names(new)
        libraries = [stand_in(old, shared, Path(folder, "old.so")), stand_in(new, shared, Path(folder, "new.so"))]
        # A renamed field is harmless to a program that is built already, but not to its source.
        command = ["abidiff", "--harmless", "--no-default-suppression", "--no-show-locs", *map(str, libraries)]
        report = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if report.returncode:
        breaks.append(f"abidiff ended with status {report.returncode}:\n{report.stdout}")
    conclude("C interface", len(promised), breaks)


if __name__ == "__main__":
    main(*sys.argv[1:])
