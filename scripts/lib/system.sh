# shellcheck shell=bash
# The system packages that Electron, Xvfb and the tests need on Linux.

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Installs those of the packages that are missing, or fails with the command that does.
install_packages() {
  if ! has apt-get; then
    say "There is no apt here. Make sure that this system has its own names for: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    sudo --non-interactive true 2>/dev/null ||
      fail "System packages are missing, and this user may not install them. Run this, then start again:" \
        "" "  sudo apt-get update && sudo apt-get install -y ${missing[*]}"
    as_root=(sudo)
  fi
  say "Installing ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

install_desktop_packages() {
  # Debian 13 and Ubuntu 24.04 renamed some libraries, among them one that apt itself needs.
  local t64=
  if is_installed libssl3t64 || is_installed libgnutls30t64; then t64=t64; fi
  install_packages "libgtk-3-0$t64" "libasound2$t64" "libcups2$t64" libnss3 libgbm1 libxss1 \
    libxtst6 libsecret-1-0 libxkbfile1 xvfb xauth fonts-dejavu-core fonts-noto-cjk git procps \
    ca-certificates
}

# Cathode never changes the host's settings, so this only tells.
warn_of_sandbox() {
  local switch=/proc/sys/kernel/apparmor_restrict_unprivileged_userns
  if ((EUID != 0)) && [[ -z ${CATHODE_SANDBOX:-} && -r $switch && $(<"$switch") == 1 ]]; then
    say "This system aborts an unpacked Electron's sandbox. Either allow it:
      sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
    or run without it:
      export CATHODE_SANDBOX=false"
  fi
}
