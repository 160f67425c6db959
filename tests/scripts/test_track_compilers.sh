#!/usr/bin/env bash
# A seed gives the same level under gcc and clang, at -O0 and -O2, and the same as in the built game.
set -euo pipefail
game=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

seeds=(0 7 4294967295)
sources=(
    "$root"/tests/level/print_hashes.c
    "$root"/src/core/{arena,error,hash,maths,random,text}.c
    "$root"/src/level/{banded,barriers,earthworks,erosion,landform,level,nav,noise,props}.c
    "$root"/src/level/{racing_line,road,terrain,track}.c
    "$root"/src/level/circuit/*.c
)

for seed in "${seeds[@]}"; do
    "$game" track --seed "$seed" --json | jq -r .hash
done >"$scratch/expected"

echo '#include <cglm/struct/quat.h>' >"$scratch/common.h"
for compiler in gcc clang; do
    for optimisation in -O0 -O2; do
        compile=("$compiler" -std=c17 -ffp-contract=off "$optimisation" -I "$root/src")
        # Reading cglm once, not for each file, saves most of the time.
        "${compile[@]}" -x c-header "$scratch/common.h" -o "$scratch/common.h.gch"
        "${compile[@]}" -include "$scratch/common.h" "${sources[@]}" -lm -o "$scratch/hashes"
        "$scratch/hashes" "${seeds[@]}" | diff --label game --label "$compiler $optimisation" -u "$scratch/expected" -
    done
done
