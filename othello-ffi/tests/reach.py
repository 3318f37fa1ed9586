"""Fails if the C++ or the Swift wrapper leaves out a function of the header, or a field that its users cannot reach."""

import re
import sys
from fnmatch import fnmatchcase

import header

CHECKOUT = header.HEADER.parents[1]
COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
# Wrappers manage memory themselves, and fill in these fields without being asked.
NEVER_ASKED_FOR = ["*_free", "othello_buffer_*", "*.size", "*.reserved"]
# Each wrapper's files, and the structs that it does not hand over as they are.
WRAPPERS = {
    "include/othello/*.hpp": ["othello_search_options.*", "othello_review_options.*"],
    "othello-ffi/swift/Sources/*.swift": ["*"],
}
# Swift has `Thinking` and `Codable` in their place.
LEFT_OUT = {"othello-ffi/swift/Sources/*.swift": ["othello_request_answer", "othello_match_format_state"]}


def matching(items: set[str], patterns: list[str]) -> set[str]:
    return {item for item in items if any(fnmatchcase(item, pattern) for pattern in patterns)}


def lacking(files: str, structs: list[str]) -> list[str]:
    code = "\n".join(file.read_text("utf-8") for file in CHECKOUT.glob(files))
    named = set(re.findall(r"\w+", COMMENT_OR_STRING.sub("", code)))
    wanted = {function.name for function in header.functions()} | matching(header.fields(), structs)
    wanted -= matching(wanted, NEVER_ASKED_FOR + LEFT_OUT.get(files, []))
    return sorted(item for item in wanted if item.split(".")[-1] not in named)


if __name__ == "__main__":
    faults = [f"{files} lacks {item}" for files, structs in WRAPPERS.items() for item in lacking(files, structs)]
    if faults:
        sys.exit("\n".join(faults))
    print("The C++ and Swift wrappers reach all of the C ABI.")
