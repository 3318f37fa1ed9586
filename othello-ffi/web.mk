# The two browser games. docs/web.md describes these targets.

PORT ?= 8000

WEB_SOURCE := othello-ffi/web
WEB_OUT := target/web
WEB_BUILD := $(TARGET)/wasm
WEB_TRIPLE := wasm32-unknown-unknown
WEB_PACKAGES := $(WEB_SOURCE)/node_modules/.package-lock.json

# $(call web_engine,FEATURE,RUSTFLAGS,FILE)
define web_engine
	@$(call use_target,$(WEB_TRIPLE)); RUSTFLAGS="$(2)" CARGO_PROFILE_RELEASE_LTO=true CARGO_PROFILE_RELEASE_STRIP=true \
		$(CARGO) build --locked --release -p othello-ffi --no-default-features --features $(1) \
		--target $(WEB_TRIPLE) --target-dir $(WEB_BUILD)/$(basename $(3))
	cp $(WEB_BUILD)/$(basename $(3))/$(WEB_TRIPLE)/release/othello.wasm $(WEB_BUILD)/$(3)
endef

.PHONY: web serve-web test-web test-web-elsewhere lint-web

ci-bridge: test-web lint-web

# The pages run on the JavaScript package. The two builds of the C ABI, and js/engine, are for other programs.
web: js
	$(call web_engine,std,-C opt-level=s,othello.wasm)
	$(call web_engine,weights,-C target-feature=+simd128,othello-trained.wasm)
	rm -rf $(WEB_OUT) && mkdir -p $(WEB_OUT)
	cp -R $(WEB_SOURCE)/site/. $(WEB_BUILD)/othello.wasm $(WEB_BUILD)/othello-trained.wasm $(WEB_OUT)
	cp -R $(WEB_SOURCE)/c-abi $(WEB_OUT)/js/engine
	cp -R $(JS_PACKAGE)/dist $(WEB_OUT)/othello-engine

serve-web: web
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory $(WEB_OUT) $(PORT)

$(WEB_PACKAGES): $(WEB_SOURCE)/package-lock.json
	cd $(WEB_SOURCE) && npm ci

test-web: web $(WEB_PACKAGES)
	cd $(WEB_SOURCE) && PYTHON="$(PYTHON)" npm test

test-web-elsewhere: web
	cd $(WEB_SOURCE) && PYTHON="$(PYTHON)" node --test --test-reporter=spec tests/other-browsers.js

lint-web: web $(WEB_PACKAGES)
	cd $(WEB_SOURCE) && npm run lint
