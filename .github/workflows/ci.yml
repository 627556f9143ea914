name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  # The oldest Rust that we support. A newer one's clippy would fail code that has not changed.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os == 'macOS'
        # The shell hook needs bash 4.4, and macOS has 3.2.
        run: |
          brew install bash tmux socat
          echo "$(brew --prefix bash)/bin" >> "$GITHUB_PATH"
      - if: runner.os != 'Linux'
        run: cargo test --locked

  package:
    strategy:
      # One system's failure must not cost the others' evidence.
      fail-fast: false
      matrix:
        # The oldest Ubuntu, so that the programs run on the most systems.
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # `cargo install --git` cannot fetch from a shallow clone.
          fetch-depth: 0
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal
      - if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          Add-Content $env:GITHUB_PATH "${env:ProgramFiles(x86)}\NSIS"
      - if: runner.os == 'Linux'
        run: scripts/try-packages
      - if: runner.os != 'Linux'
        run: scripts/package
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: pocketkin-${{ runner.os }}
          path: target/packages/*
          if-no-files-found: error
      - if: runner.os == 'Windows'
        # The runner has no graphics card, and Windows' own OpenGL is too old for the window.
        shell: pwsh
        run: |
          C:\msys64\usr\bin\pacman --noconfirm -Sy mingw-w64-x86_64-mesa
          $programs = New-Item -Force -ItemType Directory "$env:LOCALAPPDATA\Programs\Pocketkin"
          Copy-Item C:\msys64\mingw64\bin\*.dll $programs
      - if: runner.os != 'Linux'
        run: scripts/first-run
        shell: bash
      - if: always() && runner.os != 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: first-run-${{ runner.os }}
          path: target/first-run/*
