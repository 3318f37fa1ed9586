"""Usage: rust_api.py RELEASED_TREE TREE. Fails if a Cargo feature or a public item has changed or gone.

public-api, the library of cargo-public-api, lists the items once for each feature, so that one cannot move behind
another.
"""

import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from verdict import conclude

# The first adds no item, and the others promise none.
UNLISTED = {"cli", "unstable-training", "unstable-tuning"}
AS_JSON = ["-Zunstable-options", "--output-format=json", "--cap-lints=allow"]
LIST_ITEMS = ["cargo", "run", "--locked", "--quiet", f"--manifest-path={Path(__file__).parent}/public-api/Cargo.toml"]


def features(tree: Path, crate: str) -> dict[str, set[str]]:
    """Each feature, with the crate's features that it turns on."""
    table = tomllib.loads((tree / crate / "Cargo.toml").read_text("utf-8"))["features"]

    def implied(feature: str) -> set[str]:
        return {feature}.union(*(implied(other) for other in table[feature] if other in table))

    return {feature: implied(feature) for feature in table}


def feature_promises(tree: Path) -> set[str]:
    """The same as sentences, for both crates that have features."""
    return {
        f"{crate}'s feature {feature}" + ("" if other == feature else f" turns on {other}")
        for crate in ("othello", "othello-ffi")
        for feature, others in features(tree, crate).items()
        for other in others
    }


def listing(tree: Path, feature: str) -> list[str]:
    """A line for each public item, without blanket implementations."""
    target = tree.resolve() / "target" / "public-api"
    rustdoc = ["cargo", "rustdoc", "--locked", "--quiet", "-p", "othello", "--lib", "--target-dir", str(target)]
    flags = ["--no-default-features", "--features", feature, "--", *AS_JSON]
    # Every feature writes this file, and cargo would take another's for fresh.
    json = target / "doc" / "othello.json"
    json.unlink(missing_ok=True)
    subprocess.run([*rustdoc, *flags], cwd=tree, env=os.environ | {"RUSTC_BOOTSTRAP": "1"}, check=True)
    return subprocess.check_output([*LIST_ITEMS, str(json)], text=True).splitlines()


def item_promises(lines: list[str]) -> Iterator[str]:
    """What a program may rely on. Becoming `const` or `Send` takes none of it away."""
    trait_impl = ""
    for line in lines:
        if not re.match(r"pub (fn|type) ", line):
            trait_impl = line if re.match(r"impl.* for ", line) else ""
        elif trait_impl and (owner := re.search(r" for .*?(othello::[\w:]+)", trait_impl)) and owner[1] in line:
            # The trait fixes its methods.
            if line.startswith("pub type "):
                yield f"{trait_impl}: {line}"
            continue
        if re.match(r"impl.* (!|core::marker::(Freeze|UnsafeUnpin) )", line):
            continue
        without_private_fields = re.sub(r"\(_(, _)*\)$", "", line)
        yield from {without_private_fields, without_private_fields.replace("pub const fn ", "pub fn ")}
        # A program may match on all of an enum's variants, or on all of a variant's fields.
        if closed := re.fullmatch(r"pub (?:enum )?(othello::[\w:]+)(<.*>)?", line):
            parts = [part[1] for other in lines if (part := re.search(rf"pub {closed[1]}::(\w+)(?!\w|::)", other))]
            yield f"{line} has only {{{', '.join(sorted(set(parts)))}}}"


def main(released: Path, tree: Path) -> None:
    """Compares the two."""
    promised = feature_promises(released)
    gone = sorted(promised - feature_promises(tree))
    conclude("set of Cargo features", len(promised), (f"changed or gone: {promise}" for promise in gone))

    count = 0
    lost: dict[str, list[str]] = {}
    for feature in ["", *sorted(features(released, "othello").keys() - UNLISTED)]:
        promised = set(item_promises(listing(released, feature)))
        count = max(count, len(promised))
        for promise in sorted(promised - set(item_promises(listing(tree, feature)))):
            lost.setdefault(promise, []).append(feature or "no feature")
    conclude("Rust interface", count, (f"changed or gone with {', '.join(lost[it])}: {it}" for it in lost))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
