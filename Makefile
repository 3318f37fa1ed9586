# `make test` passes the tests on a fresh machine; `make ci` is all that a change must pass.

# Without pipefail, a program could crash after printing what a check looks for.
SHELL := /usr/bin/env bash -o pipefail

CARGO ?= cargo
PYTHON ?= python3
TARGET := $(or $(CARGO_TARGET_DIR),target)
OTHELLO := $(TARGET)/debug/othello
UNOPTIMISED := --config profile.dev.package.othello.opt-level=0
ENGINE_FEATURES := --features othello/cli,othello/serde
TEST_ENGINE = $(CARGO) test --locked -p othello -p othello-trainer -p othello-benches $(ENGINE_FEATURES)

# The scripts in .ci install here what the system's packages cannot give.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/othello
RUST_VERSION := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
OLDEST_RUST := $(TOOLS)/rust-$(RUST_VERSION)/bin
export PATH := $(PATH):$(TOOLS)/bin

# $(call need,COMMAND,SETUP)
need = command -v $(1) >/dev/null || { echo "$(1) is missing: run .ci/setup-$(2)" >&2; exit 1; }
USE_OLDEST_RUST = $(call need,"$(OLDEST_RUST)/rustc",rust); export PATH="$(OLDEST_RUST):$$PATH"
has_target = test -d "$$(rustc --print target-libdir --target $(1))"
# $(call use_target,TRIPLE) takes the oldest Rust if the usual one lacks the target.
use_target = $(has_target) || export PATH="$(OLDEST_RUST):$$PATH"; \
	$(has_target) || { echo "Rust lacks a target: run rustup target add $(1)" >&2; exit 1; }

.PHONY: test command test-engine lint lint-scripts no-std oldest-rust test-endgames ci ci-engine ci-bridge bench weights book

test: test-engine

# Each binding adds its own targets, and hooks them to `test` and `lint`.
include othello-ffi/bridge/bridge.mk othello-ffi/js/js.mk othello-ffi/kotlin/kotlin.mk
include othello-ffi/ffi.mk othello-ffi/web.mk othello-py/python.mk .ci/release/release.mk

command:
	$(CARGO) build --locked -p othello $(ENGINE_FEATURES)

# The tests of the rules, the search and the tiers run again on each slower kernel that this processor has.
test-engine:
	$(TEST_ENGINE)
	set -e; kernels=$$(.ci/kernels $(OTHELLO) portable avx2); for kernel in $$kernels; do \
		OTHELLO_KERNEL=$$kernel $(TEST_ENGINE) --lib --test engine --test golden; \
	done
	$(CARGO) test --locked -p othello --test stack $(UNOPTIMISED)

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets $(ENGINE_FEATURES) -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked -p othello --no-deps --features serde
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --locked --manifest-path fuzz/Cargo.toml -- -D warnings

lint-scripts:
	shellcheck --external-sources .ci/run .ci/setup-* .ci/tools.sh .ci/kernels .ci/release/old-tests

# The crate is `no_std` unless the `std` feature is on, so these fail on any use of the standard library.
no-std:
	set -e; for features in "" serde alloc encodings json weights book std; do \
		$(CARGO) clippy --locked -p othello --no-default-features --features "$$features" -- -D warnings; \
	done
	$(CARGO) test --locked -p othello --no-default-features --test engine --test matches
	$(CARGO) test --locked -p othello --no-default-features --features alloc --test engine

oldest-rust:
	set -e; $(USE_OLDEST_RUST); export CARGO_TARGET_DIR=$(TARGET)/oldest-rust; rustc --version; \
	cargo check --locked --workspace $(ENGINE_FEATURES); \
	cargo check --locked -p othello --no-default-features; \
	cargo test --locked -p othello --test golden

# `solve` fails if a score or a best move differs from the file's. FFO is a folder that holds the problems of the
# Fédération Française d'Othello with their published scores, which are not ours to ship.
test-endgames: command
	$(OTHELLO) solve benches/endgames.obf
	$(if $(FFO),$(OTHELLO) solve "$(FFO)/fforum-1-19.obf",@echo "Skipped: the FFO problems, because FFO is not set.")

# The halves build in different folders, so they can run at once.
ci: ci-engine ci-bridge
ci-engine: lint lint-scripts no-std test test-endgames
ci-bridge: oldest-rust

bench:
	$(CARGO) bench --locked -p othello-benches

# Stop it at any moment; the same command resumes.
weights:
	$(CARGO) run --locked --release -p othello-trainer

# Stop it at any moment; the same command resumes. After new weights, delete the file that it was building.
book:
	$(CARGO) run --locked --release --features cli -- book $(TARGET)/openings.book --positions 23700 --depth 18
	cp $(TARGET)/openings.book othello/book/openings.book
