# shellcheck shell=bash
# Sourced by every script. Installs what is missing, into the user's cache where it can.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
export AON_CACHE="${AON_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/aon-referee}"
WASM=wasm32-unknown-unknown
RUST=1.96.0
TRUNK=0.21.14
# The program and the crate must be of one version.
BINDGEN=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)

for tool in rust node trunk-$TRUNK "wasm-bindgen-$BINDGEN" binaryen geckodriver; do
  export PATH="$AON_CACHE/$tool/bin:$PATH"
done

export TRUNK_SKIP_VERSION_CHECK=true
# Trunk refuses the usual NO_COLOR=1.
[ -z "${NO_COLOR:-}" ] || export NO_COLOR=true

have() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

# Runs one command beside the script, and no longer than the script. `wait $!` gives its status.
in_background() {
  # A process group of its own lets its children be stopped with it.
  set -m
  "$@" </dev/null &
  set +m
  # shellcheck disable=SC2064
  trap "kill -- -$! 2>/dev/null || true" EXIT
}

# from_conda FOLDER PACKAGE...
from_conda() {
  have micromamba || return 1
  echo "Installing ${*:2} into $AON_CACHE/$1" >&2
  micromamba create --yes --quiet --prefix "$AON_CACHE/$1" --channel conda-forge "${@:2}" >&2 &&
    hash -r
}

# from_cargo FOLDER CRATE [OPTION...]
# Unoptimised, since optimising a tool takes far longer than it ever saves.
from_cargo() {
  echo "Compiling $2 into $AON_CACHE/$1" >&2
  cargo install --root "$AON_CACHE/$1" \
    --config=profile.release.{opt-level=0,lto=false,codegen-units=16} "${@:2}" >&2 && hash -r
}

has_rust() {
  local root
  root=$(RUSTUP_AUTO_INSTALL=0 rustc --print sysroot 2>/dev/null) &&
    [[ $(rustc --version) == "rustc $RUST "* ]] &&
    [ -d "$root/lib/rustlib/$WASM" ]
}

# Installed beside the user's own toolchains, whose default is left as it is.
need_rust() {
  export RUSTUP_TOOLCHAIN=$RUST
  has_rust && return
  have rustup && rustup toolchain install $RUST --no-self-update --profile minimal \
    --target $WASM --component rustfmt,clippy >&2 && return
  from_conda rust rust=$RUST rust-std-$WASM=$RUST ||
    fail "Rust $RUST could not be installed. That needs rustup (https://rustup.rs) or micromamba."
}

need_node() {
  if ! have node || ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    from_conda node nodejs=22 || fail "Node.js 20 or later is needed (https://nodejs.org)."
  fi
}

need_npm_packages() {
  need_node
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --ignore-scripts >&2
    cp package-lock.json node_modules/.installed
  fi
}

need_trunk() {
  [ "$(trunk --version 2>/dev/null)" = "trunk $TRUNK" ] ||
    from_conda trunk-$TRUNK trunk=$TRUNK ||
    from_cargo trunk-$TRUNK trunk --version $TRUNK --locked
}

has_wasm_bindgen() { [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $BINDGEN" ]; }

# Trunk can download this and wasm-opt from GitHub, but the npm package needs them too.
# Its default features only serve its test runner. Two crates do most of its work at every build.
need_wasm_bindgen() {
  has_wasm_bindgen ||
    from_cargo "wasm-bindgen-$BINDGEN" wasm-bindgen-cli --version "$BINDGEN" --bin wasm-bindgen \
      --no-default-features \
      --config=profile.release.package.{walrus,wasm-encoder}.opt-level=1
}

# A system's own copy is often too old for what Rust writes.
need_wasm_opt() {
  [ -x "$AON_CACHE/binaryen/bin/wasm-opt" ] || from_conda binaryen 'binaryen>=121' ||
    npm install --global --prefix "$AON_CACHE/binaryen" binaryen@132 >&2
}

# All that a build needs but wasm-bindgen, which is compiled beside the app.
need_build_tools() {
  need_rust
  need_npm_packages
  need_trunk
  need_wasm_opt
}

# run_trunk PROFILE COMMAND [OPTION...]
run_trunk() {
  need_build_tools
  if ! has_wasm_bindgen; then
    echo "On two cores a first preview takes about 4 minutes, and a release longer." >&2
    # The app's crate mostly keeps one core busy. Trunk repeats this command, and reports any error.
    in_background need_wasm_bindgen
    cargo build --target $WASM --package aon-app --bin main --profile "$1" || true
    wait $!
  fi
  local options=(--cargo-profile "$1")
  # Only then does Trunk run wasm-opt.
  [ "$1" != release ] || options+=(--release)
  exec trunk "${@:2}" "${options[@]}"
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
    from_debian chromium chromium-headless-shell fonts-dejavu-core || npx playwright install chromium
}

# A test that needs one of these and lacks it says so.
need_other_browsers() {
  local packages=()
  have firefox || have firefox-esr || packages+=(firefox-esr)
  have WebKitWebDriver || packages+=(webkit2gtk-driver)
  have xvfb-run && have xauth || packages+=(xvfb xauth)
  have openssl || packages+=(openssl)
  have zbarimg || packages+=(zbar-tools)
  [ ${#packages[@]} = 0 ] || from_debian "${packages[@]}" ||
    echo "Not installed: ${packages[*]} (Debian's names)" >&2
  have geckodriver || from_conda geckodriver geckodriver || from_cargo geckodriver geckodriver
}

# Unpacked and not installed, because Debian's package would start a service of its own.
need_nats() {
  local folder=$AON_CACHE/nats sudo=
  have nats-server || [ -x "$folder/bin/nats-server" ] && return
  grep -qs '^ID=debian' /etc/os-release ||
    fail "nats-server is needed (https://docs.nats.io/running-a-nats-service/introduction/installation)."
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "Unpacking Debian's nats-server into $folder" >&2
  mkdir -p "$folder/bin"
  (
    cd "$folder"
    apt-get download -qq nats-server || { $sudo apt-get update -qq && apt-get download -qq nats-server; }
    dpkg --extract nats-server_*.deb .
    mv usr/*bin/nats-server bin/
    rm nats-server_*.deb
  ) >&2
}
