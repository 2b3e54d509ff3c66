# shellcheck shell=bash
# What the set-up scripts share. Source it.
set -euo pipefail

# Everything that is not a system package goes here.
# shellcheck disable=SC2034
private=${XDG_DATA_HOME:-$HOME/.local/share}/hiplift
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")

announce() { printf '\n== %s\n' "$*"; }

fail() {
  echo "${0##*/}: error: $*" >&2
  exit 1
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Configures and builds FOLDER, with further arguments for CMake.
build_project() {
  local folder=$1
  shift
  [[ -f $folder/CMakeCache.txt ]] || set -- -G Ninja "$@"
  cmake -S "$root" -B "$folder" --log-level=NOTICE "$@"
  cmake --build "$folder" --parallel "$(nproc)"
}

# Runs apt-get or apt-cache on the Debian suites listed in $apt_state/sources.list, with state of
# its own, so that the system's packages and sources stay as they are.
private_apt() {
  "$1" -qq -oDir::Etc::SourceList="$apt_state/sources.list" -oDir::Etc::SourceParts=/nonexistent \
    -oDir::State::Lists="$apt_state/lists" -oDir::Cache="$apt_state/cache" \
    -oAPT::Sandbox::User="$(id -un)" -oAcquire::Retries=3 "${@:2}"
}

# Prepares private_apt in FOLDER, for lines such as "deb sid main", on the system's own mirror.
open_private_apt() {
  apt_state=$1
  local line mirror
  find_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
  }
  [[ $(find_mirror) ]] || as_root apt-get -qq update
  mirror=$(find_mirror)
  [[ $mirror ]] || fail "apt knows no Debian mirror"
  mkdir -p "$apt_state"/{lists/partial,cache/archives/partial}
  for line in "${@:2}"; do
    echo "${line%% *} [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror ${line#* }"
  done >"$apt_state/sources.list"
  private_apt apt-get update
}
