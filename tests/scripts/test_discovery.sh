#!/usr/bin/env bash
# Discovery between two network namespaces that share three networks: two with IPv4 and one with IPv6 alone.
set -euo pipefail
game=$1

if [[ ${2:-} != inside ]]; then
    if ! unshare --net ip link add probe type veth 2>/dev/null; then
        echo "Skipped: making network namespaces needs root."
        exit 77
    fi
    exec unshare --net bash "$0" "$game" inside
fi

work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill 2>/dev/null; rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO" >&2' ERR
cd "$work"

unshare --net sleep 120 &
far=$!
until [[ $(readlink "/proc/$far/ns/net") != "$(readlink /proc/self/ns/net)" ]]; do sleep 0.02; done
there=(nsenter --net --target "$far")
for network in 1 2 3; do
    ip link add "near$network" type veth peer name "far$network" netns "$far"
    ip link set "near$network" up
    "${there[@]}" ip link set "far$network" up
done
for network in 1 2; do
    ip address add "10.77.$network.1/24" dev "near$network"
    "${there[@]}" ip address add "10.77.$network.2/24" dev "far$network"
done
"${there[@]}" ip address add 10.77.2.3/24 dev far2

"${there[@]}" "$game" server --name Attic --seconds 0.1 2>attic.log >/dev/null &
"${there[@]}" "$game" server --name Cellar --port 5000 --password x 2>cellar.log &
until grep -qs listening attic.log && grep -qs listening cellar.log; do sleep 0.05; done

"$game" servers --json >found.json
jq -e '.servers | sort_by(.name) | map(.name) == ["Attic", "Cellar"] and map(.password) == [false, true]
    and (.[0].address | test("^10.77.[12].2:47800$")) and (.[1].address | endswith(":5000"))' found.json >/dev/null
# The server answers this one from its other address.
"$game" join 10.77.2.3 --headless --json | jq -e '.seat == 0' >/dev/null

if [[ -n $(ip -6 address show dev near3) ]]; then
    ip link delete near1
    ip link delete near2
    "$game" servers --json >found.json
    address=$(jq -r '.servers[] | select(.name == "Cellar") | .address' found.json)
    [[ $address == \[fe80::*%near3\]:5000 ]]
    "$game" join "$address" --headless 2>err && false
    grep -q 'needs a password' err
fi
