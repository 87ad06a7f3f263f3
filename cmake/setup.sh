# Sourced by run, tests/run and .ci/run: installs what is missing, then configures and builds.
# shellcheck shell=bash

build_packages=(g++ cmake ninja-build pkg-config libhwy-dev libpugixml-dev libstb-dev libsdl2-dev libimgui-dev
  libfreetype-dev nlohmann-json3-dev libcli11-dev libfmt-dev libtbb-dev libepoxy-dev fonts-inter fonts-fork-awesome
  libgif-dev libleptonica-dev libwebp-dev zlib1g-dev libtiff-dev libmuparser-dev libplist-dev
  libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri)
test_packages=(make libgtest-dev libgmock-dev librapidcheck-dev love imagemagick locales)

# On Debian and its kin, installs those of the packages that are missing.
install_packages() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local installed missing=() package sudo=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq >&2 || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [-DNAME=VALUE]...: runs CMake unless the folder is configured with those values already.
configure() {
  local folder=$1 setting current=true
  shift
  [ -f "$folder/build.ninja" ] || current=false
  for setting in "$@"; do
    grep -qs "^$(sed 's/^-D//; s/=/:[A-Z]*=/' <<<"$setting")\$" "$folder/CMakeCache.txt" || current=false
  done
  $current && return 0
  cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2 && return 0
  echo "What is missing is named above. By their Debian names, Mote needs: ${build_packages[*]}" >&2
  echo "Its tests also need: ${test_packages[*]}" >&2
  return 1
}

# configure_checked FOLDER SANITIZERS: for a quick build of the tests under sanitizers, whose kernels are
# compiled for this machine alone.
configure_checked() {
  configure "$1" -DMOTE_TESTS=ON "-DMOTE_SANITIZE=$2" -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16 \
    -DCMAKE_BUILD_TYPE=Checked "-DCMAKE_CXX_FLAGS=-O1 -march=native -DHWY_COMPILE_ONLY_STATIC"
}

# build FOLDER [TARGET]...: says nothing when there is nothing to do.
build() {
  local folder=$1
  shift
  ninja -C "$folder" "$@" 2>&1 |
    { grep --line-buffered -vE 'Entering directory|Re-checking globbed|no work to do' >&2 || true; }
}
