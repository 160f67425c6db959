#!/usr/bin/env bash
# The taxi modes as a script uses them.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
trap 'echo "failed at line $LINENO" >&2' ERR

# refuses CODE WORDS ARGUMENT...: the game exits with CODE and one line that holds WORDS.
refuses() {
    local status=0
    "$game" "${@:3}" >out 2>err || status=$?
    [[ $status == "$1" && $(wc -l <err) == 1 ]] && grep -qF -- "$2" err
}

for cabs in 1 8; do
    "$game" simulate --mode taxi --seed 5 --bots $cabs --seconds 60 --record shift.replay --telemetry shift.csv \
        --json >shift.json
    jq -e '.simulated_s == 60 and all(.standings[]; .finished and .time_s == 60) and .standings[0].fares > 0
        and ([.standings[].score] | . == (sort | reverse))' shift.json >/dev/null
    [[ $("$game" replay shift.replay --json | jq -c .standings) == "$(jq -c .standings shift.json)" ]]
    (($(wc -c <shift.replay) <= 20480 * cabs))
    [[ $(wc -l <shift.csv) == $((1 + 3601 * cabs)) ]]
done

"$game" track --seed 5 --out circuit.json >/dev/null
"$game" track --seed 5 --mode taxi --out city.json >/dev/null
refuses 1 "circuit.json: Hover taxi is played in a city" simulate --mode taxi --track circuit.json
refuses 2 "needs --seconds" simulate --mode free-roam
refuses 2 "try --car cab" simulate --mode taxi --car vixen
"$game" simulate --mode free-roam --track city.json --seconds 1.5 --json | jq -e '.simulated_s == 1.5' >/dev/null
# A race walls an open city's loop off.
[[ $("$game" simulate --track city.json --seconds 1 --json | jq .track_hash) == \
    "$("$game" track --seed 5 --mode street-race --json | jq .hash)" ]]
