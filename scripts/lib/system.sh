# shellcheck shell=bash
# The system packages that Electron, Xvfb and the tests need on Linux.

ELECTRON_LIBRARIES=(libgtk-3-0 libnss3 libasound2 libgbm1 libcups2 libxss1 libxtst6 libsecret-1-0
  libxkbfile1)
DESKTOP_PACKAGES=(xvfb xauth fonts-dejavu-core fonts-noto-cjk git procps ca-certificates)

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Debian 13 and Ubuntu 24.04 give some libraries the suffix t64.
apt_name() {
  if apt-cache show "$1t64" >/dev/null 2>&1; then echo "$1t64"; else echo "$1"; fi
}

apt_names() {
  local package
  for package in "$@"; do apt_name "$package"; done
}

# Installs those of the packages that are missing, or fails with the command that does.
install_packages() {
  if ! has apt-get; then
    say "There is no apt here. Make sure that this system has its own names for: $*"
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    is_installed "$package" || is_installed "${package}t64" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    sudo --non-interactive true 2>/dev/null ||
      fail "System packages are missing, and this user may not install them. Run this, then start again:" \
        "" "  sudo apt-get update && sudo apt-get install -y $(apt_names "${missing[@]}" | xargs)"
    as_root=(sudo)
  fi
  say "Installing ${missing[*]}"
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update
  mapfile -t missing < <(apt_names "${missing[@]}")
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
}

install_desktop_packages() {
  install_packages "${ELECTRON_LIBRARIES[@]}" "${DESKTOP_PACKAGES[@]}"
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
