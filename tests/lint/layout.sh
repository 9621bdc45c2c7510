#!/usr/bin/env bash
# The host stays small, and a bundled plugin includes nothing that a stranger's could not.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
status=0

complain() {
  echo "$*" >&2
  status=1
}

lines=$(find host -type f -exec cat {} + | wc -l)
((lines <= 5500)) || complain "host/ has $lines lines, and should have about 5,500 at most"

# The compiler is given no path to either, so the only way there is to spell one out.
while read -r include; do
  complain "$include: a plugin includes only its own headers, plugins/shared, plugin-api/, sdk/ and libraries"
done < <(grep -rnE '^\s*#\s*include\s*["<](/|.*\.\./)' plugins)
while read -r line; do
  complain "$line: a plugin may link libraries, but not the host, a plugin or their headers"
done < <(grep -rnE 'include_directories|spinneret_host|plugin_\w+.*\splugin_' \
  --include=CMakeLists.txt plugins/*/)

# The SDK is installed, and is a promise. Any other shared code belongs in plugins/shared.
for header in sdk/include/spinneret/*.hpp; do
  name=$(basename "$header" .hpp)
  [[ -f plugin-api/spinneret/$name.h ]] || grep -qF "\`$name.hpp\`" docs/*.md ||
    complain "$header is neither a C header's face nor in the docs: move it to plugins/shared"
done
while read -r include; do
  complain "$include: the SDK cannot use plugins/shared, which is not installed"
done < <(grep -rnE '^\s*#\s*include\s*"' sdk/include)
while read -r include; do
  complain "$include: plugins/shared is built on the SDK alone, and holds no library"
done < <(find plugins/shared -type f ! -name '*.hpp')

exit "$status"
