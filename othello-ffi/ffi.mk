# The C ABI, its wrappers and its examples. docs/embedding.md describes these targets.

PREFIX ?= /usr/local
CBINDGEN ?= cbindgen

FFI_OUT := $(TARGET)/ffi
FFI_SHARED := libothello.$(if $(filter Darwin,$(shell uname)),dylib,so)
FFI_WARNINGS := -Wall -Wextra -Werror -pedantic
FFI_CFLAGS := -std=c99 -g $(FFI_WARNINGS) -Iinclude
FFI_CXXFLAGS := -std=c++17 -g $(FFI_WARNINGS) -Iinclude
FFI_LINK = -L$(TARGET)/debug -Wl,-rpath,"$$(cd $(TARGET)/debug && pwd)" -lothello -pthread
FFI_C_TESTS := $(addprefix othello-ffi/tests/,main.c promises.c rules.c matches.c set_ups.c search.c coach.c \
	openings.c records.c bad_arguments.c)
FFI_GOLDEN := othello/tests/golden/moves.txt
FFI_CBINDGEN := $(CBINDGEN) --quiet --config othello-ffi/cbindgen.toml othello-ffi/src/lib.rs
# Fair scheduling keeps a searching thread from starving the one that is to cancel it.
# Rust keeps a handle of the main thread until the exit, which valgrind takes for possibly lost.
FFI_VALGRIND := valgrind --quiet --fair-sched=yes --leak-check=full --errors-for-leak-kinds=definite,indirect \
	--show-leak-kinds=definite,indirect --error-exitcode=1

.PHONY: library install header golden ffi-programs test-ffi lint-ffi ci-ffi

test: test-ffi
lint: lint-ffi
ci: ci-ffi

library:
	$(CARGO) build --locked --release -p othello-ffi

install: library
	DESTDIR="$(DESTDIR)" othello-ffi/packaging/install.sh $(TARGET)/release "$(PREFIX)"

header:
	$(FFI_CBINDGEN) --output include/othello.h

golden:
	OTHELLO_WRITE_GOLDEN=1 $(CARGO) test --locked -p othello --test golden

$(FFI_OUT)/bad_calls.inc: include/othello.h othello-ffi/tests/bad_calls.py othello-ffi/tests/header.py
	mkdir -p $(FFI_OUT)
	$(PYTHON) othello-ffi/tests/bad_calls.py >$@.new && mv $@.new $@

ffi-programs: $(FFI_OUT)/bad_calls.inc
	$(CARGO) build --locked -p othello-ffi
	rm -rf $(FFI_OUT)/files && mkdir -p $(FFI_OUT)/files
	$(CC) $(FFI_CFLAGS) -I$(FFI_OUT) $(FFI_C_TESTS) $(FFI_LINK) -o $(FFI_OUT)/tests
	$(CC) $(FFI_CFLAGS) othello-ffi/tests/golden.c $(FFI_LINK) -o $(FFI_OUT)/golden
	$(CC) $(FFI_CFLAGS) othello-ffi/examples/c/play.c $(FFI_LINK) -o $(FFI_OUT)/play-c
	$(CXX) $(FFI_CXXFLAGS) othello-ffi/tests/wrapper.cpp $(FFI_LINK) -o $(FFI_OUT)/wrapper
	$(CXX) $(FFI_CXXFLAGS) othello-ffi/examples/cpp/play.cpp $(FFI_LINK) -o $(FFI_OUT)/play-cpp

# A kernel that this processor lacks gives way to its fastest, so every machine can run all three.
test-ffi: ffi-programs
	$(CARGO) test --locked -p othello-ffi
	$(PYTHON) othello-ffi/tests/header.py $(TARGET)/debug/$(FFI_SHARED)
	cd $(FFI_OUT)/files && ../tests && ../wrapper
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
	$(FFI_CBINDGEN) | diff -u include/othello.h - || { echo "include/othello.h is stale: run make header"; exit 1; }
	cd $(FFI_OUT)/files && $(FFI_VALGRIND) ../tests && $(FFI_VALGRIND) ../wrapper
	RUNNER="$(FFI_VALGRIND)" othello-ffi/tests/installed.sh $(TARGET)/debug

# Other platforms. Each needs tools of its own, so none is part of `make test`. .ci/setup-arm installs those for ARM.

