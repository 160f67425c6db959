#!/usr/bin/env bash
# The `track` command: its report, each kind of file that it writes, and its refusals.
set -euo pipefail
game=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$scratch"

"$game" track --seed 5 --json --out 'ł 日本.json' --out centre.CSV --out map.png --racing-line line.csv >report
jq -e '(.hash | test("^[0-9a-f]{16}$")) and .theme == "night" and .build_ms > 0' report >/dev/null
[[ $("$game" track --track 'ł 日本.json' --json | jq .hash) == "$(jq .hash report)" ]]

[[ $(head -n 1 centre.CSV) == '# x_m,y_m,w_tr_right_m,w_tr_left_m,z_m' ]]
[[ $(head -n 1 line.csv) == '# x_m,y_m' ]]
[[ $(head -c 4 map.png | tail -c 3) == PNG ]]

# Each line closes, in steps of at most 5 m that never repeat a point, and is about as long as reported.
for file in centre.CSV line.csv; do
    jq -e -R -s --argjson length "$(jq .length_m report)" '
        [split("\n")[1:-1][] | split(",") | map(tonumber)] as $points
        | [range($points | length) | hypot($points[.][0] - $points[. - 1][0]; $points[.][1] - $points[. - 1][1])]
        | min > 0.5 and max < 5 and (add / $length - 1 | fabs) < 0.04' "$file" >/dev/null
done

# refused STATUS WORDS ARGUMENT...
refused() {
    local status=0
    "$game" track "${@:3}" >output 2>message || status=$?
    [[ $status == "$1" && ! -s output && $(wc -l <message) == 1 ]] && grep -qF -- "$2" message
}
head -c 500 'ł 日本.json' >cut.json
refused 1 cut.json --track cut.json
refused 1 missing.json --track missing.json
refused 1 no/folder.csv --seed 5 --out no/folder.csv
refused 2 map.gif --seed 5 --out map.gif
