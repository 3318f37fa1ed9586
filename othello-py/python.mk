# The Python package. Its tools go into .venv, which these targets make.

VENV := .venv
VENV_BIN := $(VENV)/bin
PYTHON_TOOLS := $(VENV)/tools-installed

.PHONY: python-module develop-python test-python lint-python bench-python wheel

test-parts: test-python
lint: lint-python

$(PYTHON_TOOLS): othello-py/requirements-dev.txt
	$(PYTHON) -m venv $(VENV)
	$(VENV_BIN)/pip install --quiet --requirement $<
	touch $@

# The module takes Python's functions from the interpreter that loads it, as under maturin.
export PYO3_BUILD_EXTENSION_MODULE := 1

# Puts the module of `make build` in place, which saves maturin's own build of the engine.
python-module: build $(PYTHON_TOOLS)
	install $(TARGET)/debug/libothello_py.$(SHARED_SUFFIX) othello-py/python/othello/_core.abi3.so
	echo "$(CURDIR)/othello-py/python" >"$$(echo $(VENV)/lib/*/site-packages)/othello_engine.pth"

# Installs the package in place, with the extension module built for debugging.
develop-python: $(PYTHON_TOOLS)
	. $(VENV_BIN)/activate && env -u CONDA_PREFIX maturin develop --locked $(MATURIN_FLAGS)

test-python: python-module
	$(VENV_BIN)/pytest
	$(VENV_BIN)/python -m mypy.stubtest --mypy-config-file pyproject.toml othello._core

lint-python: $(PYTHON_TOOLS)
	$(VENV_BIN)/ruff format --check
	$(VENV_BIN)/ruff check
	$(VENV_BIN)/mypy

# PEER is a folder that holds rust-reversi.
bench-python: MATURIN_FLAGS = --release
bench-python: develop-python
	$(VENV_BIN)/python benches/python/playouts.py $(if $(PEER),--peer $(PEER))
	$(VENV_BIN)/python benches/python/labels.py

# Leaves the wheel and the sdist in target/wheels.
wheel: $(PYTHON_TOOLS)
	$(VENV_BIN)/maturin build --release --locked
	$(VENV_BIN)/maturin sdist
