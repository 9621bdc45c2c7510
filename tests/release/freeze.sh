#!/usr/bin/env bash
# freeze.sh BUILD_FOLDER [--again]
# Keeps what this release promises, in a folder named for its version:
#   sdk.tar.xz   its headers, its Lua API, the packs that it has authors copy from, and every name
#                that they may use. sdk.sh holds each later release to these.
#   home/        a player's folders. stored_test.cpp opens them with each later release.
# --again replaces that folder, which is right only until the release is out.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$(readlink -f "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work/user XDG_CONFIG_HOME=$work/user XDG_STATE_HOME=$work/user
unset SPINNERET_HOME

version=$("$build/bin/spinneret" --version | cut -d ' ' -f 2)
[[ ! -e $here/$version || ${2:-} == --again ]] || { echo "$version is frozen already" >&2 && exit 1; }
[[ -x $build/bin/make_home ]] || { echo "build the tests first: ./run test -R release" >&2 && exit 1; }

cmake --install "$build" --prefix "$work" >/dev/null
cd "$work"
mv share/doc/spinneret/examples packs
for language in data lua c cpp; do bin/spinneret new "packs/starter_$language" --lang "$language" >/dev/null; done
rm -f packs/*/{README.md,CMakeLists.txt} # They name this installation.
"$here/names.sh" bin/spinneret >names.txt
bin/spinneret --enable packs content --lua >spinneret.lua

mkdir frozen
tar --create --xz --file frozen/sdk.tar.xz --sort=name --mtime=@0 --owner=0 --group=0 \
  --numeric-owner include packs names.txt spinneret.lua
"$build/bin/make_home" frozen/home
find frozen/home '(' -empty -o -name '*.backup' ')' -delete

rm -rf "${here:?}/$version"
mv frozen "$here/$version"
