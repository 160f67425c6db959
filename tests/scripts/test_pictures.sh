#!/usr/bin/env bash
# The commands that draw, with no display.
set -euo pipefail
game=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_RUNTIME_DIR
export XDG_CONFIG_HOME=$work
small=(--seed 1 --size 160x90 --preset low)

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# refuses WORD COMMAND...: with exit code 1 and one line that has the word in it.
refuses() {
    local word=$1 code=0
    shift
    "$@" 2>said || code=$?
    [[ $code == 1 && $(wc -l <said) == 1 ]] || fail "$* gave $code: $(cat said)"
    grep -q "$word" said || fail "$* said: $(cat said)"
}

refuses display "$game"
refuses "OpenGL 3.3" env SDL_VIDEODRIVER=offscreen MESA_GL_VERSION_OVERRIDE=3.0 "$game"

"$game" screenshot "${small[@]}" --at 2 --out first.png
[[ ! -e nightshift ]] || fail "screenshot touched the player's files"
mkdir nightshift
echo '{"version": 1, "camera": "bonnet", "bots": 1}' >nightshift/settings.json
"$game" screenshot "${small[@]}" --at 2 --out second.png
cmp first.png second.png

"$game" bench "${small[@]}" --frames 2 --json | jq -e '.renderer != "" and .first_frame_s > 0 and .frame_ms.median > 0
    and .frame_ms.p99 >= .frame_ms.median and (.passes_ms | add) > 0 and .draw_calls > 0 and .triangles > 0
    and .lights >= 200 and .peak_rss_mib > 0'

export SDL_VIDEODRIVER=offscreen
"$game" play "${small[@]}" --autopilot --seconds 0.2 --json | jq -e '.simulated_s == 0.2 and (.standings | length) == 2'

"$game" play "${small[@]}" --telemetry stopped.csv &
pid=$!
until [[ -s stopped.csv && $(wc -l <stopped.csv) -gt 2 ]]; do
    kill -0 "$pid"
    sleep 0.05
done
kill -TERM "$pid"
wait "$pid" || fail "SIGTERM gave exit code $?"
awk -F, 'NF != 9 { bad = 1 } END { exit bad || NR % 2 == 0 }' stopped.csv || fail "the telemetry was cut short"
