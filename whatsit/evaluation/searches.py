"""Searches whose answers are known, from the references of captioned pictures."""

import random
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from string import ascii_lowercase
from typing import NamedTuple

from whatsit.domain.frames import Frame, Priority
from whatsit.domain.settings import Settings
from whatsit.evaluation.trial import run_on, throwaway
from whatsit.ingest.captions.captioned import Captioned
from whatsit.language.lexicon import Familiarity, lineage, load_lexicon
from whatsit.language.mentions import find_mentions
from whatsit.language.phrases import JOINING_WORDS, endings, parse
from whatsit.services.models import Models
from whatsit.storage.deployment import Deployment
from whatsit.vision.captioning.vocabulary import split_words
from whatsit.vision.things.kinds import is_a_thing

PER_SOURCE = 12  # Pictures. Each source is searched alone too, as a small collection.


class Search(NamedTuple):
    text: str
    source: str | None
    frame_ids: set[int]  # Those that show it. None does if it is absent.

    @property
    def is_held_out(self) -> bool:
        """Half of all texts are never fitted on."""
        return bool(zlib.crc32(self.text.encode()) % 2)


@contextmanager
def stored(
    settings: Settings, images: Sequence[Captioned]
) -> Iterator[tuple[Deployment, Models, list[Search]]]:
    sources = [str(n // PER_SOURCE) for n in range(len(images))]
    frames = (
        Frame(x, y.read(), priority=Priority.BACKFILL) for x, y in zip(sources, images, strict=True)
    )
    with throwaway(settings, things=True) as deployment:
        models = Models(deployment)
        ids = [outcome["frame_id"] for outcome in run_on(deployment, models.pipeline, frames)]
        yield deployment, models, [*_searches(dict(zip(ids, images, strict=True)), sources)]


def _searches(images: dict[int, Captioned], sources: list[str]) -> Iterator[Search]:
    """A text is absent if it has a name that no reference has, under any kind."""
    chance, shown = random.Random(0), {i: _shown_by(each) for i, each in images.items()}
    known = load_lexicon().familiarity
    everyday = [x for x in known if known[x] > Familiarity.OBSCURE and is_a_thing(x)]
    all_texts = sorted(set().union(*shown.values()))
    for source in (None, *dict.fromkeys(sources)):
        own = [i for i, theirs in zip(images, sources, strict=True) if source in (None, theirs)]
        names = {x for i in own for caption in images[i].captions for x in _names_in(caption)}
        kinds = {kind for name in names for kind in lineage(name)}
        present = sorted(set().union(*(shown[i] for i in own)))
        noise = ["".join(chance.choices(ascii_lowercase, k=6)) for _ in own[::PER_SOURCE]]
        others = [
            *chance.sample(all_texts, min(len(present), len(all_texts))),
            *chance.sample(everyday, len(present)),
        ]
        absent = [x for x in others if any(_is_absent(name, names, kinds) for name in _names_in(x))]
        yield from (Search(x, source, {i for i in own if x in shown[i]}) for x in present)
        yield from (Search(x, source, set()) for x in [*absent[: len(present)], *noise])


def _is_absent(name: str, names: set[str], kinds: set[str]) -> bool:
    """Where a reference says "dog", a beagle may be there. Clothes often go unsaid."""
    return name not in kinds and not {*names, "clothing"} & {*lineage(name)} and is_a_thing(name)


def _shown_by(image: Captioned) -> set[str]:
    """Return the names that most references have, and the start of the first."""
    counts = Counter(name for caption in image.captions for name in _names_in(caption))
    words = split_words(image.captions[0])
    start = words[words[0] in JOINING_WORDS : endings(parse(words))[:2][-1]]
    return {" ".join(start), *(x for x, n in counts.items() if 2 * n > len(image.captions))} - {""}


def _names_in(text: str) -> set[str]:
    return {mention.name for mention in find_mentions(split_words(text), load_lexicon())}
