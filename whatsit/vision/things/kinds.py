"""Which names can be those of a thing."""

from functools import lru_cache

from whatsit.domain.things import DetectionScores
from whatsit.language.lexicon import lineage, load_lexicon, spelling_key
from whatsit.language.people import PERSON

UNNAMED = "object"  # For a stored thing whose name has left the corpus.
# These compete for a box, so that a patch of ground is not forced to be an object, but never win.
NO_THINGS = frozenset({
    "activity", "body part", "ceiling", "celestial body", "crowd", "floor", "group of people",
    "material", "natural phenomenon", "pattern", "place", "roof", "symbol", "vehicle part", "wall",
})  # fmt: skip
# Detectors' classes that the lexicon would misread.
SENSES = {
    "diningtable": "dining table",
    "mouse": "computer mouse",
    "pottedplant": "potted plant",
    "tvmonitor": "television",
}


def name_of_class(detectors_class: str) -> str:
    key = spelling_key(detectors_class.replace("_", " ")) or UNNAMED
    return SENSES.get(key) or load_lexicon().names.get(key, key)


def likeliest_class(scores: DetectionScores) -> str:
    return max(scores.classes, key=scores.classes.__getitem__, default=UNNAMED)


@lru_cache(2**16)
def is_a_thing(name: str) -> bool:
    return NO_THINGS.isdisjoint(lineage(name))


@lru_cache(2**16)
def is_a_person(name: str) -> bool:
    return PERSON in lineage(name) and is_a_thing(name)


def is_worth_reporting(name: str) -> bool:
    """For a box that no detector drew.

    A shirt is part of a person, but a safety vest is a thing. A broadest kind says too little, and
    "person" is one: the detector finds people, and anything near one looks a little like one.
    """
    is_plain_clothing = "clothing" in lineage(name) and not name.startswith("safety ")
    is_vague = len(lineage(name)) == 1 and name in load_lexicon().familiarity
    return not (is_plain_clothing or is_vague)
