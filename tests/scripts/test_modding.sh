#!/usr/bin/env bash
# The worked example in docs/modding.md, and what a modder gets wrong.
set -euo pipefail
game=$1
compile=$game-compile
[[ -x $compile ]] || exit 77
example=$(cd "$(dirname "$0")/../../docs/modding" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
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
