#!/usr/bin/env bash
# A LAN party of two real windows, each on an X server of its own, in a network namespace that nothing leaves.
set -euo pipefail
game=$1
screen=(xvfb-run --auto-servernum --server-args="-screen 0 320x180x24")

case ${2:-} in
"")
    if ! command -v xvfb-run >/dev/null || ! command -v xdotool >/dev/null; then
        echo "Skipped: this test needs xvfb and xdotool."
        exit 77
    fi
    if ! unshare --net ip link add probe type veth 2>/dev/null; then
        echo "Skipped: making network namespaces needs root."
        exit 77
    fi
    exec unshare --net "${screen[@]}" bash "$0" "$game" first-screen
    ;;
first-screen) exec "${screen[@]}" bash "$0" "$game" both-screens "$DISPLAY" "$XAUTHORITY" ;;
esac

ip link set lo up
ip link add lan type veth peer name wall
ip address add 10.77.0.1/24 dev lan
ip link set lan up
ip link set wall up

work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill 2>/dev/null; rm -rf "$work"' EXIT
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
cd "$work"
host=(env DISPLAY="$3" XAUTHORITY="$4" USER=Hanna XDG_CONFIG_HOME="$work/host" XDG_DATA_HOME="$work/host")
guest=(env USER=Gus XDG_CONFIG_HOME="$work/guest" XDG_DATA_HOME="$work/guest")

fail() {
    echo "FAILED: $*" >&2
    cat ./*.log >&2
    exit 1
}

# await COMMAND...: until it succeeds.
await() {
    local give_up=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < give_up)) || fail "never came true: $*"
        sleep 0.05
    done
}

# shows WHO SUBTITLE
shows() {
    local -n on=$1
    "${on[@]}" xdotool search --onlyvisible --name "^Nightshift${2:+ - $2}\$" >/dev/null 2>&1
}

# Enter does nothing until the game is listed.
guest_picks_the_game() {
    ! shows guest Join || { "${guest[@]}" xdotool key Return && false; }
}

# Each window has seen the guest's car, in seat 1, get going.
guest_moves() {
    awk -F, '$2 == 1 && NF == 9 && $6 > 5 { found = 1 } END { exit !found }' "$1"
}

"${host[@]}" "$game" --size 320x180 --preset low --telemetry host.csv 2>host.log &
host_pid=$!
"${guest[@]}" "$game" --size 320x180 --preset low --telemetry guest.csv --json >guest.json 2>guest.log &
guest_pid=$!
await shows host ""
await shows guest ""

"${host[@]}" xdotool key Up Up Up Right Return
await shows host Lobby
"${guest[@]}" xdotool key Up Up Up Right Right Return
await shows guest Join
await guest_picks_the_game
await shows guest Lobby

"${host[@]}" xdotool key Return
await shows host Racing
await shows guest Racing
"${guest[@]}" xdotool keydown Up
await guest_moves guest.csv
await guest_moves host.csv
"${guest[@]}" xdotool keyup Up

"${host[@]}" xdotool key Escape Up Return
await shows host ""
await shows guest ""
grep -q "the host left the game" guest.log || fail "the guest was not told why"

kill "$host_pid" "$guest_pid"
wait "$host_pid" || fail "the host's exit code was $?"
wait "$guest_pid" || fail "the guest's exit code was $?"
jq -e '.seat == 1 and (.standings | length == 8 and (map(.name) | index("Hanna") and index("Gus")))' guest.json \
    >/dev/null || fail "the guest's report is wrong: $(cat guest.json)"

"$game" server --password right --seconds 0.5 --rounds 1 --bots 0 >/dev/null 2>server.log &
await grep -qs listening server.log
join=("${guest[@]}" "$game" join 127.0.0.1 --size 320x180 --preset low --autopilot --json)
"${join[@]}" --password wrong 2>refused.log && fail "a wrong password was taken"
[[ $? == 1 && $(grep -c "wrong password" refused.log) == 1 ]] || fail "not one line for a failure to connect"
"${join[@]}" --password right --name Robo --car bison 2>joined.log |
    jq -e '.seat == 0 and .standings[0].name == "Robo" and .standings[0].car == "bison"' >/dev/null ||
    fail "a scripted join did not race"
