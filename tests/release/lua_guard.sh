#!/usr/bin/env bash
# lua_guard.sh GAME
# Shows that the Lua guard catches each kind of break, and lets each kind of growth through.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_STATE_HOME=$work "$1" content --lua >"$work/old"

# expect passes|fails SED_SCRIPT
expect() {
  local verdict=passes
  sed "$2" "$work/old" >"$work/new"
  cmp -s "$work"/{old,new} && verdict="is unchanged"
  "$here/lua_guard.py" "$work"/{old,new} >"$work/said" 2>&1 || verdict=fails
  grep -q Traceback "$work/said" && verdict="cannot be read"
  [[ $verdict == "$1" ]] && return
  echo "after $2, the API $verdict" | cat - "$work/said" >&2
  exit 1
}

expect passes 's/^function spn.turn() end/&\nfunction spn.more() end/'
expect passes 's/^function spn.turn()/---@param more? integer\n&/; s/^---@param bound/---@param limit/'
expect passes 's/^---@alias spn.Aim .*/&|"more"/; s/\["ready"\]: integer/&, ["more"]: integer/'
expect fails 's/^function Entity:stat(/function Entity:statistic(/'
expect fails 's/^function spn.turn()/---@param more integer\n&/'
expect fails 's/^---@param bound integer/---@param bound string/'
expect fails 's/^\(---@alias spn.Aim \)"none"|/\1/'
expect fails '/^---@field launcher /d'
expect fails 's/heal fun(\(entity: spn.Entity?\), \(amount: integer\)/heal fun(\2, \1/'
expect fails '/^---@overload fun(event: "OnDeath"/d'
