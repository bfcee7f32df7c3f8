"""Recall and precision of things, where the truth boxes only some classes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np

from whatsit.domain.annotations import Annotation
from whatsit.domain.frames import Priority
from whatsit.domain.reports import Report
from whatsit.domain.settings import Settings
from whatsit.domain.things import Thing
from whatsit.evaluation.boxed import BoxedImage, BoxedMoment, TrueThing
from whatsit.evaluation.trial import SOURCE, frames_of, run_on, throwaway
from whatsit.language.lexicon import load_lexicon, spelling_key
from whatsit.scene.boxes import overlaps
from whatsit.services.sources import configure
from whatsit.services.things.annotating import set_boxes
from whatsit.storage.deployment import Deployment
from whatsit.storage.views import Row
from whatsit.vision.pipeline import Pipeline, load_pipeline
from whatsit.vision.things.hits import HIT, match_greedily

Verdict = Literal["hit", "wrong", "unjudged"]


class Protocol(NamedTuple):
    is_typed: bool = False  # The set's own names are looked for.
    learnt: int = 0  # So many of its first pictures are imported with their boxes.
    skipped: int = 0  # Those, or so many if that is more, are not scored.


def evaluate_things(
    settings: Settings,
    sets: Iterable[Sequence[BoxedImage]],
    meanings: Sequence[tuple[str, str]],
    protocol: Protocol,
) -> Iterator[tuple[Row, list[Row]]]:
    """Yield each set's scores, and its things with their verdicts."""
    pipeline = load_pipeline(settings)
    for every in sets:
        names = sorted({thing.label for image in every for thing in image.things})
        taught, images = every[: protocol.learnt], every[max(protocol.learnt, protocol.skipped) :]
        with throwaway(settings, things=True) as deployment:
            if taught:
                ids = [each["frame_id"] for each in _run(deployment, pipeline, taught)]
                boxes = [[Annotation(x.label, x.box) for x in each.things] for each in taught]
                by_frame = dict(zip(ids, boxes, strict=True))
                set_boxes(deployment.database, by_frame, dict.fromkeys(ids, names), "import")
            elif protocol.is_typed:
                configure(deployment.database, SOURCE, Report(find=names))
            outcomes = _run(deployment, pipeline, images, first=len(taught))
        judge, judged = Judge(images, meanings, names), []
        for each, outcome in zip(images, outcomes, strict=True):
            found = [Thing(t["label"], t["confidence"], t["box"]) for t in outcome["things"]]
            for thing, verdict in zip(found, judge.verdicts(found, each.things), strict=True):
                judged.append({"image": str(each.image), **vars(thing), "verdict": verdict})
        yield judge.scores(row["verdict"] for row in judged), judged


def _run(
    deployment: Deployment, pipeline: Pipeline, images: Sequence[BoxedImage], first: int = 0
) -> list[Row]:
    paths = [each.image for each in images]
    frames = frames_of(paths, "Finding things", Priority.BACKFILL, first)
    return run_on(deployment, pipeline, frames, paths)


class Judge:
    """`meanings` gives, for a class, the names that it stands for besides its own."""

    def __init__(
        self,
        images: Sequence[BoxedImage | BoxedMoment],
        meanings: Iterable[tuple[str, str]] = (),
        unboxed: Iterable[str] = (),
    ) -> None:
        """`unboxed` has further classes of the set, which these images may lack."""
        self._lexicon = load_lexicon()
        self._true = sum(len(image.things) for image in images)
        classes = {self._key(thing.label) for image in images for thing in image.things}
        classes |= {*map(self._key, unboxed)}
        self._meant = {name: {name} for name in classes}
        for name, meaning in meanings:
            self._meant.get(self._key(name), set()).add(self._key(meaning))

    def verdicts(self, found: Sequence[Thing], truth: Sequence[TrueThing]) -> list[Verdict]:
        """Each thing, the surest first, takes the true box of its class that it overlaps most."""
        table = overlaps(*(np.reshape([t.box for t in each], (-1, 4)) for each in (found, truth)))
        classes = [self.classes_of(thing.label) for thing in found]
        is_named = [[self._key(each.label) in own for each in truth] for own in classes]
        hits, _ = match_greedily(table * np.reshape(is_named, table.shape))
        return [
            "hit" if is_hit else "wrong" if own or (row >= HIT).any() else "unjudged"
            for is_hit, own, row in zip(hits, classes, table, strict=True)
        ]

    def scores(self, verdicts: Iterable[Verdict]) -> dict[str, float]:
        counts = Counter(verdicts)
        return {
            "recall": round(100 * counts["hit"] / self._true, 1),
            "precision": round(100 * counts["hit"] / max(1, counts["hit"] + counts["wrong"]), 1),
            "f1": round(200 * counts["hit"] / (self._true + counts["hit"] + counts["wrong"]), 1),
            "true": self._true,
            **{verdict: counts[verdict] for verdict in ("hit", "wrong", "unjudged")},
        }

    def classes_of(self, label: str) -> set[str]:
        """Return the truth's classes that the label is one of."""
        lineage = {*map(self._key, [label, *self._lexicon.kinds_of(label)])}
        return {name for name, meant in self._meant.items() if meant & lineage}

    def _key(self, name: str) -> str:
        return self._lexicon.names.get(spelling_key(name), spelling_key(name))
