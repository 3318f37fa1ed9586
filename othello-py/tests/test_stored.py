"""What each release pickled must open whole, and show what it showed to that release."""

import base64
import json
import pickle

import pytest
from pickles import STORED, shown

EXAMPLES = [
    pytest.param(example, id=f"{path.stem}-{example['type']}")
    for path in sorted(STORED.glob("*.jsonl"))
    for example in map(json.loads, path.read_text().splitlines())
]


def without_coaching(value):
    """Reasons, comments and book marks are not stored. Each release works them out from the lines that are."""
    if isinstance(value, dict):
        derived = ("reasons", "comment", "book") if value["type"] == "MoveReview" else ()
        return {name: without_coaching(part) for name, part in value.items() if name not in derived}
    return list(map(without_coaching, value)) if isinstance(value, list) else value


def without_additions(now, before):
    if isinstance(now, dict) and isinstance(before, dict):
        if now["type"] == "Request":
            now = {**now, "tier": now["opponent"]}
        return {name: without_additions(part, before[name]) for name, part in now.items() if name in before}
    if isinstance(now, list) and isinstance(before, list) and len(now) == len(before):
        return list(map(without_additions, now, before))
    return now


@pytest.mark.parametrize("example", EXAMPLES)
def test_a_stored_pickle_opens_whole(example):
    value = pickle.loads(base64.b64decode(example["pickle"]))
    before = without_coaching(example["shown"])
    assert without_additions(shown(value), before) == before
