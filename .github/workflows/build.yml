# Tests on Linux, macOS and Windows. A tag such as v0.2.0 also builds the packages, as artifacts of the run.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        # The later Ubuntu runners have no Swift.
        os: [ubuntu-24.04, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # for the last release's manual
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make test
      - run: make test-swift
      - run: make lint-swift
        if: runner.os == 'Linux'

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: cargo test --locked -p othello --features cli,serde
      - name: Check the golden file in C, and the C++ wrapper, with MSVC
        run: |
          cmake -S othello-ffi/tests -B target/cmake
          cmake --build target/cmake --config Release
          ctest --test-dir target/cmake --build-config Release --output-on-failure
      - name: Play a move in Python
        run: |
          pip install .
          python -c "import othello; print(othello.Tier.MASTER.choose(othello.Position(), seed=0))"

  javascript-and-kotlin:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # for the last release's manual
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools
        run: sudo env "PATH=$PATH" "HOME=$HOME" sh -c '.ci/setup-js && .ci/setup-kotlin && chown -R runner ~'
      - run: make test-js test-kotlin js jar
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: javascript-and-kotlin
          path: |
            target/js/*.tgz
            target/kotlin/*.jar

  libraries:
    if: github.ref_type == 'tag'
    needs: [unix, windows]
    strategy:
      matrix:
        include:
          # An older C library than the runner's lets the files run on more systems.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:1-bookworm" }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu, container: "rust:1-bookworm" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      MOVABLE: 1
      TRIPLE: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup target add "$TRIPLE"
      - name: Build and pack the libraries, the headers and the command
        run: |
          name=othello-$GITHUB_REF_NAME-$TRIPLE
          cargo build --locked --release -p othello-ffi --target "$TRIPLE"
          othello-ffi/packaging/install.sh "target/$TRIPLE/release" "target/$name" "$TRIPLE"
          cargo install --locked --path othello --features cli --target "$TRIPLE" --no-track --root "target/$name"
          cp README.md LICENSE-* "target/$name"
          tar -czf "$name.tar.gz" -C target "$name"
      - uses: actions/upload-artifact@v4
        with:
          name: library-${{ matrix.target }}
          path: othello-*.tar.gz

  wheels:
    if: github.ref_type == 'tag'
    needs: [unix, windows]
    strategy:
      matrix:
        # One wheel serves every CPython but the free-threaded ones.
        python: ["3.11", 3.14t]
        platform:
          - { os: ubuntu-24.04, target: x86_64 }
          - { os: ubuntu-24.04-arm, target: aarch64 }
          - { os: macos-latest, target: universal2-apple-darwin }
          - { os: windows-latest, target: x64 }
    runs-on: ${{ matrix.platform.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.platform.target }}
          manylinux: auto
          args: --release --locked --interpreter python${{ matrix.python }} --out dist
      - uses: PyO3/maturin-action@v1
        if: matrix.platform.target == 'x86_64' && matrix.python == '3.11'
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.platform.target }}-${{ matrix.python }}
          path: dist
