import doctest
import importlib
import importlib.metadata
import pkgutil
import re
import textwrap
import tomllib

import pytest
from cases import ROOT

import othello


class EveryDocstring(doctest.DocTestFinder):
    """The public classes all name `othello` as their module, which the usual finder takes for an import."""

    def _from_module(self, module, item):
        return str(getattr(item, "__module__", "")).startswith("othello") or hasattr(item, "__objclass__")


def test_doctests_pass():
    names = ["othello", *(module.name for module in pkgutil.walk_packages(othello.__path__, "othello."))]
    modules = map(importlib.import_module, names)
    found = [test for module in modules for test in EveryDocstring().find(module, globs=vars(module) | vars(othello))]
    tests = {test.docstring: test for test in found if test.examples}
    assert {othello.Position.perft.__doc__, othello.Move.__doc__, othello.parse.__doc__} <= set(tests)
    runner = doctest.DocTestRunner()
    assert [test.name for test in tests.values() if runner.run(test).failed] == []


def python_blocks(page):
    """With any usual fence, so that an example cannot drop out of the test by its spelling."""
    fence = r"^ *(`{3,}|~{3,}) *py\w*[^\n]*\n(.*?)^ *\1"
    return [
        textwrap.dedent(code) for _, code in re.findall(fence, (ROOT / page).read_text("utf-8"), re.S | re.M | re.I)
    ]


MANUAL = [f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md")]


@pytest.mark.parametrize("page", sorted({"README.md", "docs/python.md", *filter(python_blocks, MANUAL)}))
def test_the_examples_of_a_page_run(page, tmp_path, monkeypatch):
    blocks = python_blocks(page)
    assert blocks, f"{page} has no Python example"
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for block in blocks:
        exec(compile(block, page, "exec"), names)


def test_the_version_is_the_crates():
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    assert othello.__version__ == importlib.metadata.version("othello-engine") == version
