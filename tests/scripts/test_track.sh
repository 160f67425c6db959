#!/usr/bin/env bash
# The `track` command: its report, each kind of file that it writes, and its refusals.
set -euo pipefail
game=$1
fixtures=$(realpath "$(dirname "$0")/../fixtures")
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

# A real circuit's formats, under any name.
cp "$fixtures/circuit.geojson" 'ł 日本.GeoJSON'
"$game" track --track 'ł 日本.GeoJSON' --json | jq -e '.name == "Łąka Ring" and (.length_m / 2230 - 1 | fabs) < 0.01' >/dev/null
"$game" simulate --track "$fixtures/centre-line.csv" --laps 1 --bots 3 --json |
    jq -e '.standings | all(.finished and .resets == 0)' >/dev/null
printf 'x,y\n0,0\n1,NaN\n' >nan.csv
refused 1 'nan.csv: line 3' --track nan.csv
awk -F, 'NR > 1 { printf "%.2f,%.2f\n", $1 + 500000, $2 + 5000000 }' "$fixtures/centre-line.csv" >grid.csv
"$game" track --track grid.csv >/dev/null 2>message
grep -qF 'x = 500000, y = 5000000 is now the origin' message

# A decimal-comma locale changes no byte, read or written.
write_all() {
    "$game" track --track "$fixtures/centre-line.csv" --out "$1.json" --out "$1.csv" --json | jq 'del(.build_ms)' >"$1"
    "$game" track --track "$1.json" --racing-line "$1.line.csv" >/dev/null
    cat "$1.json" "$1.csv" "$1.line.csv" >>"$1"
}
if localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8" 2>/dev/null; then
    export LOCPATH=$scratch
    [[ $(LC_ALL=de_DE.UTF-8 locale decimal_point) == , ]]
else
    echo "de_DE cannot be built here (it needs the locales package), so only its name is tried"
fi 2>/dev/null
LC_ALL=C write_all plain
{ LC_ALL=de_DE.UTF-8 write_all german; } 2>/dev/null
cmp plain german
