# The JavaScript package. docs/contributing/testing.md describes these targets.

JS := othello-ffi/js
JS_OUT := target/js
JS_PACKAGE := $(JS_OUT)/package
JS_GENERATED := $(JS)/src/generated
JS_TRIPLE := wasm32-unknown-unknown
JS_TOOLS := $(JS)/node_modules/.package-lock.json

# The parts without weights are built for size, with LTO. With the same features they share one build of the engine,
# and the linker drops what each does not call.
JS_SMALL := --config 'profile.release.package.othello.opt-level="s"' --config profile.release.lto=true --features engine/book,engine/encodings,engine/json,engine/translation

# $(call js_part,NAME,CARGO_FLAGS,RUSTFLAGS)
define js_part
	@$(call use_target,$(JS_TRIPLE)); echo "Building $(1)"; RUSTFLAGS="$(3)" \
		$(CARGO) build $(BRIDGE_CARGO) --release --target $(JS_TRIPLE) --no-default-features $(2)
	$(call generator,js) $(BRIDGE_BUILD)/$(JS_TRIPLE)/release/othello_bridge.wasm \
		$(dir $(JS_GENERATED)/$(1)) $(notdir $(1))
endef

.PHONY: js js-parts test-js lint-js

ci-bridge: test-js lint-js

js-parts:
	$(call js_part,play,--features play $(JS_SMALL))
	$(call js_part,records,--features records $(JS_SMALL))
	$(call js_part,book,--features book $(JS_SMALL))
	$(call js_part,text,--features text $(JS_SMALL))
	$(call js_part,search,--features search,-C target-feature=+simd128)
	$(call js_part,portable/search,--features search)

$(JS_TOOLS): $(JS)/package-lock.json
	cd $(JS) && npm ci

js: js-parts $(JS_TOOLS)
	rm -rf $(JS_OUT)
	node $(JS)/build.js $(JS_PACKAGE) $(VERSION)
	cd $(JS_OUT) && npm pack --silent ./package

test-js: js has-release
	cd $(JS) && npm test
	$(call manual,js,. $(RELEASE))

lint-js: js
	cd $(JS) && npm run lint
