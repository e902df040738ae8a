# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the root of the checkout.

set -euo pipefail

# The same folder as the product's own Cache class chooses on Linux.
cache=${CATHODE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cathode}
[[ $cache == /* ]] || cache=$PWD/$cache
[[ -z ${CATHODE_CACHE:-} ]] || export CATHODE_CACHE=$cache

cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# In a bare container's locale the JVM cannot name a file such as é.txt, and the tests do.
if [[ $(uname -s) == Linux && $(locale charmap 2>/dev/null) != UTF-8 ]]; then
  export LC_ALL=C.UTF-8
fi

say() {
  printf '\n==> %s\n' "$*" >&2
}

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

# Prints the comment at the top of the calling script.
usage() {
  sed -n '2,/^$/s/^# \{0,1\}//p' "scripts/${0##*/}"
}

refuse() {
  fail "Unknown argument: $1" "" "$(usage)"
}

has() {
  command -v "$1" >/dev/null
}

maven() {
  mvn --batch-mode --no-transfer-progress "$@"
}

# The Node.js that scripts/setup installs where the machine's is missing or too old.
use_cached_node() {
  [[ ! -x $cache/tools/node/bin/node ]] || PATH=$cache/tools/node/bin:$PATH
}
