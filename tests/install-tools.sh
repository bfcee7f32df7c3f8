#!/bin/sh
# Installs whichever servers and tools the tests cannot find: from conda-forge into .tools if a
# conda client is present, which needs no root, and otherwise from Debian's packages. Chromium
# always comes from Debian.
set -eu
PATH="$PWD/.tools/bin:$PWD/.tools/sbin:$PATH"

from_debian() {
    [ "$(id -u)" = 0 ] && sudo="" || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

command -v chromium >/dev/null || from_debian chromium

missing=""
command -v initdb >/dev/null || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1 ||
    missing="$missing postgresql"
command -v redis-server >/dev/null || missing="$missing redis-server"
command -v mosquitto >/dev/null || [ -x /usr/sbin/mosquitto ] || missing="$missing mosquitto"
command -v mediamtx >/dev/null || missing="$missing mediamtx"
command -v rabbitmq-server >/dev/null || [ -x /usr/sbin/rabbitmq-server ] ||
    missing="$missing rabbitmq-server"
command -v weed >/dev/null || missing="$missing seaweedfs"
command -v docker-compose >/dev/null || docker compose version >/dev/null 2>&1 ||
    missing="$missing docker-compose"
[ -n "$missing" ] || exit 0

if conda=$(command -v micromamba || command -v mamba || command -v conda); then
    [ -d .tools ] && verb=install || verb=create
    "$conda" $verb --yes --quiet --prefix "$PWD/.tools" --override-channels -c conda-forge $missing
elif command -v mediamtx >/dev/null && command -v weed >/dev/null &&  # Debian lacks these two.
    command -v apt-get >/dev/null; then
    from_debian $missing
else
    echo "Install$missing, or micromamba, and run this again." >&2
    exit 1
fi
