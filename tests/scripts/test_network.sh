#!/usr/bin/env bash
# A dedicated server and headless clients as real processes, over loopback.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill 2>/dev/null; rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$work"

# fails WORDS ARGUMENT...: the game exits with 1 and says WORDS.
fails() {
    local status=0
    "$game" "${@:2}" 2>err || status=$?
    ((status == 1)) && grep -qF -- "$1" err
}

# serve NAME ARGUMENT...: starts a server on a free port, and sets $server and $port.
serve() {
    for _ in {1..20}; do
        port=$((20000 + RANDOM % 10000))
        : >"$1.log"
        "$game" server --port "$port" --json "${@:2}" >"$1.json" 2>"$1.log" &
        server=$!
        until [[ -s $1.log ]]; do sleep 0.05; done
        grep -q 'already in use' "$1.log" || break
    done
    grep -q listening "$1.log"
}

"$game" track --seed 12 --out custom.json >/dev/null
serve race --bind 127.0.0.1 --track custom.json --password 'two words' --start-with 2 --rounds 1 --bots 1 \
    --seconds 4 --telemetry server.csv
fails "port $port is already in use" server --bind 127.0.0.1 --port "$port"
fails "needs a password" join "127.0.0.1:$port" --headless
fails "wrong password" join "127.0.0.1:$port" --headless --password guess

join=(--headless --autopilot --password 'two words' --json)
"$game" join "localhost:$port" "${join[@]}" --name 'Zoë "%s"' --telemetry one.csv >one.json &
first=$!
"$game" join "127.0.0.1:$port" "${join[@]}" >two.json
wait "$first" "$server"

jq -e --slurp '(map({standings, simulated_s, track_hash}) | unique | length == 1)
    and ([.[1].seat, .[2].seat] | sort == [0, 1]) and .[0].simulated_s == 4
    and (.[1] | .seat as $seat | .standings[] | select(.seat == $seat) | .name == "Zoë \"%s\"")' \
    race.json one.json two.json >/dev/null
[[ $(jq -r .track_hash one.json) == $("$game" track --track custom.json --json | jq -r .hash) ]]
# By the end every car has driven off, on the server and in the client's picture.
for file in server.csv one.csv; do
    awk -F, '$1 == 230 && $6 > 5 { moving++ } END { exit moving != 3 }' "$file"
done

if grep -qs '^0*1 .* lo$' /proc/net/if_inet6; then
    serve idle --bind ::1 --start-with 2
    address="[::1]:$port"
else
    serve idle --bind 127.0.0.1 --start-with 2
    address="127.0.0.1:$port"
fi
fails "the server closed" join "$address" --headless &
waiting=$!
until grep -q joined idle.log; do sleep 0.05; done
kill -TERM "$server"
wait "$server"
wait "$waiting"
jq -e '.standings == []' idle.json >/dev/null
