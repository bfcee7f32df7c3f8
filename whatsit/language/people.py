"""Which words for a person a picture can bear out. The list is model-written."""

from functools import lru_cache

from whatsit.language.lexicon import lineage, load_lexicon

PERSON = "person"
# Gear or action shows these, and their narrower names. Any other word guesses at an age, a sex,
# or a trade that only the setting suggests.
EVIDENT = frozenset({
    "angler", "astronaut", "athlete", "beekeeper", "camera operator", "construction worker",
    "crossing guard", "crowd", "cyclist", "dog walker", "driver", "firefighter",
    "forklift operator", "group of people", "hiker", "horse rider", "motorcyclist", "pedestrian",
    "performer", "photographer", "police officer", "public speaker", "referee", "road worker",
    "scooter rider", "scuba diver", "skydiver", "soldier", "surgeon", "welder",
})  # fmt: skip
WORN = frozenset({"accessory", "clothing", "face mask", "helmet", "respirator", "safety goggles"})


def is_worn(name: str) -> bool:
    return not WORN.isdisjoint(lineage(name))


@lru_cache(2**16)
def without_guess(name: str) -> str:
    """Return "person" for "girl" or "bartender". A word that a user's caption brought is kept."""
    kinds = lineage(name)
    is_guess = PERSON in kinds and EVIDENT.isdisjoint(kinds) and name in load_lexicon().familiarity
    return PERSON if is_guess else name
