# shellcheck shell=bash
# Sourced by the other tools: the package lists, and how a build folder is made.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # each tool picks the lists that it needs
{
    game_packages=(build-essential cmake ninja-build pkg-config python3-glad fonts-inter
        libsdl2-dev libcglm-dev libbullet-dev libstb-dev libcjson-dev libsodium-dev libassimp-dev
        libgl1 libegl1 libgl1-mesa-dri)
    test_packages=(libcmocka-dev clang jq xvfb xauth xdotool iproute2 glslang-tools desktop-file-utils groff-base)
    fuzz_packages=(libcmocka-dev clang libclang-rt-dev procps)
    # Debian 12 has clang-tidy-22 in bookworm-security, which an ordinary installation lists.
    lint_packages=(libcmocka-dev git clang-format clang-tidy-22 shellcheck)
    package_packages=(dpkg-dev xz-utils libdbus-1-dev libudev-dev libibus-1.0-dev)
    check_package_packages=(jq xvfb xauth xz-utils)
    figures_packages=(jq xvfb xauth time)
}

# install_packages NAME...: installs those that are missing, and says which first.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "Not a Debian system, so nothing is installed. The build needs the likes of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# configure NAME [CMAKE OPTION]...: prepares build/NAME. Standard output is left to the game.
configure() {
    cmake -S "$root" -B "$root/build/$1" -G Ninja --log-level=WARNING "${@:2}" >/dev/null
}

# build NAME [TARGET]
build() {
    cmake --build "$root/build/$1" --target "${2:-all}" >&2
}
