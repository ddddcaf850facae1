# Shared by the scripts in this folder, which run from the project's root.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
tools=${XDG_CACHE_HOME:-$HOME/.cache}/arraycopy-ci
unset ARRAYCOPY_TIER CARGO_TARGET_DIR

step() { printf '\n=== %s (%d s)\n' "$*" "$SECONDS"; }

# fail MESSAGE...
fail() { echo "FAILED: $*" >&2; exit 1; }

# skip REASON: says that a check cannot run here. That is a failure if TEST_NO_SKIP is set.
skip() {
  [[ ! -v TEST_NO_SKIP ]] || fail "cannot run: $*"
  echo "SKIPPED: $*" >&2
}

# refute MESSAGE GREP_ARGUMENT...: fails if grep finds a match. A plain `! grep` would not, because `set -e` ignores it.
refute() {
  local status=0
  grep -m 3 "${@:2}" || status=$?
  ((status == 1)) || fail "$1"
}

# need_packages NAME...: installs the Debian packages that are missing.
need_packages() {
  [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed) == "$#" ]] && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# use_rust VERSION [PACKAGE...]: puts that Rust, from conda-forge, first on the path.
use_rust() {
  local version=$1 prefix=$tools/rust-$1
  shift
  [[ -x $prefix/bin/cargo ]] || micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version" "${@/%/=$version}"
  export PATH=$prefix/bin:$PATH CARGO_TARGET_DIR=$root/target/rust-$version
}

# test_programs NAME...: builds those integration tests and prints their paths.
test_programs() {
  cargo test --all-features --no-run --message-format json "${@/#/--test=}" |
    grep '"kind":\["test"\]' | grep -oP '"executable":"\K[^"]+'
}
