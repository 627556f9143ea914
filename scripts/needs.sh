# shellcheck shell=bash
# Installs what is missing, and says so. For the other scripts to source.

# need TEST APT DNF PACMAN: if the shell command TEST fails, that package is wanted.
wanted=()
need() {
  bash -c "$1" >/dev/null 2>&1 && return
  if command -v apt-get >/dev/null; then wanted+=("$2")
  elif command -v dnf >/dev/null; then wanted+=("$3")
  else wanted+=("$4"); fi
}

install_wanted() {
  [ ${#wanted[@]} -gt 0 ] || return 0
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  echo "Installing missing system packages: ${wanted[*]}" >&2
  if command -v apt-get >/dev/null; then
    ${as_root[@]+"${as_root[@]}"} apt-get update -qq &&
      ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${wanted[@]}" >/dev/null
  elif command -v dnf >/dev/null; then ${as_root[@]+"${as_root[@]}"} dnf install -y "${wanted[@]}"
  elif command -v pacman >/dev/null; then ${as_root[@]+"${as_root[@]}"} pacman -S --needed --noconfirm "${wanted[@]}"
  else
    echo "No known package manager is here; please install them yourself." >&2
    false
  fi || return
  wanted=()
}

need_to_build() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  if ! command -v cargo >/dev/null; then
    echo "Pocketkin is built with Rust 1.95 or later: install it from https://rustup.rs" >&2
    exit 1
  fi
  [ "$(uname)" = Linux ] || return 0
  need 'command -v cc' build-essential gcc gcc
  need 'command -v pkg-config' pkg-config pkgconf pkgconf
  need 'pkg-config --exists alsa' libasound2-dev alsa-lib-devel alsa-lib
}

# What the window loads as it starts, where there is no graphics card.
need_opengl() {
  need 'ls /usr/lib/*/dri/swrast_dri.so || ls /usr/lib*/dri/swrast_dri.so' libgl1-mesa-dri mesa-dri-drivers mesa
  need '/sbin/ldconfig -p | grep libGL.so.1' libgl1 mesa-libGL libglvnd
  need '/sbin/ldconfig -p | grep libEGL.so.1' libegl1 mesa-libEGL libglvnd
  need '/sbin/ldconfig -p | grep libxkbcommon-x11' libxkbcommon-x11-0 libxkbcommon-x11 libxkbcommon-x11
}
