#!/usr/bin/env bash
# Frequency tag as a script uses it.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
trap 'echo "failed at line $LINENO" >&2' ERR

"$game" simulate --mode tag --seed 5 --bots 4 --seconds 60 --teams --record tag.replay --telemetry tag.csv \
    --json >tag.json
jq -e '.simulated_s == 60 and all(.standings[]; .finished and .car == "pod" and .hits <= .shots)
    and ([.standings[].team] | sort == [1, 1, 2, 2]) and ([.standings[].team_score] | . == (sort | reverse))
    and (.standings | group_by(.team) | all(.[0].team_score == (map(.score) | add))) and .standings[0].score > 0' \
    tag.json >/dev/null
[[ $("$game" replay tag.replay --json | jq -c .standings) == "$(jq -c .standings tag.json)" ]]
(($(wc -c <tag.replay) <= 20480 * 4))
[[ $(wc -l <tag.csv) == $((1 + 3601 * 4)) ]]

"$game" simulate --mode tag --seed 5 --frequencies 0 --score-limit 5 --json |
    jq -e '.simulated_s < 180 and .standings[0].score == 5' >/dev/null
# The first bot has just been tagged. A black picture would pack into a few hundred bytes.
"$game" screenshot --mode tag --seed 1 --at 20 --size 160x90 --preset low --no-hud --out tag.png
(($(wc -c <tag.png) > 10000))

status=0
"$game" simulate --car pod 2>err || status=$?
[[ $status == 2 ]]
grep -qF "the pod cannot enter race" err
