#!/usr/bin/env bash
# outside.sh BUILD_FOLDER
# Installs the game, moves it, and then does what an author would with only what was installed.
set -euo pipefail
work=$(mktemp -d)
trap 'chmod -R u+w "$work"; rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/first" >/dev/null
prefix="$work/moved here"
mv "$work/first" "$prefix"
chmod -R a-w "$prefix"
manual=$prefix/share/doc/spinneret
cd "$work"
export PATH="$prefix/bin:$PATH" XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config XDG_STATE_HOME=$work/state
export CMAKE_GENERATOR=Ninja {C,CXX}FLAGS='-Wall -Wextra -Werror -Wno-missing-field-initializers'

# prove FOLDER   Builds it if it has code, and checks it, which plays its scenarios.
prove() {
  echo "$1:"
  if [[ -f $1/CMakeLists.txt ]]; then
    cmake -S "$1" -B "$1/build" --log-level=WARNING >/dev/null
    cmake --build "$1/build"
  elif [[ -f $1/Cargo.toml ]]; then
    PATH=/usr/bin:$PATH cargo build --release --offline --quiet --manifest-path "$1/Cargo.toml"
  fi
  spinneret check "$1"
}

echo "every header together:"
(cd "$prefix/include" && printf '#include <%s>\n' spinneret/*.h) | cc -std=c11 -Wpedantic -Werror -fsyntax-only -I "$prefix/include" -xc -
(cd "$prefix/include" && printf '#include <%s>\n' spinneret/*.hpp) | c++ -std=c++20 -fsyntax-only -I "$prefix/include" -xc++ -

for language in data lua c cpp; do
  spinneret new "in $language" --lang "$language" >/dev/null
  prove "in $language"
  spinneret pack add --yes "in $language"
done

echo "with a compiler and pkg-config alone:"
spinneret new bare --lang c >/dev/null
rm bare/CMakeLists.txt
PKG_CONFIG_PATH=$prefix/share/pkgconfig pkg-config --cflags --libs spinneret | xargs cc bare/plugin.c -o bare/bare.so
prove bare

for example in "$manual"/examples/*/; do
  cp -r --no-preserve=mode "$example" .
  prove "$(basename "$example")"
done

python3 pipe/lookahead.py | grep 'turn 10: at'
printf '  i' | spinneret --pack teletype --name Ada --seed 1 | grep -c ration

# A listing is a fence whose first line names its file, as in ```json thicket/wand.json. The one
# for plugin.cpp takes the place of that file's last line.
spinneret new thicket --lang cpp >/dev/null
sed -i '$d' thicket/plugin.cpp
awk '/^```/ { file = $2; next } file && file !~ /(lua|pack.json)$/ { print >>file }' "$manual/tutorial.md"
prove thicket
