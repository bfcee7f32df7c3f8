#!/bin/sh
# Usage: pins.sh PYTHON DATE
# Writes constraints.txt with the newest versions that were out when DATE began, in UTC.
set -eu
python=$1 date=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$python" -m venv "$work"
"$work/bin/pip" install --quiet uv

resolve() {
    "$work/bin/uv" pip compile --quiet pyproject.toml --all-extras --only-binary :all: \
        --exclude-newer "${date}T00:00:00Z" --no-annotate "$@"
}

# With the fewest forks, later Pythons get the versions that are tested on 3.11.
resolve --universal --python-version 3.11 --fork-strategy fewest --group pins \
    --custom-compile-command "make pins DATE=$date" --output-file "$work/constraints.txt"

# A universal resolution does not check that each platform has a wheel.
export MACOSX_DEPLOYMENT_TARGET=14.0
for platform in x86_64-manylinux_2_28 aarch64-manylinux_2_28 aarch64-apple-darwin; do
    for version in 3.11 3.12 3.13 3.14; do
        resolve --python-platform $platform --python-version $version \
            --constraints "$work/constraints.txt" >/dev/null
    done
done
# faiss-gpu's CUDA 12 libraries must be those of torch's cu126 build, which is not resolved here.
grep -v '^nvidia-.*-cu12==' "$work/constraints.txt" >constraints.txt
