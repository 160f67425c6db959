#!/usr/bin/env bash
# --record and replay --json as a script uses them.
set -euo pipefail
game=$1
work=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server" 2>/dev/null; rm -rf "$work"' EXIT
cd "$work"
trap 'echo "failed at line $LINENO" >&2' ERR

# refuses CODE WORDS ARGUMENT...: the game exits with CODE and one line that holds WORDS.
refuses() {
    local status=0
    "$game" "${@:3}" >out 2>err || status=$?
    [[ $status == "$1" && $(wc -l <err) == 1 ]] && grep -qF -- "$2" err
}

# agrees NAME: NAME.replay has the result that is in NAME.json.
agrees() {
    local result='[.simulated_s, .standings, .track_hash]'
    "$game" replay "$1.replay" --json >again.json
    [[ $(jq -c "$result" again.json) == "$(jq -c "$result" "$1.json")" ]]
}

for mode in time-trial rally; do
    "$game" simulate --mode $mode --seed 7 --bots 1 --laps 1 --record $mode.replay --json >$mode.json
    agrees $mode
    jq -e --argjson bytes "$(wc -c <$mode.replay)" '$bytes <= 20480 * .simulated_s / 60' $mode.json >/dev/null
done

"$game" simulate --laps 99 --bots 2 --json --telemetry stopped.csv --record stopped.replay >stopped.json &
until [[ -s stopped.csv ]]; do sleep 0.05; done
kill -TERM $!
wait $!
agrees stopped

port=$((20000 + RANDOM % 10000))
"$game" server --bind 127.0.0.1 --port $port --seed 7 --bots 1 --seconds 1 --start-with 1 --rounds 1 \
    --record server.replay --json >server.json 2>/dev/null &
server=$!
"$game" join 127.0.0.1:$port --headless --autopilot --record client.replay --json >client.json
wait $server
server=
agrees server
agrees client

head -c 2000 rally.replay >cut.replay
refuses 1 "cut.replay: it is cut off" replay cut.replay
refuses 1 "rally.json: it is not a Nightshift replay" replay rally.json --json
refuses 1 "no/such.replay" simulate --laps 99 --record no/such.replay
refuses 1 "Is a directory" server --bind 127.0.0.1 --port $port --record .
refuses 2 "replay needs a file" replay
if "$game" replay rally.replay --json >/dev/full 2>err; then false; fi
