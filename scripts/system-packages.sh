#!/bin/sh
# Usage: system-packages.sh PYTHON [tests]
# Finds what only root can install, and names it in one line. Root then installs it. Anyone else is
# stopped, unless only the tests need it: outside CI, those tests are skipped.
set -eu
python=$1 wanted=${2:-}

stop() {
    echo "$1" >&2
    exit 1
}

has_chromium() {
    # Ubuntu's chromium-browser is a stub that fails until its snap is installed.
    for name in chromium chromium-browser google-chrome; do
        "$name" --version >/dev/null 2>&1 && return
    done
    return 1
}

"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null ||
    stop "whatsit needs Python 3.11 or later, which $python is not. Name one: make PYTHON=python3.12"

needed="" optional=""
"$python" -c 'import ensurepip' 2>/dev/null ||
    needed=$("$python" -c 'import sys; print(" python%d.%d-venv" % sys.version_info[:2])')
if [ -n "$wanted" ]; then
    if ! has_chromium; then
        grep -qs '^ID=ubuntu' /etc/os-release && optional=" chromium-browser" || optional=" chromium"
    fi
    PATH=$PATH:/usr/sbin command -v pgbouncer >/dev/null || optional="$optional pgbouncer"
    # Playwright's driver links to it.
    [ "$(uname)" != Linux ] || "$python" -c 'import ctypes; ctypes.CDLL("libatomic.so.1")' 2>/dev/null ||
        optional="$optional libatomic1"
fi
packages=$needed$optional
[ -n "$packages" ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    echo "Installing system packages, as root:$packages"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $packages >/dev/null
elif [ -n "$needed${CI:-}" ]; then
    stop "This needs root first: sudo apt-get install$packages"
else
    echo "Some tests will be skipped. They need root first: sudo apt-get install$packages"
fi
