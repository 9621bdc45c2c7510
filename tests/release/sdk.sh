#!/usr/bin/env bash
# sdk.sh BUILD_FOLDER RELEASE_FOLDER
# What was written for that release still builds, loads and plays.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
game=$1/bin/spinneret
today=(-I "$here/../../plugin-api" -I "$here/../../sdk/include")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/user XDG_CONFIG_HOME=$work/user XDG_STATE_HOME=$work/user LC_ALL=C

tar --extract --file "$2/sdk.tar.xz" --directory "$work"
cd "$work"

echo "layouts:"
"$here/../../sdk/contracts/main.py" compare include "$here/../../plugin-api"

echo "names:"
"$here/names.sh" "$game" | comm -23 names.txt - | while read -r kind name; do
  # A row that was renamed is listed under its new id, and still answers to the old.
  [[ $kind == row ]] && "$game" --enable packs content "$name" &>/dev/null && continue
  echo "this is gone: $kind $name"
done | (! grep .)

if [[ -f spinneret.lua ]]; then
  echo "the Lua API:"
  "$here/lua_guard.py" spinneret.lua <("$game" --enable packs content --lua)
fi

for pack in packs/*; do
  echo "$pack:"
  if [[ -f $pack/Cargo.toml ]]; then
    PATH=/usr/bin:$PATH cargo build --release --offline --quiet --manifest-path "$pack/Cargo.toml"
  fi
  for source in "$pack"/*.c "$pack"/*.cpp; do
    [[ -f $source ]] || continue
    [[ $source == *.c ]] && compiler=(cc -std=c11) || compiler=(c++ -std=c++20)
    "${compiler[@]}" -shared -fPIC -I include "$source" -o "$pack/${pack#packs/}.so"
    "${compiler[@]}" -fsyntax-only "${today[@]}" "$source"
  done
  "$game" check "$pack" --turns 50
done
