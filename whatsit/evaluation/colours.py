"""Lists of things with their main colours.

A line has a picture's path, a thing, and its colour. The thing is its number from 0 in the
`truth.jsonl` above the picture's folder, or else the label of what fills the picture.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from whatsit.domain.frames import WHOLE, Box
from whatsit.evaluation.boxed import read_boxed


class Coloured(NamedTuple):
    image: Path
    label: str
    box: Box
    colour: str


def read_coloured(listing: Path, data: Path) -> list[Coloured]:
    """The paths start at `data`."""
    truth_of = cache(lambda folder: {each.image: each.things for each in read_boxed(folder)})
    found = []
    for name, which, colour in map(str.split, listing.read_text().splitlines()):
        image = data / name
        thing = truth_of(image.parents[1])[image][int(which)] if which.isdecimal() else None
        label, box = (thing.label, thing.box) if thing else (which, WHOLE)
        found.append(Coloured(image, label, box, colour))
    return found
