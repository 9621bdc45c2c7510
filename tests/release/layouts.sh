#!/usr/bin/env bash
# layouts.sh OLD NEW
# Fails, saying why, if a library built against the C headers in OLD would misread those in NEW.
set -euo pipefail
old=$1
declare -A headers=([old]=$1 [new]=$2)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# These may gain members at the end: the host's tables, what carries its size, the functions of
# cases, and facets and components. docs/sdk.md gives the reasons.
growing='spn_(host|rules_api|seat_api|tool_api|plugin|view|answer|verb|action|working|pass|generator|flourish|overlay'
growing+=$(sed -nE '/^#define SPN_\w+ "\w+:\w+"/,/^\} spn_/ s/^typedef struct spn_(\w+) \{.*/|\1/p' \
  "$old"/spinneret/*.h | tr -d '\n')')'

(cd "$old" && printf '#include <%s>\n' spinneret/*.h) >"$work/all.h"
cc -E -P -I "$old" "$work/all.h" >"$work/expanded"
names() { grep -oE "$1" "$work/expanded" | sort -u; }
compile() { cc -std=c11 -w -include "$work/all.h" -I "$@"; }

# abidiff looks at what a library exports, so each type is given a variable.
names '\bspn_\w+;' | sed -E 's/(.*);/\1* one_\1;/' >"$work/types.c"
for side in old new; do
  compile "${headers[$side]}" -g -shared -fPIC "$work/types.c" -o "$work/$side.so"
done
status=0
abidiff --leaf-changes-only --no-show-locs "$work/old.so" "$work/new.so" >"$work/report" || status=$?
((status % 4 == 0)) # The lower bits mean that it could not compare them.
awk -v growing="^'struct $growing' changed:" '
  /^$|summary:/ { next }
  /^[^ ]/ { may_grow = $0 ~ growing; heading = $0 }
  may_grow && /changed:$|^  type size|^  [0-9]+ data member insertions?:$|^    .*, at offset/ &&
    !/^   .*changed:$/ { next }
  { if (heading != "" && heading != $0) print heading; heading = ""; print; faults = 1 }
  END { exit faults }' "$work/report"

# It sees no macro, and no enum that has no name.
{
  echo '#include <stdio.h>'
  echo 'int main(void) {'
  names '\bSPN_\w+' | grep -vx SPN_VIEW_ALL | sed -E 's/.*/printf("& = %lld\\n", (long long)&);/'
  echo '}'
} >"$work/constants.c"
for side in old new; do
  compile "${headers[$side]}" "$work/constants.c" -o "$work/constants"
  "$work/constants" >"$work/$side.txt"
  cc -E -dM -I "${headers[$side]}" "$work/all.h" | grep -E '^#define SPN_\w+ ' >>"$work/$side.txt"
done
while read -r constant; do
  # A list of names may go on.
  [[ $constant == *_NAMES\ * ]] && match=(-F "${constant%\"}") || match=(-xF "$constant")
  grep -q "${match[@]}" "$work/$side.txt" || echo "this no longer holds: $constant"
done <"$work/old.txt" | (! grep .)
