#!/usr/bin/env bash
# Every shader is strict GLSL 330, in its least and its fullest variants. Mesa forgives what others do not.
set -euo pipefail
command -v glslangValidator >/dev/null || exit 77
cd "$(dirname "$0")/../../shaders"

declare -A included
# Does what src/render/program.c does with #include.
expand() {
    [[ -z ${included[$1]:-} ]] || return 0
    included[$1]=1
    local line
    while IFS= read -r line; do
        if [[ $line =~ ^#include\ \"(.*)\" ]]; then
            expand "${BASH_REMATCH[1]}"
        else
            printf '%s\n' "$line"
        fi
    done <"$1"
}

# variant SHADING CASCADES EFFECTS_ON FORWARD RELAY [FLAG]
variant() {
    printf '#version 330 core\n#define VERTEX_STAGE %s\n' "$([[ $shader == *.vert ]] && echo 1 || echo 0)"
    printf '#define %s %s\n' SHADING "$1" CASCADES "$2" FORWARD "$4" RELAY "$5"
    printf "#define %s $3\n" "${effects[@]}"
    [[ -z ${6:-} ]] || echo "#define $6"
    echo "$text"
}

mapfile -t effects < <(grep -ohE 'WITH_[A-Z_]+' ./* | sort -u)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
for shader in *.vert *.frag; do
    text=$(expand "$shader")
    mapfile -t flags < <(grep -oP '(defined\(|#ifdef )\K\w+' <<<"$text" | sort -u)
    for flag in "" "${flags[@]}"; do
        # A material that works out its own colour is always lit at each pixel.
        if [[ $flag == VERTEX_LIT ]] && grep -q write_surface "$shader"; then continue; fi
        variant 0 1 0 0 0 "$flag" >"$work/least$flag-$shader"
        variant 2 4 1 0 1 "$flag" >"$work/most$flag-$shader"
        variant 0 1 1 1 0 "$flag" >"$work/forward$flag-$shader"
        variant 0 1 1 1 1 "$flag" >"$work/relayed$flag-$shader"
    done
done
glslangValidator "$work"/* >"$work/log" || { grep -B1 -E 'ERROR' "$work/log" && exit 1; }
