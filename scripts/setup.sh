# shellcheck shell=bash
# Sourced from the checkout's root. `set_up run` or `set_up dev` installs whatever is missing.

# PyAudio is compiled here, and on arm64 so are some of llama.cpp's kernels.
RUN_PACKAGES=(alsa-utils ca-certificates gcc git libc6-dev libgomp1 portaudio19-dev python3-dev python3-venv tzdata wordnet-base)
[ "$(uname -m)" != aarch64 ] || RUN_PACKAGES+=(g++)
# shellcheck disable=SC2034  # for systemd/install
SERVICE_PACKAGES=(curl dbus device-tree-compiler polkitd sudo)
# Only Raspberry Pi OS's own gpiozero and lgpio work on every board and kernel.
PI_PACKAGES=(python3-gpiozero python3-lgpio)

check_machine() {
    if [ "$(getconf LONG_BIT)" != 64 ]; then
        echo "Hearth needs a 64-bit system. Flash the 64-bit Raspberry Pi OS." >&2
        exit 1
    fi
}

check_python() {
    if ! python3 -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 13))'; then
        echo "Hearth needs Python 3.11 to 3.13, but python3 is $(python3 -V)." >&2
        exit 1
    fi
}

# Debian has no lgpio, even on a Pi. And this file is there while an image is built on a PC.
has_pi_packages() {
    [ -e /etc/rpi-issue ]
}

install_packages() {
    local package missing=() as_root=()
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so have the equivalents of these installed: $*" >&2
        return
    fi
    for package in "$@"; do
        dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing Debian packages: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -q --no-install-recommends "${missing[@]}"
}

install_python_packages() {
    local lock="requirements/$1.txt" stamp=".venv/installed-$1" wanted options=() left_out='^$'
    wanted=$({ pwd; cat "$lock" pyproject.toml; } | sha256sum)
    [ -x .venv/bin/python ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return
    check_python
    if has_pi_packages; then
        options=(--system-site-packages)
        left_out='^gpiozero=='
    fi
    echo "Installing Python packages in .venv"
    python3 -m venv "${options[@]}" .venv
    grep -v "$left_out" "$lock" >.venv/requirements.txt
    .venv/bin/python -m pip install --no-deps -r .venv/requirements.txt
    .venv/bin/python -m pip install --quiet --no-deps --editable .
    build_kernels .venv
    echo "$wanted" >"$stamp"
}

build_kernels() {
    scripts/build-kernels "$1/bin/python" ||
        echo "Without those kernels the language model works, but is slower on a Pi 5." >&2
}

set_up() {
    local packages=("${RUN_PACKAGES[@]}")
    check_machine
    if has_pi_packages; then
        packages+=("${PI_PACKAGES[@]}")
    fi
    if [ "$1" = dev ]; then
        packages+=(chromium icecast2 device-tree-compiler iproute2 libasound2-dev libasound2-plugins pulseaudio pulseaudio-utils shellcheck strace systemd)
    fi
    install_packages "${packages[@]}"
    install_python_packages "$1"
}
