# Sourced by .ci/run. It gets the programs that CI needs, or stops and names what is missing.

# These are the browsers besides Chromium, a screen, and Mesa as a second WebGL driver.
browser_packages=(firefox-esr webkit2gtk-driver xvfb libegl1 libegl-mesa0 libgles2 libgl1-mesa-dri)
min_node_version=20
newest_python_version=3.14

fail() {
  echo ".ci/run: $*" >&2
  exit 1
}

has_command() {
  command -v "$1" >/dev/null
}

# Install those of the named Debian packages that are missing.
install_debian_packages() {
  local package missing=()
  for package in "$@"; do
    if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done

  if [ ${#missing[@]} = 0 ]; then
    return
  elif ! has_command apt-get; then
    fail "these Debian packages are needed, and there is no apt-get: ${missing[*]}." \
      "Run CI on Debian, or run most of the tests with './run test'."
  elif [ "$(id -u)" != 0 ]; then
    fail "only root can install the missing packages. Run: sudo apt-get install ${missing[*]}"
  fi
  apt-get update -qq || fail "apt-get could not update its lists, to install ${missing[*]}."
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null ||
    fail "apt-get could not install ${missing[*]}."
}

# create_conda_environment FOLDER PROGRAM PACKAGE...
# Install conda-forge's packages into a folder, unless it has the program already.
create_conda_environment() {
  local folder=$1 program=$2 packages=("${@:3}")
  if [ -x "$folder/bin/$program" ]; then
    return
  fi
  has_command micromamba ||
    fail "micromamba is needed to get ${packages[*]} from conda-forge." \
      "Install micromamba, and put it on the PATH."
  micromamba create --quiet --yes --prefix "$PWD/$folder" --channel conda-forge "${packages[@]}" ||
    fail "micromamba could not get ${packages[*]} from conda-forge."
}

get_python() {
  has_command python3 || install_debian_packages python3
  python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
    fail "Python 3.11 or later is needed, and python3 is $(python3 --version)."

  # Debian's Python comes without the module that puts pip into a virtual environment.
  local imports='import ensurepip, venv'
  python3 -c "$imports" 2>/dev/null || install_debian_packages python3-venv
  python3 -c "$imports" 2>/dev/null ||
    fail "$(command -v python3) cannot make virtual environments. Install its venv and ensurepip."
}

has_recent_node() {
  has_command node && has_command npm &&
    [ "$(node --print 'parseInt(process.versions.node)')" -ge "$min_node_version" ]
}

# Debian 12's Node is too old for the proxy that JupyterHub's tests use.
get_node() {
  if ! has_recent_node; then
    echo "npm and Node $min_node_version or later are not on the PATH, so conda-forge's are used." \
      "If that fails, install them yourself."
    create_conda_environment .venv-node npm "nodejs>=$min_node_version"
    export PATH="$PWD/.venv-node/bin:$PATH"
  fi
}

get_browsers() {
  local packages=("${browser_packages[@]}")
  if [ -z "${CHROMIUM:-}" ] && ! has_command chromium; then
    packages+=(chromium)
  fi
  install_debian_packages "${packages[@]}"
}

get_prerequisites() {
  has_command git || install_debian_packages git
  get_python
  get_node
  create_conda_environment .venv-newest pip "python=$newest_python_version" pip
  get_browsers
}