SWIFT ?= swift
CLANG ?= clang
QEMU_ARM ?= qemu-system-arm
AARCH64_CC ?= aarch64-linux-gnu-gcc
QEMU_AARCH64 ?= qemu-aarch64 -L /usr/aarch64-linux-gnu

FFI_STATIC = $(CARGO) rustc --locked --release -p othello-ffi --crate-type staticlib
FFI_SWIFT_LINK = -Xlinker -L$(abspath $(TARGET))/debug -Xlinker -rpath -Xlinker $(abspath $(TARGET))/debug
FFI_M0 := othello-ffi/examples/cortex-m0
FFI_SMALL := CARGO_PROFILE_RELEASE_OPT_LEVEL=s CARGO_PROFILE_RELEASE_LTO=true CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1

.PHONY: library-ios library-android test-swift test-aarch64 cortex-m0 test-cortex-m0

ci: test-aarch64 test-cortex-m0

library-ios:
	$(FFI_STATIC) --target aarch64-apple-ios

library-android:
	$(FFI_STATIC) --target aarch64-linux-android

test-swift:
	$(CARGO) build --locked -p othello-ffi
	$(SWIFT) test $(FFI_SWIFT_LINK)
	$(SWIFT) run --skip-build play casual <othello-ffi/tests/typed.txt | grep 'Game over'

test-aarch64: $(FFI_OUT)/bad_calls.inc
	@$(call need,$(AARCH64_CC),arm); $(call need,$(firstword $(QEMU_AARCH64)),arm)
	@$(call use_target,aarch64-unknown-linux-gnu); $(FFI_STATIC) --target aarch64-unknown-linux-gnu
	set -e; link="$(TARGET)/aarch64-unknown-linux-gnu/release/libothello.a -lpthread -ldl -lm"; \
	$(AARCH64_CC) $(FFI_CFLAGS) othello-ffi/tests/golden.c $$link -o $(FFI_OUT)/golden-aarch64; \
	$(AARCH64_CC) $(FFI_CFLAGS) -I$(FFI_OUT) $(FFI_C_TESTS) $$link -o $(FFI_OUT)/tests-aarch64
	$(QEMU_AARCH64) $(FFI_OUT)/golden-aarch64 $(FFI_GOLDEN) neon
	rm -rf $(FFI_OUT)/files && mkdir -p $(FFI_OUT)/files && cd $(FFI_OUT)/files && $(QEMU_AARCH64) ../tests-aarch64

# Without the target, the oldest Rust builds `core` from its source.
cortex-m0:
	@$(call need,$(CLANG),arm); $(call need,$(QEMU_ARM),arm)
	@$(call has_target,thumbv6m-none-eabi) || \
		{ $(USE_OLDEST_RUST); export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=core; }; \
	$(FFI_SMALL) $(FFI_STATIC) --no-default-features --target thumbv6m-none-eabi
	mkdir -p $(FFI_OUT)
	$(CLANG) --target=thumbv6m-none-eabi -mcpu=cortex-m0 -Os -ffreestanding -nostdlib -fuse-ld=lld $(FFI_CFLAGS) \
		-Wl,--gc-sections -T $(FFI_M0)/microbit.ld $(FFI_M0)/games.c $(FFI_M0)/microbit.c \
		$(TARGET)/thumbv6m-none-eabi/release/libothello.a -o $(FFI_OUT)/cortex-m0.elf
	$(FFI_TIME_LIMIT) $(QEMU_ARM) -M microbit -display none -nic none -chardev file,id=log,path=$(FFI_OUT)/cortex-m0.txt \
		-semihosting-config enable=on,chardev=log -kernel $(FFI_OUT)/cortex-m0.elf </dev/null
	cat $(FFI_OUT)/cortex-m0.txt

# A panic halts in a loop.
test-cortex-m0: FFI_TIME_LIMIT := timeout 120
test-cortex-m0: cortex-m0
	$(CARGO) build --locked -p othello-ffi
	$(CC) $(FFI_CFLAGS) $(FFI_M0)/games.c $(FFI_M0)/desktop.c $(FFI_LINK) -o $(FFI_OUT)/games
	$(FFI_OUT)/games >$(FFI_OUT)/desktop.txt
	grep -v ' bytes$$' $(FFI_OUT)/cortex-m0.txt | diff $(FFI_OUT)/desktop.txt -
