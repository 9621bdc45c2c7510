#!/usr/bin/env bash
# ./run on systems that are not Debian 12: a copy of it, with only stand-ins on its path.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/bin"
cp "$(dirname "${BASH_SOURCE[0]}")/../../run" "$scratch/run"
for tool in bash dirname env flock grep nproc readlink; do ln -s "$(command -v $tool)" "$scratch/bin"; done

# stand_in NAME SCRIPT
stand_in() {
  printf '#!/bin/sh\n%s\n' "$2" >"$scratch/bin/$1"
  chmod +x "$scratch/bin/$1"
}

# expect WHAT PATTERN
expect() {
  local said
  said=$(PATH=$scratch/bin "$scratch/run" 2>&1) && exit 1
  grep -qE -- "$2" <<<"$said" || { echo "$1, but it said: $said" && exit 1; }
}

expect "with no apt and no CMake it lists the packages" "equivalents: g\+\+ cmake .*libfmt-dev"
stand_in cmake 'exit 1'
expect "with no apt and a library missing it lists the packages" "equivalents: g\+\+ cmake"

stand_in sudo '"$@"'
stand_in dpkg-query 'echo installed g++'
stand_in apt-get 'echo apt-get "$@"'
expect "with apt it installs what is missing, and only that" "apt-get install .*recommends cmake .*libfmt-dev"
