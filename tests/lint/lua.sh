#!/usr/bin/env bash
# lua.sh BUILD SERVER   luacheck on all our Lua, and the Lua language server on all but the tests'.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

luacheck --quiet --config tests/lint/luacheckrc data plugins sdk tests/loaders

# The annotations hold sdk/lua, and so that is checked as one of the files.
mkdir "$work/all"
cp -r data/console plugins/packs/looking_glass sdk/templates/lua/{main.lua,.luarc.json} "$work/all"
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_STATE_HOME=$work
"$1/bin/spinneret" new "$work/starter" --lang lua >/dev/null
"$1/bin/spinneret" content --lua --enable packs --pack "$work/starter" >"$work/all/spinneret.lua"
"$2" --check "$work/all" --checklevel Warning --logpath "$work/log" --metapath "$work/meta"
