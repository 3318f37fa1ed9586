# What holds a change to the last release. docs/architecture.md describes these targets.

# The commit of the last release. Each release keeps the promises of those before it.
RELEASE := d093c02

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
RELEASED := $(abspath $(TARGET))/released/$(RELEASE)
RELEASE_CHECK = $(PYTHON) .ci/release/$(1).py
# Each tree has its own folder for builds, because cargo would take the crates of one for those of the other.
RELEASED_CARGO = cd $(RELEASED) && CARGO_TARGET_DIR=target $(CARGO)

.PHONY: check-release check-release-rust check-release-c check-release-python check-release-command test-release stored
.PHONY: test-packages

ci-engine: check-release test-packages
check-release: check-release-rust check-release-c check-release-python check-release-command

$(RELEASED):
	@git cat-file -e $(RELEASE) || { echo "This clone lacks the release $(RELEASE): run git fetch --unshallow" >&2; exit 1; }
	rm -rf $@.new && mkdir -p $@.new
	git archive $(RELEASE) | tar -x -C $@.new
	mv $@.new $@

check-release-rust: | $(RELEASED)
	@$(USE_OLDEST_RUST); CARGO_TARGET_DIR=$(TARGET)/list-public-api $(call RELEASE_CHECK,rust_api) $(RELEASED) .

check-release-c: | $(RELEASED)
	@$(call need,abidiff,release)
	CC="$(CC)" $(call RELEASE_CHECK,c_abi) $(RELEASED)/include/othello.h include/othello.h

check-release-python: $(PYTHON_TOOLS) | $(RELEASED)
	$(VENV_BIN)/python .ci/release/python_api.py $(RELEASED)/othello-py/python othello-py/python

check-release-command: command | $(RELEASED)
	$(RELEASED_CARGO) build --locked -p othello $(ENGINE_FEATURES) $(UNOPTIMISED)
	$(call RELEASE_CHECK,command_line) $(RELEASED)/othello/src/bin $(RELEASED)/target/debug/othello $(OTHELLO)

test-release: develop-python | $(RELEASED)
	$(CARGO) build --locked -p othello-ffi
	CARGO="$(CARGO)" CC="$(CC)" CXX="$(CXX)" .ci/release/old-tests $(RELEASED) $(abspath $(TARGET)) $(abspath $(VENV_BIN))

test-packages: $(PYTHON_TOOLS)
	.ci/release/packages $(VENV_BIN)/maturin

# Stores what the commit in hand saves, for later releases to open.
stored: export STORE_AS = $(shell git rev-parse --short=7 HEAD)
stored: develop-python web $(WEB_PACKAGES)
	$(CARGO) test --locked -p othello $(ENGINE_FEATURES) --test stored -- --ignored
	$(VENV_BIN)/python othello-py/tests/pickles.py
	cd $(WEB_SOURCE) && npm test stored
