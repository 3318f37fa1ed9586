# What holds a change to the manual and to the last release. The tests in each `stored` folder open what releases saved.

# The commit of the last release, whose manual must still run.
RELEASE := 07c1209

# $(call manual,LANGUAGES,COMMITS) runs the examples of those manuals; "." is today's.
manual = $(or $(3),$(PYTHON)) .ci/release/manual.py $(1) --of $(2)

.PHONY: has-release test-manual test-release test-packages stored

test-parts: test-manual
ci-engine: test-release test-packages

has-release:
	@git cat-file -e $(RELEASE) || { echo "This clone lacks the release $(RELEASE): run git fetch --unshallow" >&2; exit 1; }

test-manual: python-module
	$(call manual,rust python c cpp,.,$(VENV_BIN)/python)

# test-js, test-kotlin and test-swift run the examples in their own languages.
test-release: has-release python-module
	$(call manual,rust python c cpp,$(RELEASE),$(VENV_BIN)/python)
	$(call manual,sh cmake,. $(RELEASE))

test-packages: $(PYTHON_TOOLS)
	.ci/release/packages $(VENV_BIN)/maturin

# Stores what the commit in hand saves, for later releases to open.
stored: export STORE_AS = $(shell git rev-parse --short=7 HEAD)
stored: python-module web $(WEB_PACKAGES)
	$(QUICK_CARGO) test $(WORKSPACE) --test stored -- --ignored
	$(VENV_BIN)/python othello-py/tests/pickles.py
	cd $(WEB_SOURCE) && npm test stored
