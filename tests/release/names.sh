#!/usr/bin/env bash
# names.sh GAME
# Prints what a pack or a script may refer to, a line each: rows, keys, cases, events and options.
set -euo pipefail
export LC_ALL=C
game=$1

{
  "$game" --enable packs content | awk '{ for (n = 3; n <= NF; n++) print "row " $1 "/" $n }' | tr -d ,
  "$game" --enable packs content --reference | awk -F '`' '
    /^## / { section = substr($0, 4); part = "" }
    /^##/ { former = "" }
    /^### / { print section ": " (part = substr($0, 5)) }
    /^Also spelt `/ { print section ": " (former = $2) }
    /^\| `/ { print section ": " part " " $2; if (former) print section ": " former " " $2 }'
  for command in '' $("$game" --help | sed -nE '/^Subcommands:/I,$ s/^  ([a-z]+) .*/\1/p'); do
    "$game" ${command:+"$command"} --help | sed -nE "s/^ {2,10}(--[a-z-]+).*/option $command \1/p"
  done
} | sort -u
