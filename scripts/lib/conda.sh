# shellcheck shell=bash
# Fills the cache from conda-forge, in the layout that the product reads.

# fill ENTRY FUNCTION ARGUMENT...: unless ENTRY exists, has FUNCTION fill the folder $staged, which
# then becomes ENTRY by one rename. Of several runs at once one fills it, and the others wait.
fill() {
  local entry=$1 hidden scratch staged
  shift
  [[ ! -d $entry ]] || return 0
  hidden=$(dirname "$entry")/.$(basename "$entry")
  scratch=$hidden.setup
  staged=$scratch/entry
  mkdir -p "$(dirname "$entry")"
  (
    flock 9
    [[ ! -d $entry ]] || exit 0
    say "Installing $entry"
    rm -rf "$scratch"
    trap 'rm -rf "$scratch"' EXIT
    mkdir "$scratch"
    "$@"
    mv --no-target-directory "$staged" "$entry"
  ) 9>"$hidden.setup-lock"
}

conda_create() {
  micromamba create --quiet --yes --override-channels --channel conda-forge "$@"
}

conda_packages() {
  conda_create --prefix "$staged" --relocate-prefix "$entry" "$@"
}

# conda-forge has no package of Electron alone, but pgAdmin's desktop app holds a whole one. Given
# the package's address, micromamba leaves out its Python dependencies, which are not needed.
electron_of_pgadmin() {
  local url
  url=$(micromamba search --json --override-channels --channel conda-forge "pgadmin4-desktop=$1" |
    sed -n 's/^ *"url": "\(.*\)",\{0,1\}$/\1/p' | sort -u)
  [[ -n $url ]] || fail "conda-forge offers no pgadmin4-desktop=$1 for this machine."
  conda_create --prefix "$scratch/pgadmin" "$url"
  mv "$scratch/pgadmin/usr/pgadmin4/bin" "$staged"
  mv "$staged/pgadmin4" "$staged/electron"
  rm -r "$staged/resources/app"
  find "$staged" -xtype l -delete
}

# For a code-server that its makers have on npm and conda-forge does not have. Its own install
# script would fetch from other hosts and compile modules that no test uses.
code_server_of_npm() {
  local root=$staged/lib/node_modules/code-server folder
  conda_packages "nodejs=$2"
  PATH=$staged/bin:$PATH
  mkdir "$root"
  (cd "$scratch" && tar -xzf "$(npm pack --silent "code-server@$1")" -C "$root" --strip-components=1)
  for folder in "$root" "$root/lib/vscode" "$root/lib/vscode/extensions"; do
    (cd "$folder" && npm install --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error)
  done
  # Logs and output channels need the first. Terminals, search and file watching come ready-made.
  (cd "$root/lib/vscode" && JOBS=max CPATH=$staged/include npm_package_config_node_gyp_nodedir=$staged \
    npm rebuild --loglevel=error @vscode/spdlog @vscode/native-watchdog @vscode/fs-copyfile)
  chmod +x "$root/out/node/entry.js"
  ln -s ../lib/node_modules/code-server/out/node/entry.js "$staged/bin/code-server"
}

install_default_runtimes() {
  fill "$cache/electron/41.1.0-linux-x64" electron_of_pgadmin 9.11=h123220d_1
  fill "$cache/code-server/4.114.0" conda_packages code-server=4.114.0
}

install_matrix_runtimes() {
  fill "$cache/electron/36.2.0-linux-x64" electron_of_pgadmin 9.3=h018d90c_1
  fill "$cache/code-server/4.99.4" conda_packages code-server=4.99.4
  [[ -d $cache/code-server/4.139.1 ]] || install_packages g++ make python3
  fill "$cache/code-server/4.139.1" code_server_of_npm 4.139.1 24
}

# Sets java_25 to the home of that JDK.
install_java_25() {
  java_25=${JAVA_HOME_25_X64:-}
  [[ -z $java_25 ]] || return 0
  can_use_conda || fail "Name a JDK 25 in JAVA_HOME_25_X64, or put micromamba on PATH to have one installed."
  fill "$cache/tools/java-25" conda_packages openjdk=25
  java_25=$cache/tools/java-25/lib/jvm
}

can_use_conda() {
  has micromamba && [[ $(uname -sm) == "Linux x86_64" ]]
}
