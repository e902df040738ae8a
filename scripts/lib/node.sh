# shellcheck shell=bash
# Node.js and the linters. The product itself needs neither.

# ESLint 9 runs on the Node.js 18 of Debian 12 and Ubuntu 24.04.
has_recent_node() {
  has node && has npm &&
    [[ $(printf '%s\n' v18.18.0 "$(node --version)" | sort -V | head -n 1) == v18.18.0 ]]
}

install_node() {
  use_cached_node
  has_recent_node && return
  if can_use_conda; then
    fill "$cache/tools/node" conda_packages nodejs=24
    use_cached_node
  elif ! has node || ! has npm; then
    install_packages nodejs npm
  fi
  has_recent_node ||
    fail "The JavaScript checks need Node.js 18.18 or newer, with npm." \
      "Put one on PATH, or put micromamba on PATH and this script installs one in $cache."
}

install_linters() {
  install_node
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the JavaScript linters"
    npm ci --loglevel=error
  fi
}
