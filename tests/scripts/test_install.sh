#!/usr/bin/env bash
# What `cmake --install` puts on a desktop.
set -euo pipefail
game=$1
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR

cmake --install "$(dirname "$game")" --prefix "$prefix" >/dev/null
cd "$prefix"
bin/nightshift track --seed 1 --json | jq -e '.length_m > 1000' >/dev/null

entry=share/applications/nightshift.desktop
[[ -z $(desktop-file-validate "$entry" | grep -v hint: || true) ]]
[[ -x bin/$(sed -n 's/^Exec=//p' "$entry") ]]
[[ -s share/icons/hicolor/256x256/apps/$(sed -n 's/^Icon=//p' "$entry").png ]]

groff -man -ww -Tascii -P-cbou -rLL=200n share/man/man6/nightshift.6 >page 2>warnings
[[ ! -s warnings ]]
for verb in $(bin/nightshift --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'); do
    grep -q "^   nightshift $verb " page
    for flag in $(bin/nightshift "$verb" --help | grep -o '^  --[a-z-]*'); do
        grep -q -- "^ *$flag" page
    done
done
