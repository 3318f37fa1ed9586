# The browser games and the analysis page. docs/contributing/testing.md describes these targets.

PORT ?= 8000

WEB_SOURCE := othello-ffi/web
WEB_OUT := target/web
WEB_PACKAGES := $(WEB_SOURCE)/node_modules/.package-lock.json

.PHONY: web serve-web test-web test-web-elsewhere lint-web

ci-bridge: test-web lint-web

# The pages run on the JavaScript package.
web: js
	rm -rf $(WEB_OUT) && mkdir -p $(WEB_OUT)
	cp -R $(WEB_SOURCE)/site/. $(WEB_OUT)
	cp -R $(JS_PACKAGE)/dist $(WEB_OUT)/othello-engine
	cd $(JS) && node site.js $(abspath $(WEB_OUT))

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
