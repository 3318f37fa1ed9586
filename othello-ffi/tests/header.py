"""Reads include/othello.h. Run with a shared library, it checks that the two agree."""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HEADER = Path(__file__).parents[2] / "include" / "othello.h"
DECLARATION = re.compile(r"/\*\*((?:(?!\*/).)*)\*/\n(?!typedef)([\w ]+?[ *]+)(othello_\w+)\(([^)]*)\);", re.DOTALL)


class Parameter(NamedTuple):
    type: str
    name: str


class Function(NamedTuple):
    name: str
    returns: str
    parameters: list[Parameter]
    doc: str


def functions() -> list[Function]:
    def parameter(text: str) -> Parameter:
        name = re.split(r"\W", text)[-1]
        return Parameter(text.removesuffix(name).replace("struct ", "").strip(), name)

    return [
        Function(
            name,
            returns.strip(),
            [parameter(text) for text in parameters.split(",") if text != "void"],
            " ".join(doc.replace("\n *", " ").split()),
        )
        for doc, returns, name, parameters in DECLARATION.findall(HEADER.read_text())
    ]


def fields() -> set[str]:
    """Each `struct.field`."""
    code = re.sub(r"/\*.*?\*/", "", HEADER.read_text(), flags=re.DOTALL)
    structs = re.findall(r"typedef struct (\w+) \{([^}]*)\}", code)
    return {f"{struct}.{field}" for struct, body in structs for field in re.findall(r"(\w+)(?:\[\w+\])?;", body)}


def exports(library: str) -> set[str]:
    is_mach_o = library.endswith(".dylib")
    command = ["nm", "-gU", library] if is_mach_o else ["nm", "-D", "--defined-only", library]
    names = [line.split()[-1] for line in subprocess.check_output(command, text=True).splitlines()]
    return {name[1:] if is_mach_o else name for name in names}


def main(library: str) -> None:
    declared, exported = functions(), exports(library)
    names = {function.name for function in declared}
    faults = [f"{name} is exported but not declared" for name in exported - names]
    faults += [f"{name} is declared but not exported" for name in names - exported]
    faults += [
        f"{function.name} does not state its ownership and thread safety"
        for function in declared
        if not re.search(r"Ownership: .+ Threads: (any|shared|exclusive)\.$", function.doc)
    ]
    if faults:
        sys.exit("\n".join(sorted(faults)))
    print(f"The header and the library agree on {len(names)} functions.")


if __name__ == "__main__":
    main(sys.argv[1])
