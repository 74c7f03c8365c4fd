# shellcheck shell=bash
# Sourced by every script. Installs what is missing, into the user's cache where it can.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export AON_CACHE="${AON_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/aon-referee}"
export PATH="$AON_CACHE/rust/bin:$AON_CACHE/node/bin:$AON_CACHE/geckodriver/bin:$PATH"
WASM=wasm32-unknown-unknown
RUST=1.96.0

have() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba || return 1
  echo "Installing ${*:2} into $AON_CACHE/$1" >&2
  micromamba create --yes --quiet --prefix "$AON_CACHE/$1" --channel conda-forge "${@:2}" >&2 &&
    hash -r
}

has_rust() {
  local root
  root=$(RUSTUP_AUTO_INSTALL=0 rustc --print sysroot 2>/dev/null) &&
    [[ $(rustc --version) == "rustc $RUST "* ]] &&
    [ -d "$root/lib/rustlib/$WASM" ] && [ -d "$root/lib/rustlib/src/rust/library" ]
}

# Installed beside the user's own toolchains, whose default is left as it is.
need_rust() {
  export RUSTUP_TOOLCHAIN=$RUST
  has_rust && return
  have rustup && rustup toolchain install $RUST --no-self-update --profile minimal \
    --target $WASM --component rust-src,rustfmt,clippy >&2 && return
  from_conda rust rust=$RUST rust-src=$RUST rust-std-$WASM=$RUST ||
    fail "Rust $RUST could not be installed. That needs rustup (https://rustup.rs) or micromamba."
}

need_node() {
  if ! have node || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    from_conda node nodejs=22 || fail "Node.js 20 or later is needed (https://nodejs.org)."
  fi
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts >&2
    cp package-lock.json node_modules/.installed
  fi
}

# Named after what it is made from, so that every checkout can share one build.
need_wasm_link() {
  local made_from
  made_from=$({
    cat wasm-link/src/*.rs
    grep -A1 -E '^name = "(wasm-bindgen-cli-support|wasm_split_cli_support)"' Cargo.lock
  } | cksum | cut -d' ' -f1)
  export WASM_LINK="$AON_CACHE/bin/wasm-link-$made_from"
  [ -x "$WASM_LINK" ] && return
  cargo build --package wasm-link --profile tool --target-dir "$AON_CACHE/tools"
  mkdir -p "$AON_CACHE/bin"
  cp "$AON_CACHE/tools/tool/wasm-link" "$WASM_LINK"
}

need_build_tools() {
  need_rust
  need_node
  need_wasm_link
}

# from_debian PACKAGE...
from_debian() {
  local sudo=
  grep -qs '^ID=debian' /etc/os-release || return 1
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "Installing $* with apt-get" >&2
  $sudo apt-get update -qq &&
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$@"
}

need_chromium() {
  [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
    from_debian chromium fonts-dejavu-core || npx playwright install chromium
}

# A test that needs one of these and lacks it says so.
need_other_browsers() {
  local packages=()
  have firefox || have firefox-esr || packages+=(firefox-esr)
  have WebKitWebDriver || packages+=(webkit2gtk-driver)
  have xvfb-run && have xauth || packages+=(xvfb xauth)
  have zbarimg || packages+=(zbar-tools)
  [ ${#packages[@]} = 0 ] || from_debian "${packages[@]}" ||
    echo "Not installed: ${packages[*]} (Debian's names)" >&2
  have geckodriver || from_conda geckodriver geckodriver ||
    cargo install geckodriver --root "$AON_CACHE/geckodriver"
}
