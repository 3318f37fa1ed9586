# The C ABI, its wrappers and its examples. docs/contributing/testing.md describes these targets.

PREFIX ?= /usr/local
CBINDGEN ?= cbindgen
# The Rust target to build and install for, if it is not this machine.
TRIPLE =
PROFILE = release

FFI_OUT := $(TARGET)/ffi
FFI_WARNINGS := -Wall -Wextra -Werror -pedantic
FFI_CFLAGS := -std=c99 -g $(FFI_WARNINGS) -Iinclude
FFI_CXXFLAGS := -std=c++17 -g $(FFI_WARNINGS) -Iinclude
FFI_LINK = -L$(TARGET)/debug -Wl,-rpath,"$$(cd $(TARGET)/debug && pwd)" -lothello -pthread
FFI_C_TESTS := $(addprefix othello-ffi/tests/,main.c promises.c rules.c matches.c set_ups.c search.c coach.c \
	openings.c records.c bad_arguments.c)
FFI_GOLDEN := othello/tests/golden/moves.txt
FFI_CPP := include/othello.hpp $(wildcard include/othello/*.hpp) othello-ffi/tests/wrapper.cpp
FFI_BUILD = --locked --profile $(PROFILE) $(if $(TRIPLE),--target $(TRIPLE))
FFI_BUILT = $(TARGET)/$(TRIPLE)/$(PROFILE:dev=debug)
ffi_version = $(word $(1),$(subst ., ,$(subst -, ,$(VERSION))))
FFI_HEADER = $(CBINDGEN) --quiet --config othello-ffi/cbindgen.toml othello-ffi/src/lib.rs | sed -e 's/@VERSION@/$(VERSION)/' \
	-e 's/@MAJOR@/$(call ffi_version,1)/' -e 's/@MINOR@/$(call ffi_version,2)/' -e 's/@PATCH@/$(call ffi_version,3)/'
# Fair scheduling keeps a searching thread from starving the one that is to cancel it.
# Rust keeps a handle of the main thread until the exit, which valgrind takes for possibly lost.
FFI_VALGRIND := valgrind --quiet --fair-sched=yes --leak-check=full --errors-for-leak-kinds=definite,indirect \
	--show-leak-kinds=definite,indirect --error-exitcode=1

.PHONY: library install install-command header golden ffi-programs test-ffi lint-ffi ci-ffi lint-native

test-parts: test-ffi
lint: lint-ffi
ci-engine: ci-ffi lint-native

library:
	$(CARGO) build $(FFI_BUILD) -p othello-ffi

install: library
	DESTDIR="$(DESTDIR)" othello-ffi/packaging/install.sh $(FFI_BUILT) "$(PREFIX)" $(TRIPLE)

install-command:
	$(CARGO) install $(FFI_BUILD) --path othello --features cli --target-dir $(TARGET) --force --no-track \
		--root "$(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

header:
	$(FFI_HEADER) >include/othello.h.new && mv include/othello.h.new include/othello.h

golden:
	OTHELLO_WRITE_GOLDEN=1 $(QUICK_CARGO) test $(WORKSPACE) --test golden

$(FFI_OUT)/bad_calls.inc: include/othello.h othello-ffi/tests/bad_calls.py othello-ffi/tests/header.py
	mkdir -p $(FFI_OUT)
	$(PYTHON) othello-ffi/tests/bad_calls.py >$@.new && mv $@.new $@

ffi-programs: build $(FFI_OUT)/bad_calls.inc
	rm -rf $(FFI_OUT)/files && mkdir -p $(FFI_OUT)/files
	$(CC) $(FFI_CFLAGS) -I$(FFI_OUT) $(FFI_C_TESTS) $(FFI_LINK) -o $(FFI_OUT)/tests
	$(CC) $(FFI_CFLAGS) othello-ffi/tests/golden.c $(FFI_LINK) -o $(FFI_OUT)/golden
	$(CC) $(FFI_CFLAGS) othello-ffi/tests/timed_match.c $(FFI_LINK) -o $(FFI_OUT)/timed-match
	$(CC) $(FFI_CFLAGS) othello-ffi/examples/c/play.c $(FFI_LINK) -o $(FFI_OUT)/play-c
	$(CXX) $(FFI_CXXFLAGS) othello-ffi/tests/wrapper.cpp $(FFI_LINK) -o $(FFI_OUT)/wrapper
	$(CXX) $(FFI_CXXFLAGS) othello-ffi/examples/cpp/play.cpp $(FFI_LINK) -o $(FFI_OUT)/play-cpp

# A kernel that this processor lacks gives way to its fastest, so every machine can run all three.
test-ffi: ffi-programs
	$(PYTHON) othello-ffi/tests/header.py $(TARGET)/debug/libothello.$(SHARED_SUFFIX)
	$(PYTHON) othello-ffi/tests/reach.py
	cd $(FFI_OUT)/files && ../tests && ../wrapper
	$(PYTHON) othello-ffi/tests/timed_match.py $(FFI_OUT)/timed-match
	OTHELLO_KERNEL=portable $(FFI_OUT)/golden $(FFI_GOLDEN) portable
	OTHELLO_KERNEL=avx2 $(FFI_OUT)/golden $(FFI_GOLDEN)
	OTHELLO_KERNEL=avx512 $(FFI_OUT)/golden $(FFI_GOLDEN)
	$(FFI_OUT)/play-c casual <othello-ffi/tests/typed.txt | grep 'Game over'
	$(FFI_OUT)/play-cpp casual <othello-ffi/tests/typed.txt | grep 'Game over'

lint-ffi:
	$(CARGO) clippy --locked -p othello-ffi --no-default-features --features std -- -D warnings
	$(CARGO) clippy --locked -p othello-ffi --no-default-features -- -D warnings -C panic=abort

# These need the tools of .ci/setup-ffi.
ci-ffi: ffi-programs
	$(FFI_HEADER) | diff -u include/othello.h - || { echo "include/othello.h is stale: run make header"; exit 1; }
	cd $(FFI_OUT)/files && $(FFI_VALGRIND) ../tests && $(FFI_VALGRIND) ../wrapper
	RUNNER="$(FFI_VALGRIND)" othello-ffi/tests/installed.sh $(TARGET)/debug
	CARGO_PROFILE_RELEASE_OPT_LEVEL=0 othello-ffi/tests/subproject.sh -DOTHELLO_CARGO_TARGET_DIR=$(abspath $(FFI_OUT))/cmake

lint-native:
	clang-format --dry-run --Werror $(FFI_CPP)
	clang-tidy --quiet --config-file othello-ffi/cpp/clang-tidy.yml othello-ffi/tests/wrapper.cpp -- $(FFI_CXXFLAGS)
	shellcheck --external-sources --source-path=SCRIPTDIR othello-ffi/packaging/*.sh othello-ffi/tests/*.sh
	shellcheck --external-sources .ci/on-demand/*
	actionlint .github/workflows/*.yml

include othello-ffi/platforms.mk
