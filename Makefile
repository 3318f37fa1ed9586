# `make test` passes the tests on a fresh machine; `make ci` is all that a change must pass.

# Without pipefail, a program could crash after printing what a check looks for.
SHELL := /usr/bin/env bash -o pipefail

CARGO ?= cargo
PYTHON ?= python3
TARGET := $(or $(CARGO_TARGET_DIR),target)
OTHELLO := $(TARGET)/debug/othello
UNOPTIMISED := --config profile.dev.package.othello.opt-level=0
SHARED_SUFFIX := $(if $(filter Darwin,$(shell uname)),dylib,so)
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Cargo compiles the engine anew for each choice of packages and features, so the tests all make this one.
WORKSPACE := --locked --workspace --features othello/cli,othello/serde
QUICK := RUSTC_WORKSPACE_WRAPPER="$(CURDIR)/.ci/quick-rustc"
QUICK_CARGO = $(QUICK) $(CARGO)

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

.PHONY: test test-parts build test-engine lint lint-scripts no-std oldest-rust test-endgames ci ci-engine ci-bridge
.PHONY: bench weights book

# Many tests use one core, so two parts run at a time. Cargo is kept from taking that for its own limit.
ifneq ($(MAKELEVEL),0)
unexport MAKEFLAGS MFLAGS
endif
test:
	$(MAKE) -j2 test-parts
test-parts: test-engine

# Each binding adds its own targets, and hooks them to `test-parts` and `lint`.
include othello-ffi/bridge/bridge.mk othello-ffi/js/js.mk othello-ffi/kotlin/kotlin.mk
include othello-ffi/ffi.mk othello-ffi/web.mk othello-py/python.mk .ci/release/release.mk

# The command, the C library, Python's module and the Rust tests. The manual's examples find the libraries in the list.
build:
	mkdir -p $(TARGET)/debug
	$(QUICK_CARGO) build $(WORKSPACE) --lib --tests --message-format json-render-diagnostics >$(TARGET)/debug/artifacts.json

# The tests of the rules, the search and the tiers run again on each slower kernel that this processor has.
test-engine: build
	$(QUICK_CARGO) test $(WORKSPACE)
	set -e; kernels=$$(.ci/kernels $(OTHELLO) portable avx2); for kernel in $$kernels; do \
		OTHELLO_KERNEL=$$kernel $(QUICK_CARGO) test $(WORKSPACE) --lib --test engine --test golden; \
	done
	$(QUICK_CARGO) test --locked --workspace --test stack $(UNOPTIMISED)

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy $(WORKSPACE) --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked -p othello --no-deps --features serde
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --locked --manifest-path fuzz/Cargo.toml --target-dir $(TARGET) --no-default-features -- -D warnings

lint-scripts:
	shellcheck --external-sources .ci/run .ci/setup-* .ci/tools.sh .ci/kernels .ci/quick-rustc .ci/release/packages

# The crate is `no_std` unless the `std` feature is on, so these fail on any use of the standard library.
no-std:
	set -e; for features in "" serde alloc encodings json weights book std translation; do \
		$(CARGO) clippy --locked -p othello --no-default-features --features "$$features" -- -D warnings; \
	done
	$(QUICK_CARGO) test --locked -p othello --no-default-features --test engine --test matches
	$(QUICK_CARGO) test --locked -p othello --no-default-features --features alloc --test engine

oldest-rust:
	set -e; $(USE_OLDEST_RUST); export CARGO_TARGET_DIR=$(TARGET)/oldest-rust; rustc --version; \
	cargo check $(WORKSPACE); \
	cargo check --locked -p othello --no-default-features; \
	$(QUICK) cargo test --locked -p othello --test golden

# `solve` fails if a score or a best move differs from the file's. FFO is a folder that holds the problems of the
# Fédération Française d'Othello with their published scores, which are not ours to ship.
test-endgames: build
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
# WTHOR is a folder with that base, which only says which positions are popular: all that it has 50 times are among the first POPULAR.
POPULAR := 4000
GROW_BOOK = $(CARGO) run --locked --release --features cli -- book $(TARGET)/openings.book --depth 18 --moves 40
book:
	$(GROW_BOOK) "$(or $(WTHOR),$(error name the folder of the WTHOR base: make book WTHOR=FOLDER))" --positions $(POPULAR)
	$(GROW_BOOK) $$(cut -d' ' -f1 othello/src/openings/names.txt) --positions $$(($(POPULAR) + 100))
	$(GROW_BOOK) --positions 18000
	cp $(TARGET)/openings.book othello/book/openings.book
