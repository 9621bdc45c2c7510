#!/usr/bin/env bash
# cookbook.sh SPINNERET   The recipes of docs/cookbook.md are short, and do what the page says.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
spinneret=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export HOME=$work
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

mkdir cookbook
echo '{"version": "1.0.0"}' >cookbook/pack.json
# A listing is a fence whose first line names its file, as in ```json cookbook/god.json.
awk '/^```/ { file = $2; next } file { print >>file }' "$here/../../docs/cookbook.md"
for recipe in god hermit boss pet crafting; do
  (($(wc -l <"cookbook/$recipe.json") < 40)) || { echo "$recipe.json has 40 lines or more" >&2 && exit 1; }
done
cp -r "$here/cookbook" cookbook/tests
"$spinneret" scenario --pack cookbook cookbook/tests
"$spinneret" scenario --pack cookbook cookbook/tests --manner reloaded
