#!/usr/bin/env bash
# Shows that the ABI guard catches each kind of break, and lets each kind of growth through.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
headers=$here/../../plugin-api
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect passes|fails HEADER SED_SCRIPT
expect() {
  local verdict=passes
  cp -r "$headers/." "$work"
  sed -i "$3" "$work/spinneret/$2"
  cmp -s {"$headers","$work"}/spinneret/"$2" && verdict="is unchanged"
  "$here/../../sdk/contracts/main.py" compare "$headers" "$work" >"$work/said" 2>&1 || verdict=fails
  [[ $verdict == "$1" ]] && return
  echo "after $3, $2 $verdict" | cat - "$work/said" >&2
  exit 1
}

expect passes rules.h 's/^} spn_rules_api;/void (*more)(void);&/'
expect passes combat.h 's/^} spn_health;/int32_t more;&/'
expect passes look.h 's/SPN_TONE_TRIUMPH$/&, SPN_TONE_MORE/'
expect fails rules.h 's/^  void (\*remove)/void (*more)(void);&/'
expect fails rules.h 's/(\*draw)(spn_dice\*, int32_t/(*draw)(spn_dice*, int64_t/; s/^} spn_rules_api;/int more;&/'
expect fails combat.h 's/^} spn_combat;/void (*more)(void);&/'
expect fails combat.h 's/^} spn_on_hit;/bool more;&/'
expect fails grid.h 's/^} spn_position;/int32_t more;&/'
expect fails combat.h 's/int32_t least, most;/int32_t most, least;/'
expect fails tiles.h 's/SPN_TILE_SAFE = 1 << 6/SPN_TILE_SAFE = 1 << 7/'
expect fails ai.h 's/SPN_ASLEEP, SPN_WANDERING/SPN_WANDERING, SPN_ASLEEP/'
expect fails combat.h 's/^  bool sweeps;/&bool more;/'
expect fails types.h 's/^typedef SPN_SPAN(spn_row)/typedef SPN_LIST(spn_row)/'
expect fails combat.h 's/"OnHit"/"OnBlow"/'
