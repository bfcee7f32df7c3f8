"""Keeping trap pictures' labels true to their clues. The caller holds the memory's lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import sqlalchemy as sa

from whatsit.domain.frames import EMPTY
from whatsit.domain.things import DetectionScores, Thing
from whatsit.domain.traps import ANIMAL, CATEGORIES, Prediction, TrapScores
from whatsit.language.taxa import load_taxa, trap_kinds
from whatsit.scene.encounters import Picture, classify_sequence
from whatsit.services.sightings import regroup
from whatsit.services.things.also import draw_also
from whatsit.storage.corpus.segments import current_encoder
from whatsit.storage.frames.sources import read_source
from whatsit.storage.labels.concepts import Concept, ensure_concepts, find_concepts, read_kinds
from whatsit.storage.things.writing import NewThing, settle_things
from whatsit.storage.traps import clues as rows
from whatsit.storage.traps.clues import Judged
from whatsit.storage.traps.taxa import add_shipped_names

CONTEXT = 256  # Pictures on either side that are read.
REACH = 128  # Of those, so many may get a new verdict.
MIN_NEW_CONFIDENCE = 0.05  # A smaller change is not written.
SURE_ANIMAL = 0.95  # In a picture of people, a less sure one is no thing.


def add_clues(
    db: sa.Connection, found: Mapping[int, TrapScores], sources: Mapping[int, str], encoder: str
) -> None:
    """Store those of finished frames, and judge them with their neighbours."""
    if found:
        rows.write_clues(db, found, encoder)
    for source in sorted({sources[frame_id] for frame_id in found}):
        rejudge(db, source, [frame_id for frame_id in found if sources[frame_id] == source])


def rejudge(
    db: sa.Connection, source: str, ids: Collection[int], *, only_news: bool = False
) -> list[int]:
    """Write the verdicts of these pictures, and the new ones of those near them.

    With `only_news`, write just those of these pictures that are new. Return the pictures whose
    labels changed.
    """
    if not (about := read_source(db, source)):
        return []
    changed, encoder = [], current_encoder(db)
    verified = rows.verified_looks(db, source, encoder)
    categories = stored_categories(db, {each.label for each in verified})
    verified = [each for each in verified if categories[each.label] == ANIMAL]
    for own in _runs(sorted(ids)):
        pictures = rows.judged_around(db, source, own[0], own[-1], CONTEXT)
        shown = [
            Picture(x.id, x.at, x.surprise, x.clues, x.embedded_by == encoder) for x in pictures
        ]
        verdicts = classify_sequence(shown, about.gap_s, verified) if shown else []
        due = _due(pictures, verdicts, {*own}, only_news)
        changed += _write(db, [(pictures[row], verdicts[row]) for row in due])
    return changed


def _runs(ids: Sequence[int]) -> Iterator[list[int]]:
    """Split where ids lie so far apart that much of the source's history may be between them."""
    run: list[int] = []
    for frame_id in ids:
        if run and frame_id - run[-1] > 4 * CONTEXT:
            yield run
            run = []
        run.append(frame_id)
    yield from filter(None, [run])


def _due(
    pictures: Sequence[Judged], verdicts: Sequence[Prediction], own: set[int], only_news: bool
) -> list[int]:
    """An encounter is written whole, so that its pictures agree."""
    reach, forced = (0, set()) if only_news else (REACH, own)
    places = [row for row, each in enumerate(pictures) if each.id in own]
    near = range(max(places[0] - reach, 0), places[-1] + reach + 1) if places else range(0)
    encounters = {each.encounter for each in verdicts[near.start : near.stop]} - {0}
    return [
        row
        for row, (picture, verdict) in enumerate(zip(pictures, verdicts, strict=True))
        if picture.id in forced
        or ((row in near or verdict.encounter in encounters) and _is_news(picture, verdict))
    ]


def _is_news(picture: Judged, verdict: Prediction) -> bool:
    is_surer = abs((picture.confidence or 0) - verdict.confidence) > MIN_NEW_CONFIDENCE
    return picture.label != verdict.label or is_surer


def _write(db: sa.Connection, due: Sequence[tuple[Judged, Prediction]]) -> list[int]:
    if not due:
        return []
    labels = {label for _, v in due for label in (v.label, *(name for name, _ in v.runners_up))}
    rows.write_verdicts(db, {x.id: verdict for x, verdict in due}, trap_concepts(db, labels))
    by_encoder = defaultdict(list)
    categories = stored_categories(db, {x.corrected for x, _ in due if x.corrected})
    for picture, verdict in due:
        if picture.has_things:
            by_encoder[picture.embedded_by].append((picture, verdict))
    for encoder, theirs in by_encoder.items():
        things = [thing for each in theirs for thing in _things_of(*each, categories)]
        settle_things(db, [x.id for x, _ in theirs], things, encoder, trap_kinds)
    regroup(db, changed=[x.id for x, verdict in due if _is_news(x, verdict)])
    draw_also(db, [x.id for x, _ in due])
    return [x.id for x, verdict in due if x.label != verdict.label and not x.corrected]


def _things_of(
    picture: Judged, verdict: Prediction, categories: Mapping[str, str]
) -> Iterator[NewThing]:
    """Where the detector drew no box round the subject, the first mark stands for it."""
    label, clues = picture.corrected or verdict.label, picture.clues
    if (category := categories[label] if picture.corrected else verdict.category) == EMPTY:
        return
    has_own = any(mark.category == category for mark in clues.marks)
    for row, (mark, vector) in enumerate(zip(clues.marks, clues.vectors, strict=True)):
        is_subject = mark.category == category or (row == 0 and not has_own)
        if is_subject:
            thing = Thing(label, 1.0 if picture.corrected else verdict.confidence, mark.box)
        elif mark.category != ANIMAL or (mark.presence > SURE_ANIMAL and not picture.corrected):
            thing = Thing(mark.category, mark.presence, mark.box)
        else:
            continue
        clue = DetectionScores(clues.odds, {mark.category: mark.presence}, True, mark.side)
        is_confirmed = is_subject and picture.corrected is not None
        yield NewThing(picture.id, thing, mark.category, None, vector, clue, is_confirmed)


def category_of(label: str) -> str:
    return next((each for each in CATEGORIES if each in (label, *trap_kinds(label))), EMPTY)


def stored_categories(db: sa.Connection, labels: Collection[str]) -> dict[str, str]:
    """As the view `trap_pictures` has them. A user's own word may have been given to a person."""
    known = find_concepts(db, labels) if labels else {}
    return {
        label: min(read_kinds(db, [each.id, each.shown_id]) & {*CATEGORIES, EMPTY}, default=ANIMAL)
        for label, each in known.items()
    }


def trap_concepts(db: sa.Connection, labels: set[str]) -> dict[str, Concept]:
    known = ensure_concepts(db, labels, trap_kinds)
    note_scientific_names(db, {each.label for each in known.values()})
    return known


def note_scientific_names(db: sa.Connection, labels: Iterable[str]) -> None:
    add_shipped_names(db, {label: load_taxa().scientific_name(label) for label in labels})
