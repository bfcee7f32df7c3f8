"""A reader for WordNet 3.0's database files (Debian's `wordnet-base`)."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PARTS = ("noun", "verb", "adj", "adv")
# Numbers of the lexicographer files, from lexnames(5WN).
ANIMAL, ARTIFACT, FOOD, OBJECT, PERSON, PLANT = 5, 6, 13, 17, 18, 20


@dataclass(frozen=True)
class Synset:
    """One sense of a noun. Other synsets are named by their offsets."""

    field: int
    lemmas: list[str]
    parents: list[int]
    children: list[int]
    usages: list[int]  # Such as "slang" or "ethnic slur".
    is_instance: bool
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.synsets = dict(map(_parse_synset, self._lines("data.noun")))
        # For each part of speech, each lemma's senses, the most common first.
        self.senses = {
            part: dict(map(_parse_index, self._lines(f"index.{part}"))) for part in PARTS
        }
        self.irregular = {
            part: {form: base for form, base, *_ in map(str.split, self._lines(f"{part}.exc"))}
            for part in PARTS
        }
        # How often each lemma was seen as each part of speech in WordNet's tagged text.
        self.uses: dict[str, Counter[str]] = defaultdict(Counter)
        for key, _, count in map(str.split, self._lines("cntlist.rev")):
            lemma, _, sense = key.partition("%")
            self.uses[lemma.replace("_", " ")][(*PARTS, "adj")[int(sense[0]) - 1]] += int(count)

    def descendants(self, offset: int) -> set[int]:
        """Return the synset and all that are kinds of it."""
        return {offset}.union(*map(self.descendants, self.synsets[offset].children))

    def ancestors(self, offset: int) -> Iterator[int]:
        """Yield the synsets that this one is a kind of, the nearest first."""
        level = self.synsets[offset].parents
        while level:
            yield from level
            level = [parent for above in level for parent in self.synsets[above].parents]

    def _lines(self, name: str) -> list[str]:
        lines = (self._folder / name).read_text(encoding="ascii").splitlines()
        return [line for line in lines if not line.startswith(" ")]  # The licence is indented.


def _parse_synset(line: str) -> tuple[int, Synset]:
    data, _, gloss = line.partition(" | ")
    offset, field, _, lemma_count, *rest = data.split()
    end = 2 * int(lemma_count, 16)
    pointers = defaultdict(list)
    for symbol, target in zip(rest[end + 1 :: 4], rest[end + 2 :: 4], strict=True):
        pointers[symbol].append(int(target))
    return int(offset), Synset(
        field=int(field),
        lemmas=[lemma.replace("_", " ") for lemma in rest[:end:2]],
        parents=pointers["@"],
        children=pointers["~"],
        usages=pointers[";u"],
        is_instance="@i" in pointers,
        gloss=gloss.strip(),
    )


def _parse_index(line: str) -> tuple[str, list[int]]:
    lemma, _, sense_count, *rest = line.split()
    return lemma.replace("_", " "), [int(offset) for offset in rest[-int(sense_count) :]]
