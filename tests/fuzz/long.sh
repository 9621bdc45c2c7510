#!/usr/bin/env bash
# long.sh FOLDER SECONDS TARGET   Fuzzes one target of the build in FOLDER, and says how it went.
# Its corpus, its log and any input that finds a fault are kept in FOLDER/fuzz.
set -euo pipefail
work=$1/fuzz
target=$3
mkdir -p "$work/$target"
TIMEFORMAT='%U %S'
verdict="found nothing"
{ time "$1/bin/fuzzer" --target="$target" --seeds=1000 -max_total_time="$2" \
  -artifact_prefix="$work/$target-" "$work/$target" &>"$work/$target.log"; } 2>"$work/$target.time" ||
  verdict="FAILED: see $work/$target.log"
printf '%-9s %8d inputs in %4.0f s of processor time; %s\n' "$target" \
  "$(awk '/number_of_executed_units/ { print $2 }' "$work/$target.log")" \
  "$(awk 'END { print $1 + $2 }' "$work/$target.time")" "$verdict"
[[ $verdict != FAILED* ]]
