"""The parts of the world that differ in their animals, and which of them a place is in."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from whatsit.domain.shipped import TRAP_REGIONS

Region = frozenset[str]  # A place near a border is in several. With none, it may be anywhere.
ANYWHERE = "anywhere"


def read_region(text: str) -> Region:
    """Take names that are separated by commas."""
    names = {"-".join(name.lower().split()) for name in text.split(",")}
    if not names <= {*_table()["boxes"], ANYWHERE}:
        raise ValueError(f"expected {', '.join(_table()['boxes'])} or {ANYWHERE}, not {text!r}")
    return Region() if ANYWHERE in names else Region(names)


def region_at(latitude: float, longitude: float) -> Region:
    return Region(
        name
        for name, boxes in _table()["boxes"].items()
        for south, north, west, east in boxes
        if south <= latitude <= north and west <= longitude <= east
    )


@cache
def region_of_zone(zone: str) -> Region:
    """Return that of the zone's city. An offset, UTC or CET has none."""
    folder = files("tzdata.zoneinfo")
    cities, rules = ((folder / x).read_text("utf-8") for x in ("zone.tab", "tzdata.zi"))
    renamed = re.findall(rf"^L (\S+) {re.escape(zone)}$", rules, re.MULTILINE)
    for name in [zone, *renamed] if "/" in zone else []:
        # ISO 6709: degrees, minutes and perhaps seconds.
        if city := re.search(rf"([+-]\d{{4}})\d*([+-]\d{{5}})\d*\t{re.escape(name)}\s", cities):
            return region_at(*map(_degrees, city.groups()))
    return Region()


@cache
def ranges() -> dict[str, Region]:
    """Return where each animal that the table names lives."""
    homes: dict[str, Region] = {}
    for places, names in _table()["ranges"].items():
        region = Region(_table()["boxes"] if places == "everywhere" else places.split())
        homes |= {name: region.union(homes.get(name, ())) for name in names}
    return homes


def _degrees(text: str) -> float:
    return int(f"{text[0]}1") * (int(text[1:-2]) + int(text[-2:]) / 60)


@cache
def _table() -> dict[str, Any]:
    return tomllib.loads(TRAP_REGIONS.read_text(encoding="utf-8"))
