"""Installs the programs that the tests cannot find, from conda-forge. This needs no root."""

import asyncio
import re
import shutil
import subprocess
from datetime import UTC, datetime

from tests.support.servers import ROOT, SEARCH_PATH, TOOLS

# Each package, and a program that shows that it is there.
PACKAGES = {
    "curl": "curl",
    "docker-compose": "docker-compose",
    "git": "git",
    "mediamtx": "mediamtx",
    "mosquitto": "mosquitto",
    "postgresql": "initdb",
    "rabbitmq-server": "rabbitmq-server",
    "redis-server": "redis-server",
    "seaweedfs": "weed",
}


def locate(name):
    found = shutil.which(name, path=SEARCH_PATH)
    if not found and name == "docker-compose" and (docker := locate("docker")):
        has_plugin = not subprocess.run(
            [docker, "compose", "version"], capture_output=True
        ).returncode
        return docker if has_plugin else None
    return found


def pinned_at():
    """conda-forge's versions differ between platforms, so they are pinned by the pins' date."""
    date = re.search(r"DATE=(\S+)", (ROOT / "constraints.txt").read_text())[1]
    return datetime.fromisoformat(date).replace(tzinfo=UTC)


async def install(packages):
    import rattler

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(
        ["conda-forge"], packages, virtual_packages=machine, exclude_newer=pinned_at()
    )
    await rattler.install(records, TOOLS, show_progress=False, execute_link_scripts=False)


def main():
    found = {package: locate(name) for package, name in PACKAGES.items()}
    if missing := [package for package, path in found.items() if not path]:
        print(f"Installing into {TOOLS}: {' '.join(missing)}", flush=True)
        # Whatever is not asked for again is removed from the folder.
        kept = [package for package, path in found.items() if path and path.startswith(f"{TOOLS}/")]
        asyncio.run(install(missing + kept))


if __name__ == "__main__":
    main()
