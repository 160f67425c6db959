#!/usr/bin/env bash
# The simulate command as a script uses it: outputs, exit codes and signals.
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
    [[ $status == "$1" && $(wc -l <err) == 1 && ! -s out ]] && grep -qF -- "$2" err
}

"$game" simulate --seed 7 --bots 3 --laps 1 --json --telemetry race.csv >first.json
"$game" simulate --seed 7 --bots 3 --laps 1 --json >second.json
cmp first.json second.json
jq -e '(.standings | length == 3 and all(.finished and .laps == 1 and .score > 0) and (map(.time_s) | . == sort))
    and .simulated_s >= .standings[2].time_s and (.state_hash | length == 16)' first.json >/dev/null
[[ $(head -n 1 race.csv) == tick,seat,x_m,y_m,z_m,speed_mps,lap,resets,clock_s ]]
[[ $(sed -n 2p race.csv) == 0,0,* ]]
(($(wc -l <race.csv) == 1 + 3 * $(jq '.simulated_s * 60 + 1 | round' first.json)))

"$game" simulate --seconds 2.5 --json | jq -e '.simulated_s == 2.5 and (.standings | any(.finished) | not)' >/dev/null

"$game" simulate --laps 99 --json --telemetry stopped.csv >stopped.json &
until [[ -s stopped.csv ]]; do sleep 0.05; done
kill -TERM $!
wait $!
jq -e '.standings[0].finished == false' stopped.json >/dev/null
awk -F, 'NF != 9 { exit 1 }' stopped.csv

refuses 2 "--laps takes a whole number from 1 to 99" simulate --laps 0
refuses 1 "missing.json: No such file" simulate --track missing.json
refuses 1 "no/such.csv" simulate --telemetry no/such.csv
"$game" --version | grep -q '^nightshift [0-9]'
"$game" simulate --help | grep -q -- --skill
