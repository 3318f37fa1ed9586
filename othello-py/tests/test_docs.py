import doctest
import importlib
import pkgutil
import tomllib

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


def test_the_version_is_the_crates():
    version = tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["package"]["version"]
    assert othello.__version__ == version
