# shellcheck shell=bash
# What the other scripts share. They source this file.

set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Installs those of the named packages that are missing. Fails sooner than remove one that is in their way.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu: install the equivalents of $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2 </dev/null
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends --no-remove "${missing[@]}" >&2 </dev/null
}

# Installs what packages.txt lists for the named purposes.
install_for() {
    local purpose names packages=()
    while read -r purpose names; do
        if [[ " $* " == *" $purpose "* ]]; then
            read -r -a names <<<"$names"
            packages+=("${names[@]}")
        fi
    done <"$root/scripts/packages.txt"
    install_packages "${packages[@]}"
}

# Installs Node.js, and the tools that check and test the browser player.
install_web_tools() {
    command -v npm >/dev/null || install_packages nodejs npm
    [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] \
        || (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2 </dev/null)
}

# build TARGET [CMAKE_OPTION...]: brings a target of the optimized build up to date.
build() {
    cmake -S "$root" --preset default --log-level=WARNING "${@:2}" >/dev/null
    cmake --build "$root/build" --target "$1" --parallel "$(nproc)" >&2 </dev/null
}
