# shellcheck shell=bash
# Finds a Rust toolchain for another platform. For the other scripts to source.

target_dir=$(mkdir -p "${CARGO_TARGET_DIR:-target}" && cd "${CARGO_TARGET_DIR:-target}" && pwd)
conda_rust=$target_dir/cross-toolchain

has_std() { [ -d "$(rustc --print target-libdir --target "$1" 2>/dev/null)" ]; }

# use_toolchain_for TARGET: changes this shell, so call it in a subshell. Fails if none can be had.
use_toolchain_for() {
  export CARGO_TARGET_DIR=$target_dir/cross
  has_std "$1" && return
  if [ ! -x "$conda_rust/bin/cargo" ] && command -v micromamba >/dev/null; then
    echo "Installing a toolchain for Windows and macOS into $conda_rust" >&2
    micromamba create --yes --quiet --prefix "$conda_rust" --channel conda-forge rust=1.96 rust-src \
      rust-std-x86_64-pc-windows-msvc rust-std-aarch64-apple-darwin >/dev/null || rm -rf "$conda_rust"
  fi
  if [ ! -x "$conda_rust/bin/cargo" ]; then
    rustup target add "$1" 2>/dev/null
    return
  fi
  PATH=$conda_rust/bin:$PATH
  # That toolchain has only the source of the standard library for MinGW.
  has_std "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
}

mingw=x86_64-pc-windows-gnu

# Needs needs.sh.
use_mingw() {
  need 'command -v x86_64-w64-mingw32-gcc' gcc-mingw-w64-x86-64-win32 mingw64-gcc mingw-w64-gcc
  install_wanted
  use_toolchain_for $mingw || { echo "No Rust toolchain for Windows: install rustup or micromamba." >&2; exit 1; }
}
