#!/usr/bin/env bash
# The worked example in docs/modding.md, and what a modder gets wrong.
set -euo pipefail
game=$1
compile=$game-compile
[[ -x $compile ]] || exit 77
example=$(cd "$(dirname "$0")/../../docs/modding" && pwd)
fixtures=$(cd "$(dirname "$0")/../fixtures" && pwd)
work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill 2>/dev/null; rm -rf "$work"' EXIT
cd "$work"
trap 'echo "failed at line $LINENO" >&2' ERR
export XDG_DATA_HOME=$work/data

# refuses CODE WORDS COMMAND...: it exits with CODE, and its first line holds WORDS.
refuses() {
    local status=0
    "${@:3}" >out 2>err || status=$?
    [[ $status == "$1" ]] && head -n 1 err | grep -qF -- "$2"
}

[[ $(ldd "$game") != *assimp* ]]
"$compile" --name Courtyard "$example/courtyard.obj" clean.nsm | grep -q 'textures: 1, spawn points: 8'
"$game" simulate --mode tag --track clean.nsm --bots 2 --seconds 2 --record match.replay >out
"$game" replay match.replay --json >out
rm -r data/nightshift/models
refuses 1 'the arena "Courtyard": its model is missing' "$game" replay match.replay --json
refuses 1 clean.nsm "$game" simulate --track clean.nsm
head -c 1000 clean.nsm >short.nsm
refuses 1 'short.nsm: it is cut short' "$game" simulate --mode tag --track short.nsm

# As Windows would have saved it.
mkdir -p 'my ł model/Maps'
{ printf '\xef\xbb\xbf'; sed '1d; s/$/\r/' "$example/courtyard.obj"; } >'my ł model/Yard.OBJ'
{ printf '\xef\xbb\xbf'; sed 's/tiles.png/C:\\Users\\me\\maps\\tiles.png/; s/$/\r/' "$example/courtyard.mtl"; } \
    >'my ł model/Courtyard.MTL'
cp "$example/tiles.png" 'my ł model/Maps/TILES.png'
"$compile" --name Courtyard 'my ł model/Yard.OBJ' windows.nsm >out
cmp clean.nsm windows.nsm

cp "$example"/courtyard.obj .
refuses 1 courtyard.mtl "$compile" courtyard.obj clean.nsm
cp "$example"/courtyard.mtl .
refuses 1 'cannot find the texture tiles.png' "$compile" courtyard.obj clean.nsm
echo 'not a picture' >tiles.png
refuses 1 'tiles.png is not a readable' "$compile" courtyard.obj clean.nsm
echo '{"asset": ' >broken.gltf
refuses 1 broken.gltf "$compile" broken.gltf clean.nsm
refuses 1 absent.obj "$compile" absent.obj clean.nsm
refuses 1 'within 1000 m' "$compile" --scale 100 "$example/courtyard.obj" clean.nsm
refuses 2 'one model' "$compile" courtyard.obj
refuses 2 --scale "$compile" --scale big courtyard.obj clean.nsm
refuses 2 --shiny "$compile" --shiny courtyard.obj clean.nsm
refuses 2 .nsm "$compile" courtyard.obj courtyard.mtl
cmp clean.nsm windows.nsm

# A TGA of two pixels, plain and as a run; then each without its last byte.
for picture in '\2\0\0\0\0\0\0\0\0\0\2\0\1\0\40\10abcdefgh' '\12\0\0\0\0\0\0\0\0\0\2\0\1\0\40\10\201abcd'; do
    printf '\0\0%b' "${picture//\\/\\0}" >tiles.png
    "$compile" courtyard.obj tga.nsm >out
    truncate -s -1 tiles.png
    refuses 1 'tiles.png is not a readable' "$compile" courtyard.obj tga.nsm
done

# deck FILTER: compiles the sample glTF, as jq changes it.
deck() {
    jq "$1" "$fixtures/deck.gltf" >deck.gltf
    "$compile" deck.gltf deck.nsm
}
deck . >out
mv deck.nsm plain.nsm
jq -r '.buffers[0].uri | split(",")[1]' deck.gltf | base64 -d >'my deck.bin'
for same in '.buffers[0].uri = "my%20deck.bin"' '.nodes[2].name = "Spawn points"' \
    '.nodes += [{name: "Lamp"}] | .nodes[3].children = [5]' \
    '.nodes += [{name: "Spawn group", children: [4]}] | .nodes[2].children = [3, 5]' \
    '.materials[1].pbrMetallicRoughness.baseColorFactor = [1, 1, 1, 0.5]'; do
    deck "$same" >out
    cmp plain.nsm deck.nsm
done
deck '.materials[1] += {alphaMode: "BLEND", pbrMetallicRoughness: {baseColorFactor: [1, 1, 1, 0.5]}}' >out
cmp -s plain.nsm deck.nsm && false
crowd='.nodes += [range(62) | {name: "Spawn"}] | .nodes[2] += {name: "Spawn points", children: [range(3; 67)]}'
deck "$crowd" | grep -q 'spawn points: 64'
refuses 1 'limit of 64' deck "$crowd"' | .nodes[1].name = "Spawn"'
refuses 1 gone.bin deck '.buffers[0].uri = "gone.bin"'
refuses 1 no/such.nsm "$compile" "$fixtures/deck.gltf" no/such.nsm

# Two players who lack the arena are sent it, and agree with the server.
for _ in {1..20}; do
    port=$((20000 + RANDOM % 10000))
    : >server.log
    "$game" server --bind 127.0.0.1 --port "$port" --mode tag --track clean.nsm --seconds 0.5 --start-with 2 \
        --rounds 1 --json >server.json 2>server.log &
    server=$!
    until [[ -s server.log ]]; do sleep 0.05; done
    grep -q 'already in use' server.log || break
done
join=("$game" join "127.0.0.1:$port" --headless --autopilot --json)
XDG_DATA_HOME=$work/one "${join[@]}" >one.json &
first=$!
XDG_DATA_HOME=$work/two "${join[@]}" >two.json
wait "$first"
wait "$server"
cmp clean.nsm one/nightshift/models/cache/*.nsm
cmp clean.nsm two/nightshift/models/cache/*.nsm
jq -e --slurp '(map({standings, track_hash}) | unique | length == 1) and ([.[1].seat, .[2].seat] | sort == [0, 1])' \
    server.json one.json two.json >out
