# What the JavaScript and Kotlin packages share.

BRIDGE := othello-ffi/bridge
BRIDGE_BUILD := $(TARGET)/bridge
BRIDGE_CARGO := --locked --manifest-path $(BRIDGE)/Cargo.toml --target-dir $(BRIDGE_BUILD)

# $(call generator,LANGUAGE) runs the generator for js or kotlin.
generator = $(CARGO) run -q $(BRIDGE_CARGO) -p othello-bridge-generator --features $(1) --bin generate-$(1) --

.PHONY: lint-bridge

ci-bridge: lint-bridge

# Clippy as part of a build uses the dependencies that the packages have built, which takes minutes less than checking them.
BRIDGE_CLIPPY = RUSTC_WORKSPACE_WRAPPER=clippy-driver CLIPPY_ARGS=-Dwarnings $(CARGO) build $(BRIDGE_CARGO)

lint-bridge:
	$(CARGO) fmt --manifest-path $(BRIDGE)/Cargo.toml --all --check
	$(BRIDGE_CLIPPY) --release
	$(BRIDGE_CLIPPY) -p othello-bridge-generator --features js
	$(BRIDGE_CLIPPY) -p othello-bridge-generator --features kotlin
	@$(call use_target,$(JS_TRIPLE)); $(CARGO) clippy $(BRIDGE_CARGO) --target $(JS_TRIPLE) -- -D warnings
