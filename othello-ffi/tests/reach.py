"""Usage: reach.py [CHECKOUT]. Fails if a wrapper lacks something that an app can do in C.

Each wrapper has a reach.toml in its folder; docs/embedding.md gives the keys.
"""

import re
import sys
import tomllib
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

import header

# Wrappers manage memory themselves, and fill in these fields without being asked.
NEVER_ASKED_FOR = ["*_free", "othello_buffer_*", "*.size", "*.reserved"]

COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
TOP_LEVEL_START = re.compile(r"^(?=[A-Za-z@])", re.MULTILINE)
TYPE_NAME = re.compile(r"[^\n({=]*?\b(?:(?:class|interface|object|enum|type|const|namespace|impl|struct) +)+(\w+)")
EXTENSION = re.compile(r"[^\n({=]*?\b(?:fun|val|var) +(\w+)(?:\.Companion)?\.(\w+)")
# A name that is defined or has a type, and not one that is called on something else.
MEMBER = re.compile(r"(?<![\w.:])(\w+)(?=\??[(<]|\??:(?!:)| [:=] )")
FREE_NAME = re.compile(r"[^\n({=]*?\b(?:function\*?|fun|fn|val|var) +(\w+)")


def words(code):
    return set(re.findall(r"\w+", code))


def camel_case(code):
    return re.sub(r"(?<=[a-z])_([a-z])", lambda found: found[1].upper(), code)


def declared_names(code):
    """`Type`, `Type.member` and the names of free functions, in TypeScript, Kotlin or a bridge's Rust."""
    members = defaultdict(set)
    for declaration in TOP_LEVEL_START.split(camel_case(code)):
        if found := TYPE_NAME.match(declaration):
            members[found[1]] |= set(MEMBER.findall(declaration))
        elif found := EXTENSION.match(declaration):
            members[found[1]].add(found[2])
        elif found := FREE_NAME.match(declaration):
            members[found[1]] |= set()
    return set(members) | {f"{owner}.{word}" for owner, inside in members.items() for word in inside}


def usual_name(function):
    """othello_match_get_hint is Match.hint."""
    noun, verb = re.fullmatch(r"othello_(file_format|[a-z]+)_(\w+)", function).groups()
    owner = noun.title().replace("_", "")
    if verb == "new":
        return owner
    member = "to_string" if verb == "format" else re.sub(r"^(get|copy|new)_", "", verb)
    return f"{owner}.{camel_case(member)}"


def matching(items, patterns):
    return {item for item in items if any(fnmatchcase(item, pattern) for pattern in patterns)}


def faults(listing, code, functions, fields):
    """`fields` are written as `struct.field`."""
    code = COMMENT_OR_STRING.sub("", code)
    names, omitted = listing.get("names", {}), listing.get("omitted", {})
    wanted = functions | matching(fields, [f"{struct}.*" for struct in listing.get("structs", [])])
    wanted -= matching(wanted, NEVER_ASKED_FOR)
    if listing.get("calls_c"):
        known = words(code)
        missing = {item for item in wanted if item.split(".")[-1] not in known}
    else:
        known = declared_names(code)
        missing = {function for function in wanted if usual_name(function) not in known}
    return [
        *(f"lacks {item}" for item in sorted(missing - matching(missing, [*names, *omitted]))),
        *(f"has no {name} for {pattern}" for pattern, name in names.items() if name not in known),
        *(f"gives no reason to omit {pattern}" for pattern, reason in omitted.items() if not reason.strip()),
        *(f"lists {pattern} needlessly" for pattern in [*names, *omitted] if not matching(missing, [pattern])),
    ]


def check_the_check():
    functions = {"othello_match_get_hint", "othello_match_undo"}
    code = "export class Match {\n  hint() {} // undo\n}\nexport class Game {\n  undo() {}\n}\n"
    assert faults({}, code, functions, set()) == ["lacks othello_match_undo"]
    assert faults({"names": {"*_undo": "Game.undo"}}, code, functions, set()) == []
    assert faults({"names": {"*_undo": "Game.back"}}, code, functions, set()) == ["has no Game.back for *_undo"]
    both = {"omitted": {"*_undo": "why", "*_hint": "why"}}
    assert faults(both, code, functions, set()) == ["lists *_hint needlessly"]
    rust = "impl Match {\n    pub fn hint(&self) { self.0.undo() }\n}\n"
    assert faults({}, rust, functions, set()) == ["lacks othello_match_undo"]
    over_c = {"calls_c": True, "structs": ["*"]}
    lacks = faults(over_c, "othello_match_undo(x.a) // othello_match_get_hint b", functions, {"s.a", "s.b"})
    assert lacks == ["lacks othello_match_get_hint", "lacks s.b"]


def main(checkout):
    check_the_check()
    functions, fields = {function.name for function in header.functions()}, header.fields()
    failed = False
    for path in sorted(checkout.glob("othello-ffi/*/reach.toml")):
        listing = tomllib.loads(path.read_text("utf-8"))
        files = [file for pattern in listing["sources"] for file in path.parent.glob(pattern)]
        found = faults(listing, "\n".join(file.read_text("utf-8") for file in files), functions, fields)
        for line in found or [f"reaches all of the C ABI, less {len(listing.get('omitted', {}))} listed omissions"]:
            print(f"{path.relative_to(checkout)}: {line}")
        failed |= bool(found)
    sys.exit(failed)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else header.HEADER.parents[1])
