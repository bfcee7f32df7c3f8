"""What the page shows: sightings, labels, and one frame in full."""

from collections.abc import Collection, Sequence
from datetime import datetime, tzinfo

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.scene.sightings import Place
from whatsit.storage.frames.removal import best_frames, latest_id
from whatsit.storage.labels.lessons import IS_IN_USE
from whatsit.storage.plots import Plot, plot
from whatsit.storage.tables import (
    appends,
    batches,
    captions,
    concepts,
    edits,
    frames,
    lessons,
    prototypes,
    results,
    source_states,
    totals,
)
from whatsit.storage.things.browse import labels_of_things, things_by_label
from whatsit.storage.things.queries import whole_things_in
from whatsit.storage.things.vocabularies import all_names
from whatsit.storage.totals import SIGHTING_SHARDS
from whatsit.storage.views import (
    MAX_COUNTED,
    Row,
    count_up_to,
    frame_labels,
    label_kinds,
    latest_before,
    observations,
    on_period,
    on_sightings,
    rows_of,
    sightings,
)

COVER_AMONG = 30  # A sighting is shown by the surest of its first so many frames.
_OF_TIME = observations.c["time_origin", "time_suspect", "utc_offset_s"]
_OF_COVER = [*observations.c["frame_id", "confidence", "caption"], *_OF_TIME]
_shown = concepts.alias()
_SEEN = (
    sa.select(_shown.c.name, sa.func.sum(totals.c.amount))
    .join_from(concepts, totals, totals.c.part == sa.cast(concepts.c.id, sa.Text))
    .join(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
    .where(totals.c.name.in_(SIGHTING_SHARDS))
    .group_by(_shown.c.name)
    .having(sa.func.sum(totals.c.amount) > 0)
)


def latest_sightings(
    db: sa.Connection, filters: Filters, limit: int, before: Place | None = None
) -> list[Row]:
    query = sa.select(sightings).where(*on_sightings(filters))
    query = latest_before(query, sightings.c["first_seen", "first_frame_id"], before)
    return [sighting | _cover(db, sighting) for sighting in rows_of(db, query.limit(limit))]


def count_sightings(db: sa.Connection, filters: Filters) -> int:
    return count_up_to(db, sa.select(sightings.c.first_frame_id).where(*on_sightings(filters)))


def _cover(db: sa.Connection, sighting: Row) -> Row:
    """The frame that shows a sighting. Retention may have left only its best, or none."""
    place = frames.c.seen_at, frames.c.id
    start = sighting["first_seen"], sighting["first_frame_id"]
    early = sa.select(frames.c.id).filter_by(source=sighting["source"])
    early = early.where(frames.c.seen_at >= start[0], sa.tuple_(*place) >= start)
    early = early.where(frames.c.seen_at <= sighting["last_seen"]).order_by(*place)
    kept = best_frames(db, sighting["source"], start, (sighting["last_seen"], latest_id(db)))
    among = [frame.id for frame in kept] or early.limit(min(COVER_AMONG, sighting["frames"]))
    query = sa.select(*_OF_COVER).where(
        observations.c.frame_id.in_(among),
        observations.c.label == sighting["label"],
    )
    found = rows_of(db, query.order_by(observations.c.confidence.desc().nulls_last()).limit(1))
    return found[0] if found else {column.name: None for column in _OF_COVER}


def page_of_frames(db: sa.Connection, filters: Filters, limit: int, before: Place | None) -> Row:
    """Return some `rows` and the `total`, of the filters' source and period."""
    at = frames.c.seen_at
    query = sa.select(frames.c.id).filter_by(source=filters.source, state="done")
    query = query.where(at.is_not(None), *on_period(filters, at, at))
    ids = db.scalars(latest_before(query, (at, frames.c.id), before).limit(limit)).all()
    shown = sa.select(*_OF_COVER, *observations.c["source", "label", "captured_at"])
    rows = rows_of(db, shown.where(observations.c.frame_id.in_(ids)))
    return {
        "rows": sorted(rows, key=lambda x: ids.index(x["frame_id"])),
        "total": count_up_to(db, query),
    }


def times_of(db: sa.Connection, frame_ids: Collection[int]) -> dict[int, Row]:
    """Return what says how far each frame's time can be trusted, and in which zone it was."""
    query = sa.select(observations.c.frame_id, *_OF_TIME)
    rows = rows_of(db, query.where(observations.c.frame_id.in_(frame_ids)))
    return {row.pop("frame_id"): row for row in rows}


def earliest_times(db: sa.Connection) -> dict[str, datetime | None]:
    """Return how far back each source's frames reach."""
    own = sa.select(sa.func.min(frames.c.seen_at)).filter_by(source=source_states.c.source)
    return dict(db.execute(sa.select(source_states.c.source, own.scalar_subquery())).all())


def plot_sightings(db: sa.Connection, filters: Filters, zone: tzinfo) -> Plot:
    rows = sa.select(sightings.c.first_seen, sa.literal("sightings"))
    return plot(db, rows.where(*on_sightings(filters)), filters, zone)


def source_names(db: sa.Connection) -> Sequence[str]:
    return db.scalars(sa.select(source_states.c.source)).all()


def choices(db: sa.Connection, among: Collection[str] = ()) -> dict[str, list[str]]:
    """What each filter can be set to. `among` some sources, it comes from what they saw."""
    sources, seen = sa.select(source_states.c.source), _SEEN.with_only_columns(_shown.c.name)
    if among:
        sources = sources.where(source_states.c.source.in_(among))
        seen = sa.select(sightings.c.label).where(sightings.c.source.in_(among))
        seen = seen.order_by(sightings.c.last_seen.desc()).limit(MAX_COUNTED)
    labels = {*db.scalars(seen), *db.scalars(labels_of_things(among))}
    is_seen = label_kinds.c.label.in_(seen) | label_kinds.c.label.in_(labels_of_things(among))
    kinds = set(db.scalars(sa.select(label_kinds.c.kind).where(is_seen)))
    return {"source": sorted(db.scalars(sources)), "label": sorted(labels), "kind": sorted(kinds)}


def labels_in_use(db: sa.Connection) -> list[Row]:
    """Those that were seen, taught or typed, the most often seen first."""
    labels: dict[str, Row]
    things, seen = things_by_label(db), {label: int(count) for label, count in db.execute(_SEEN)}
    labels = {
        x: {"label": x, "things": things[x], "sightings": seen.get(x, 0)}
        for x in {*things, *seen, *all_names(db)}
    }
    for row in rows_of(db, _remembered()):
        labels[row["label"]] = labels.get(row["label"], {}) | row
    rows = [{"sightings": 0, "things": 0} | row for row in labels.values()]
    return sorted(rows, key=lambda row: (-row["sightings"] - row["things"], row["label"]))


def _remembered() -> sa.Executable:
    """The view `label_memory` has the same, but sorts every vector to find it."""
    seen = sa.select(
        prototypes.c.concept_id,
        sa.case((prototypes.c.of_things, 0), else_=prototypes.c.frames).label("frames"),
        sa.literal(0).label("taught"),
        prototypes.c.last_seen,
    ).where(prototypes.c.frames > 0)
    given = sa.select(lessons.c.concept_id, lessons.c.edit_id, sa.func.count().label("taught"))
    given = given.where(IS_IN_USE, ~lessons.c.is_counter)
    by_edit = given.group_by(lessons.c.edit_id, lessons.c.concept_id).subquery()
    taught = sa.select(by_edit.c.concept_id, sa.literal(0), by_edit.c.taught, edits.c.made_at)
    both = seen.union_all(taught.join_from(by_edit, edits)).subquery()
    alias = concepts.alias()
    aliases = sa.select(sa.func.aggregate_strings(alias.c.name, ", "))
    return (
        sa.select(
            _shown.c.name.label("label"),
            aliases.where(alias.c.shown_as == _shown.c.id).scalar_subquery().label("aliases"),
            *(
                sa.cast(sa.func.sum(x), sa.BigInteger).label(x.name)
                for x in both.c["frames", "taught"]
            ),
            sa.func.max(both.c.last_seen).label("last_seen"),
        )
        .join_from(both, concepts, concepts.c.id == both.c.concept_id)
        .join(_shown, _shown.c.id == sa.func.coalesce(concepts.c.shown_as, concepts.c.id))
        .group_by(_shown.c.id, _shown.c.name)
    )


def names_from(db: sa.Connection, origin: str, limit: int) -> list[Row]:
    """The latest names that were appended. One has no version until it is in use."""
    query = sa.select(captions.c.text.label("name"), appends.c.version).join_from(captions, batches)
    query = query.join(appends).where(appends.c.origin == origin, captions.c.is_name)
    return rows_of(db, query.order_by(appends.c.id.desc()).limit(limit))


def observation_of(db: sa.Connection, frame_id: int) -> Row:
    """With its other labels, and what the memory and people did to it."""
    remembered = sa.select(prototypes.c.frames).where(prototypes.c.id == results.c.prototype_id)
    query = sa.select(
        observations,
        results.c.corrected_id.is_not(None).label("is_corrected"),
        remembered.scalar_subquery().label("frames_alike"),
    ).join_from(observations, results, results.c.frame_id == observations.c.frame_id)
    row = db.execute(query.where(observations.c.frame_id == frame_id)).one()._asdict()
    also = sa.select(frame_labels).filter_by(frame_id=frame_id, role="also")
    return row | {"also": rows_of(db, also.order_by(frame_labels.c.confidence.desc()))}


def adjacent_frame(db: sa.Connection, frame_id: int, *, is_later: bool) -> int | None:
    """Go by the time of capture, or by arrival among the frames whose clocks are in doubt."""
    own = db.execute(sa.select(*frames.c["source", "seen_at"]).filter_by(id=frame_id)).one()
    at, is_beyond = frames.c.seen_at, frames.c.id > frame_id if is_later else frames.c.id < frame_id
    query = sa.select(frames.c.id).filter_by(source=own.source, state="done")
    if own.seen_at:
        query = query.where(at >= own.seen_at if is_later else at <= own.seen_at)
        query = query.where(is_beyond | (at != own.seen_at))
    else:
        query = query.where(is_beyond, at.is_(None))
    order = (each if is_later else each.desc() for each in (at, frames.c.id))
    return db.scalars(query.order_by(*order).limit(1)).first()


def latest_frame(db: sa.Connection, source: str) -> Row | None:
    """Return the one that was captured last, with its things."""
    query = sa.select(frames.c.id.label("frame_id"), frames.c.captured_at)
    query = query.filter_by(source=source, state="done")
    query = query.order_by(frames.c.seen_at.desc(), frames.c.id.desc()).limit(1)
    for is_timed in (frames.c.seen_at.is_not(None), frames.c.seen_at.is_(None)):
        for row in rows_of(db, query.where(is_timed)):
            time = times_of(db, [row["frame_id"]]).get(row["frame_id"], {})
            return row | time | {"things": whole_things_in(db, row["frame_id"])}
    return None
