#!/usr/bin/env bash
# A seed gives the same level under gcc and clang, unoptimised, as in the built game.
set -euo pipefail
game=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One of each theme.
seeds=(0 1 6 4294967295)

# Follows the includes, taking the source beside each header as well.
files=("$root/tests/level/print_hashes.c")
sources=()
for ((i = 0; i < ${#files[@]}; i++)); do
    [[ ${files[i]} == *.c ]] && sources+=("${files[i]}")
    while read -r name; do
        for file in "$root/src/$name".{h,c}; do
            if [[ -f $file && " ${files[*]} " != *" $file "* ]]; then
                files+=("$file")
            fi
        done
    done < <(sed -n 's/^#include "\(.*\)\.h"$/\1/p' "${files[i]}")
done

for seed in "${seeds[@]}"; do
    "$game" track --seed "$seed" --json | jq -r .hash
    "$game" track --mode street-race --seed "$seed" --json | jq -r .hash
    "$game" track --mode tag --seed "$seed" --json | jq -r .hash
done >"$scratch/expected"

echo '#include <cglm/struct/quat.h>' >"$scratch/common.h"
read -ra flags < <(pkg-config --cflags libcjson libsodium stb)
read -ra libraries < <(pkg-config --libs libcjson libsodium stb)
# The game was built by gcc at -O2, and the pinned hashes are checked at -O1.
for compiler in gcc clang; do
    compile=("$compiler" -std=c17 -ffp-contract=off -O0 -D_GNU_SOURCE -I "$root/src" "${flags[@]}")
    # Reading cglm once, not for each file, saves most of the time.
    "${compile[@]}" -x c-header "$scratch/common.h" -o "$scratch/common.h.gch"
    "${compile[@]}" -include "$scratch/common.h" "${sources[@]}" "$(dirname "$game")/libembedded_data.a" \
        "${libraries[@]}" -lm -o "$scratch/hashes"
    "$scratch/hashes" "${seeds[@]}" | diff --label game --label "$compiler" -u "$scratch/expected" -
done
