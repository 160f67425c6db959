#!/usr/bin/env bash
# Plays in the real window, on an X server with no window manager, and reads what happened from --telemetry.
set -euo pipefail
game=$1

if [[ ${2:-} != --inside ]]; then
    if ! command -v xvfb-run >/dev/null || ! command -v xdotool >/dev/null; then
        echo "This test needs xvfb and xdotool."
        exit 77
    fi
    exec xvfb-run --auto-servernum --server-args="-screen 0 640x360x24" bash "$0" "$game" --inside
fi

work=$(mktemp -d)
csv=$work/telemetry.csv
pid=
trap '[[ -z $pid ]] || kill "$pid" 2>/dev/null; rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work SDL_VIDEODRIVER=x11

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# await COMMAND...: until it succeeds.
await() {
    local give_up=$((SECONDS + 120))
    until "$@"; do
        kill -0 "$pid" 2>/dev/null || fail "the game ended before: $*"
        ((SECONDS < give_up)) || fail "never came true: $*"
        sleep 0.05
    done
}

titled() {
    xdotool search --onlyvisible --name "^Nightshift$1\$" >/dev/null 2>&1
}

# player CONDITION: whether any complete row of the player's meets an awk condition. `turn` is the angle,
# positive to the left, between the car's travel in this tick and its first metres.
player() {
    awk -F, 'NR > 1 && NF == 9 && $2 == 0 {
            tick = $1; speed = $6; resets = $8
            if (tick == 0) { x0 = $3; y0 = $4 }
            if (!ax && !ay && ($3 - x0) ^ 2 + ($4 - y0) ^ 2 > 1) { ax = $3 - x0; ay = $4 - y0 }
            turn = speed > 2 ? atan2(ax * ($4 - y) - ay * ($3 - x), ax * ($3 - x) + ay * ($4 - y)) : 0
            x = $3; y = $4
            if ('"$1"') found = 1
        } END { exit !found }' "$csv"
}

last_tick() {
    tail -n 1 "$csv" | cut -d, -f1
}

finish() {
    wait "$pid" || fail "exit code $?"
    pid=
}

"$game" --size 640x360 --telemetry "$csv" &
pid=$!
await titled ""
xdotool key Return Return
await titled " - Racing"
await player "tick >= 15"
player "speed > 0.5" && fail "the car moved by itself"

xdotool keydown Up
await player "speed > 5"
xdotool keydown a
await player "turn > 0.15"
xdotool keyup a keyup Up key r
await player "resets > 0"

xdotool key Escape
await titled " - Paused"
paused_at=$(last_tick)
xdotool key Escape
await player "tick > $paused_at + 10"
xdotool key Escape
await titled " - Paused"
paused_at=$(last_tick)
sleep 0.5 # only a race that runs on behind the menu can fail this
xdotool key Up Return
finish

# The file is flushed every six ticks, so up to five more from before the pause appear at the exit.
(($(last_tick) - paused_at < 6)) || fail "the race ran on while it was paused"
awk -F, 'NR > 1 && (NF != 9 || $1 != int((NR - 2) / 8) || $2 != (NR - 2) % 8) { bad = 1 }
    END { exit bad || (NR - 1) % 8 }' "$csv" || fail "not one row for each of 8 seats in each tick"
[[ -s $work/nightshift/settings.json ]] || fail "no settings were saved"
