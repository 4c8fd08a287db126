# Sourced by the other scripts: makes .venv and installs what is missing, and does nothing when all is there.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv
bin=$venv/bin

fail() {
  echo "$1" >&2
  exit 1
}

# Installs Debian packages if we are root or sudo allows it. Otherwise prints the line that does, and fails.
apt_install() {
  local as_root=()
  if [ "$(id -u)" != 0 ]; then
    # Ask for a password only where somebody can type it.
    if [ -t 0 ] && [ -t 2 ]; then as_root=(sudo); else as_root=(sudo -n); fi
  fi
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  echo "Installing $*" >&2
  if "${as_root[@]}" true 2>/dev/null; then
    # One unreachable source fails the update, yet the packages may still install.
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >/dev/null && return
  fi
  echo "Please run: sudo apt-get install $*" >&2
  return 1
}

need_packages() {
  local package missing=()
  for package in "$@"; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}"
}

has() {
  command -v "$1" >/dev/null
}

# The wheels for macOS bring their own PortAudio.
need_portaudio() {
  [ "$(uname)" = Linux ] || return 0
  "$bin/python" -c 'import ctypes.util, sys; sys.exit(not ctypes.util.find_library("portaudio"))' && return
  if has apt-get; then
    apt_install libportaudio2
  elif has dnf; then
    echo "For sound, please run: sudo dnf install portaudio" >&2
  elif has pacman; then
    echo "For sound, please run: sudo pacman -S portaudio" >&2
  else
    echo "For sound, please install your system's PortAudio package." >&2
  fi
}

# Prints why this Python will not do, and fails.
check_python() {
  "$1" "$root/script/check_python.py" 2>/dev/null
}

find_python() {
  local python why first_reason pythons=(python3 python3.14 python3.13 python3.12 python3.11)
  [ -z "$PYTHON" ] || pythons=("$PYTHON")
  for python in "${pythons[@]}"; do
    if why=$(check_python "$python"); then
      echo "$python"
      return
    fi
    first_reason=${first_reason:-$why}
  done
  fail "${first_reason:-Cannot run ${pythons[0]}: install Python 3.13, or set PYTHON to its path.}"
}

make_venv() {
  local python
  python=$(find_python) || exit 1
  # Debian leaves this part of Python out.
  if ! "$python" -c 'import ensurepip' 2>/dev/null && has apt-get; then
    apt_install "$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')" || exit 1
  fi
  "$python" -m venv --clear "$venv" || fail "Cannot make a Python environment in $venv."
  venv_is_new=yes
}

install_failed() {
  local cause
  if grep -q 'No space left' "$venv/install.log"; then
    cause="the disk is full"
  elif grep -q 'Retrying (\|timed out\|Connection.*Error' "$venv/install.log"; then
    cause="check the internet connection"
  else
    cause="pip says \"$(grep -i '^ *error' "$venv/install.log" | tail -n 1)\""
  fi
  # One that has never worked is made afresh next time, perhaps with another Python. Its log stays.
  [ -z "$venv_is_new" ] || rm -r "${bin:?}"
  fail "Cannot install the libraries: $cause. All of it is in $venv/install.log."
}

# need_environment play|test. A stamp names what was installed, so pip runs again only when that changes.
need_environment() {
  local wanted target=$root
  wanted="$root $(sed -n '/^\[project\]/,/^\[tool\./p' "$root/pyproject.toml" | cksum)"
  if [ "$(cat "$venv/installed-$1" 2>/dev/null)" = "$wanted" ] && [ -x "$bin/python" ]; then
    return
  fi
  # pip's own script stops working when the folder is moved or its Python is removed, as all the others do.
  { "$bin/pip" --version && check_python "$bin/python"; } >/dev/null 2>&1 || make_venv
  [ "$1" = play ] || target="${root}[test]"
  echo "Installing voice-host and its libraries into $venv. This takes a minute or two, once." >&2
  "$bin/python" -m pip install --quiet --disable-pip-version-check --retries 2 --editable "$target" \
    </dev/null >"$venv/install.log" 2>&1 || install_failed
  # Other libraries may go with other models, which are best fetched while the internet is there.
  rm -f "$venv"/fetched-*
  echo "$wanted" | tee "$venv/installed-play" >"$venv/installed-$1"
}
