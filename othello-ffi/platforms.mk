# The C ABI on other platforms. Each needs tools of its own, so none is part of `make test`.

SWIFT ?= swift
CLANG ?= clang
QEMU_ARM ?= qemu-system-arm
AARCH64_CC ?= aarch64-linux-gnu-gcc
QEMU_AARCH64 ?= qemu-aarch64 -L /usr/aarch64-linux-gnu

FFI_STATIC = $(CARGO) rustc --locked --release -p othello-ffi --crate-type staticlib
FFI_SWIFT_LINK = -Xlinker -L$(abspath $(TARGET))/debug -Xlinker -rpath -Xlinker $(abspath $(TARGET))/debug
FFI_WINDOWS := x86_64-pc-windows-gnu
FFI_M0 := othello-ffi/examples/cortex-m0
FFI_SMALL := CARGO_PROFILE_RELEASE_OPT_LEVEL=s CARGO_PROFILE_RELEASE_LTO=true CARGO_PROFILE_RELEASE_CODEGEN_UNITS=1

.PHONY: library-ios library-android test-swift lint-swift test-windows test-aarch64 cortex-m0 test-cortex-m0

ci-engine: test-aarch64 test-cortex-m0

library-ios:
	$(FFI_STATIC) --target aarch64-apple-ios

library-android:
	$(FFI_STATIC) --target aarch64-linux-android

test-swift: build has-release
	$(SWIFT) test $(FFI_SWIFT_LINK)
	$(SWIFT) run --skip-build play casual <othello-ffi/tests/typed.txt | grep 'Game over'
	SWIFT="$(SWIFT)" $(call manual,swift,. $(RELEASE))

lint-swift:
	$(SWIFT) format lint --strict --recursive --configuration othello-ffi/swift/format.json \
		Package.swift othello-ffi/swift othello-ffi/examples/swift

# Without the target, the oldest Rust builds `std` from its source.
test-windows: $(FFI_OUT)/bad_calls.inc
	@command -v wine >/dev/null || { echo "wine is missing: run .ci/on-demand/setup-windows" >&2; exit 1; }
	rm -rf $(FFI_OUT)/windows
	@$(call has_target,$(FFI_WINDOWS)) || \
		{ $(USE_OLDEST_RUST); export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std; }; \
	$(MAKE) install install-command TRIPLE=$(FFI_WINDOWS) PREFIX=$(FFI_OUT)/windows
	othello-ffi/tests/windows.sh $(abspath $(FFI_OUT)/windows $(FFI_GOLDEN)) -I$(abspath $(FFI_OUT)) $(abspath $(FFI_C_TESTS))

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
test-cortex-m0: cortex-m0 build
	$(CC) $(FFI_CFLAGS) $(FFI_M0)/games.c $(FFI_M0)/desktop.c $(FFI_LINK) -o $(FFI_OUT)/games
	$(FFI_OUT)/games >$(FFI_OUT)/desktop.txt
	grep -v ' bytes$$' $(FFI_OUT)/cortex-m0.txt | diff $(FFI_OUT)/desktop.txt -
