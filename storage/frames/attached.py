"""Counting all that a deletion would take with it."""

from collections.abc import Collection, Sequence
from functools import partial

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.storage.attributes.examples import cut_from, taken_within
from whatsit.storage.attributes.tables import question_examples, stored_texts
from whatsit.storage.events.orphans import orphans_within
from whatsit.storage.events.outbox import latest_event
from whatsit.storage.events.tables import events
from whatsit.storage.frames.sealed_sightings import inside_period
from whatsit.storage.frames.selection import seen_within
from whatsit.storage.tables import (
    annotated_frames,
    frames,
    images,
    lesson_origins,
    lessons,
    removed_things,
    results,
    stored_sightings,
    stored_things,
)
from whatsit.storage.tracks.shapes import passed_within
from whatsit.storage.tracks.tables import passages, stored_tracks
from whatsit.storage.views import Clause, count_rows, on_frames


def _is_among(other: sa.FromClause, which: Sequence[Clause]) -> Clause:
    """Whether a row of `other`, an alias of the frames, is one of those chosen."""
    return sa.exists().where(frames.c.id == other.c.id, *which).correlate(other)


def tracks_within(db: sa.Connection, which: Sequence[Clause]) -> list[int]:
    """Return the tracks that begin and end at these frames, and span no other."""
    track, other = stored_tracks.c, frames.alias()
    is_its = frames.c.source == track.source
    spanned = other.c.seen_at.between(track.first_seen, track.last_seen)
    query = sa.select(track.id).where(
        track.first_seen.in_(sa.select(frames.c.seen_at).where(*which)),
        sa.exists().where(is_its, frames.c.seen_at == track.last_seen, *which),
        ~sa.exists().where(other.c.source == track.source, spanned, ~_is_among(other, which)),
    )
    return list(db.scalars(query))


def count_attached(
    db: sa.Connection, filters: Filters, ids: Collection[int], track_ids: Collection[int]
) -> dict[str, int]:
    """`track_ids` are those within `ids`. With no ids, what outlived expired frames counts too."""
    count = partial(count_rows, db)
    which, other = seen_within(filters, ids), frames.alias()
    theirs = sa.select(frames.c.id).where(*which)
    pictures: sa.Select[str] | sa.CompoundSelect[str] = sa.select(frames.c.image).where(*which)
    if not ids:
        taught_from = sa.select(lesson_origins.c.image).where(*on_frames(filters, lesson_origins))
        pictures = sa.union_all(pictures, taught_from)
    is_shared = sa.exists().where(other.c.image == images.c.digest, ~_is_among(other, which))
    is_example = cut_from(pictures) | (sa.false() if ids else taken_within(filters))
    things = theirs.join(stored_things)
    counts = {
        "images": count(sa.select(images).where(images.c.digest.in_(pictures), ~is_shared)),
        "things": count(things),
        "corrections": count(theirs.join(results).where(results.c.corrected_id.is_not(None)))
        + count(things.where(stored_things.c.is_verified))
        + count(theirs.join(removed_things).where(removed_things.c.is_rejected))
        + count(theirs.join(annotated_frames).where(annotated_frames.c.complete_for.is_not(None))),
        "lessons": count(sa.select(lessons.c.id).where(lessons.c.image.in_(pictures))),
        "examples": count(sa.select(question_examples.c.id).where(is_example)),
        "texts": count(theirs.join(stored_texts)),
    }
    emitted = count(sa.select(events.c.id).where(events.c.frame_id.in_(theirs)))
    if ids:
        tracks = len(track_ids)
        passed = sa.select(passages.c.id).where(passages.c.frame_id.in_(theirs))
    else:
        counts["sightings"] = count(sa.select(stored_sightings.c.id).where(*inside_period(filters)))
        tracks = count(sa.select(stored_tracks.c.id).where(*inside_period(filters, stored_tracks)))
        passed = passed_within(filters)
        emitted += sum(1 for _ in orphans_within(db, filters, 0, latest_event(db)))
    return counts | {"tracks": tracks, "passages": count(passed), "events": emitted}
