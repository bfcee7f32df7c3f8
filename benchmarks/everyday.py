"""What captions invent, and what search matches: `python benchmarks/everyday.py FOLDER ABSENT`.

FOLDER is as for `whatsit eval things`, with every thing of its classes boxed. ABSENT is a text file
with a query to a line, each for something that none of the pictures holds.

CHAIR (Rohrbach et al., 2018) is the share of a set's classes, among those that captions mention,
that are not in the picture. Here the lexicon stands in for its list of synonyms.
"""

from collections.abc import Iterator, Set
from pathlib import Path
from statistics import mean

import typer

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Priority
from whatsit.domain.settings import load_settings
from whatsit.evaluation.boxed import read_boxed
from whatsit.evaluation.trial import run_on, throwaway
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.language.mentions import find_mentions
from whatsit.services.models import Models
from whatsit.vision.captioning.vocabulary import split_words
from whatsit.vision.things.kinds import name_of_class

SHORTENED = "table", "phone", "ball"  # As people say "dining table", and the like.
SOURCES = 8  # Each is searched alone too, as a small collection.


def mentioned(caption: str, classes: Set[str]) -> Iterator[set[str]]:
    """Yield the classes that each mention may mean."""
    for name, _, _, is_plural in find_mentions(split_words(caption), load_lexicon()):
        short = {each for each in classes if name in SHORTENED and each.endswith(name)}
        if (meant := set(lineage(name)) & classes or short) and (is_plural or name != "orange"):
            yield meant


def main(folder: Path, absent: Path) -> None:
    images, settings = read_boxed(folder), load_settings()
    truths = [{name_of_class(thing.label) for thing in each.things} for each in images]
    classes = set().union(*truths)
    frames = (
        Frame(str(n % SOURCES), each.image.read_bytes(), priority=Priority.BACKFILL)
        for n, each in enumerate(images)
    )
    with throwaway(settings, things=True) as deployment:
        models = Models(deployment)
        outcomes = run_on(deployment, models.pipeline, frames)
        invented = [
            meant.isdisjoint(true)
            for outcome, true in zip(outcomes, truths, strict=True)
            for meant in mentioned(outcome["caption"] or "", classes)
        ]
        print(f"Invented: {sum(invented)} of {len(invented)} mentions, {mean(invented):.1%}")

        def matches(text: str, source: str | None = None) -> bool:
            return models.frames.search(text, Filters(source), 1)[0]["match"]

        print(f"Present classes that match: {mean(map(matches, classes)):.0%}")
        wrong = [*filter(matches, queries := absent.read_text().splitlines())]
        print(f"Absent things that match nothing: {1 - len(wrong) / len(queries):.0%}, not {wrong}")
        there = set().union(*truths[::SOURCES])
        found, kept_out = (mean(matches(x, "0") for x in own) for own in (there, classes - there))
        print(f"In the first source: present {found:.0%}, absent with no match {1 - kept_out:.0%}")


if __name__ == "__main__":
    typer.run(main)
