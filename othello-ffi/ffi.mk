# The C ABI, its wrappers and its examples.

CBINDGEN ?= cbindgen

.PHONY: header golden

header:
	$(CBINDGEN) --quiet --config othello-ffi/cbindgen.toml --output include/othello.h othello-ffi/src/lib.rs

golden:
	OTHELLO_WRITE_GOLDEN=1 $(CARGO) test --locked -p othello --test golden
