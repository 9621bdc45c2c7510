#!/usr/bin/env bash
# docs.sh BUILD   Every link in the docs leads somewhere, and an installed page points only at what
# is installed.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
installed=("$prefix"/share/doc/spinneret/*.md)

anchors() { sed -nE 's/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }

broken_links() {
  local page link target
  for page; do
    while read -r link; do
      target=$(dirname "$page")/${link%%#*}
      [[ $link != '#'* ]] || target=$page
      if [[ ! -e $target ]] || { [[ $link == *#* ]] && ! grep -qxF "${link#*#}" <(anchors "$target"); }; then
        echo "${page#"$prefix"/}: the link to $link leads nowhere"
      fi
    done < <(grep -oP '\]\(\K(?!https?:)[^) ]+(?=\))' "$page")
  done
}

# A pack has folders named tests and build too, so only ours are looked for.
mentions_of_the_source() {
  local ours
  ours=$(printf '%s|' data/* plugins/*/ tests/*/ sdk/*/)
  grep -HnE "(^|[^a-zA-Z/_.-])(${ours}plugin-api/|host/|build/bin/|\./run )" "$@" |
    sed "s|^$prefix/|not installed: |" || true
}

faults=$(broken_links ./*.md docs/*.md "${installed[@]}" && mentions_of_the_source "${installed[@]}")
[[ -z $faults ]] || { echo "$faults" >&2 && exit 1; }
