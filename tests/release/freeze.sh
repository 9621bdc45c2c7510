#!/usr/bin/env bash
# freeze.sh BUILD_FOLDER
# Keeps this release's SDK as <version>/sdk.tar.xz: its headers, the packs that it has authors copy
# from, and every name that they may use. sdk.sh holds each later release to it.
set -euo pipefail
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work XDG_STATE_HOME=$work

cmake --install "$1" --prefix "$work" >/dev/null
cd "$work"
version=$(bin/spinneret --version | cut -d ' ' -f 2)
[[ ! -e $here/$version/sdk.tar.xz ]] || { echo "$version is frozen already" >&2 && exit 1; }

mv share/doc/spinneret/examples packs
for language in data c cpp; do bin/spinneret new "packs/starter_$language" --lang "$language" >/dev/null; done
rm -f packs/*/{README.md,CMakeLists.txt} # They name this installation.
"$here/names.sh" bin/spinneret >names.txt

mkdir -p "$here/$version"
tar --create --xz --file "$here/$version/sdk.tar.xz" --sort=name --mtime=@0 --owner=0 --group=0 \
  --numeric-owner include packs names.txt
