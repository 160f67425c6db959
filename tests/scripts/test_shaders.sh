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

# variant SHADING CASCADES EFFECTS_ON [FLAG]
variant() {
    printf '#version 330 core\n#define SHADING %s\n#define CASCADES %s\n' "$1" "$2"
    printf "#define %s $3\n" "${effects[@]}"
    [[ -z ${4:-} ]] || echo "#define $4"
}

mapfile -t effects < <(grep -ohE 'WITH_[A-Z_]+' ./* | sort -u)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
for shader in *.vert *.frag; do
    text=$(expand "$shader")
    mapfile -t flags < <(grep -oP '(defined\(|#ifdef )\K\w+' <<<"$text" | sort -u)
    for flag in "" "${flags[@]}"; do
        { variant 0 1 0 "$flag" && echo "$text"; } >"$work/least$flag-$shader"
        { variant 0 1 1 "$flag" && echo "$text"; } >"$work/low$flag-$shader"
        { variant 2 4 1 "$flag" && echo "$text"; } >"$work/most$flag-$shader"
    done
done
glslangValidator "$work"/* >"$work/log" || { grep -B1 -E 'ERROR' "$work/log" && exit 1; }
