"""Usage: timed_match.py PROGRAM. Checks that timed_match.c has the golden state after every call."""

import json
import subprocess
import sys
from pathlib import Path

GOLDEN = Path(__file__).parents[2] / "othello/tests/golden/forms.json"

steps = json.loads(GOLDEN.read_text("utf-8"))["timed_match"]["steps"]
calls = [
    f"{step['call']} {step.get('now', 0)} {step.get('color', 'black')} {step.get('move', 'pass')}" for step in steps
]
printed = subprocess.check_output(sys.argv[1:], input="\n".join(calls), text=True)
for call, step, line in zip(calls, steps, printed.splitlines(), strict=True):
    assert json.loads(line) == [step.get("error", "ok"), step["state"]], f"{call} gave {line}"
print(f"C has the golden state after each of {len(steps)} calls.")
