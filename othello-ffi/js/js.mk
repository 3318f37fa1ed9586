# The JavaScript package. docs/javascript.md describes these targets.

JS := othello-ffi/js
JS_OUT := target/js
JS_PACKAGE := $(JS_OUT)/package
JS_GENERATED := $(JS)/src/generated
JS_TRIPLE := wasm32-unknown-unknown
JS_TOOLS := $(JS)/node_modules/.package-lock.json

# $(call js_part,NAME,PROFILE,FEATURES,RUSTFLAGS)
define js_part
	@$(call use_target,$(JS_TRIPLE)); set -x; RUSTFLAGS="$(4)" \
		$(CARGO) build $(BRIDGE_CARGO) --target $(JS_TRIPLE) --profile $(2) --no-default-features --features "$(3)"
	$(call generator,js) $(BRIDGE_BUILD)/$(JS_TRIPLE)/$(2)/othello_bridge.wasm $(JS_GENERATED) $(1)
endef

.PHONY: js js-parts test-js lint-js

ci: test-js lint-js

# `play` names features that it never calls, so that it and `records` share one build of the engine.
js-parts:
	$(call js_part,play,small,play engine/encodings engine/json)
	$(call js_part,records,small,records)
	$(call js_part,search,release,search,-C target-feature=+simd128)
	$(call js_part,search-portable,release,search)

$(JS_TOOLS): $(JS)/package-lock.json
	cd $(JS) && npm ci

js: js-parts $(JS_TOOLS)
	rm -rf $(JS_OUT)
	node $(JS)/build.js $(JS_PACKAGE) $(BRIDGE_VERSION)
	cd $(JS_OUT) && npm pack --silent ./package

test-js: js
	cd $(JS) && npm test

lint-js: js
	cd $(JS) && npm run lint
