# `make test` passes the tests on a fresh machine; `make ci` is all that a change must pass.

CARGO ?= cargo
ENGINE_FEATURES := --features othello/cli,othello/serde
TEST_ENGINE = $(CARGO) test --locked -p othello -p othello-trainer -p othello-benches $(ENGINE_FEATURES)

.PHONY: test test-engine lint no-std ci bench weights

test: test-engine

# Each binding adds its own targets, and hooks them to `test` and `lint`.
include $(wildcard othello-*/*.mk)

# The engine's own tests run again on each slower kernel that this processor has.
test-engine:
	$(TEST_ENGINE)
	set -e; for kernel in portable avx2; do \
		$(or $(CARGO_TARGET_DIR),target)/debug/othello perft 1 --kernel $$kernel >/dev/null 2>&1 || continue; \
		OTHELLO_KERNEL=$$kernel $(TEST_ENGINE) --tests; \
	done
	$(CARGO) test --locked -p othello --test stack --config profile.dev.package.othello.opt-level=0

lint:
	$(CARGO) fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets $(ENGINE_FEATURES) -- -D warnings
	RUSTDOCFLAGS="-D warnings" $(CARGO) doc --locked -p othello --no-deps --features serde
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy --locked --manifest-path fuzz/Cargo.toml -- -D warnings

# The crate is `no_std` unless the `std` feature is on, so these fail on any use of the standard library.
no-std:
	set -e; for features in "" serde alloc weights std; do \
		$(CARGO) clippy --locked -p othello --no-default-features --features "$$features" -- -D warnings; \
	done
	$(CARGO) test --locked -p othello --no-default-features --test engine --test matches
	$(CARGO) test --locked -p othello --no-default-features --features alloc --test engine

ci: lint no-std test

bench:
	$(CARGO) bench --locked -p othello-benches

# Stop it at any moment; the same command resumes.
weights:
	$(CARGO) run --locked --release -p othello-trainer
