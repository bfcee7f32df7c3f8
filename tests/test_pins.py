"""constraints.txt, which `make pins` writes."""

import re
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.install_tools import pinned_at
from tests.support.servers import ROOT

TEXT = (ROOT / "constraints.txt").read_text()
PINS = [Requirement(line) for line in TEXT.splitlines() if not line.startswith("#")]


def test_the_pins_are_exact_and_dated_and_name_no_host():
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) for pin in PINS)
    assert "/" not in TEXT
    assert f"make pins DATE={pinned_at():%F}" in TEXT


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_each_requirement_has_one_pin_within_its_range(python, system):
    machine = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": system,
    }

    def that_apply(requirements):
        return [each for each in requirements if not each.marker or each.marker.evaluate(machine)]

    config = tomllib.loads((ROOT / "pyproject.toml").read_text())
    lists = [
        config["build-system"]["requires"],
        config["project"]["dependencies"],
        *config["project"]["optional-dependencies"].values(),
        config["dependency-groups"]["pins"],
    ]
    pins = that_apply(PINS)
    for wanted in that_apply(Requirement(line) for lines in lists for line in lines):
        name = canonicalize_name(wanted.name)
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == name]
        assert [version in wanted.specifier for version in versions] == [True], (
            f"{wanted} is pinned to {versions}; run `make pins`"
        )
