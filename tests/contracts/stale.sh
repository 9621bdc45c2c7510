#!/usr/bin/env bash
# Shows that the generator's check notices a changed header, and refuses one that lacks a mark.
set -euo pipefail
root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root"/{.clang-format,sdk} "$work"

# expect COMPLAINT HEADER SED_SCRIPT
expect() {
  cp -r "$root/plugin-api" "$work"
  sed -i "$3" "$work/plugin-api/spinneret/$2"
  if "$work/sdk/contracts/main.py" check 2>"$work/said" || ! grep -qF "$1" "$work/said"; then
    echo "after $3, nothing says: $1" | cat - "$work/said" >&2
    exit 1
  fi
}

"$root/sdk/contracts/main.py" check
expect 'shapes/combat.hpp is out of date' combat.h 's/^} spn_on_hit;/bool more;&/'
expect 'spinneret/rewards.hpp is out of date' rewards.h 's/^} spn_rewards;/void (*more)(void* self);&/'
expect 'more in spn_on_hit: mark it SPN_LENGTH' combat.h 's/^} spn_on_hit;/const int32_t* more;&/'
expect 'there is no wide for its length' tiles.h 's/SPN_LENGTH(width/SPN_LENGTH(wide/'
