"""Tracks, zones, lines and events, and the views `tracks`, `zone_visits` and `crossings`."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from whatsit.migrations.versions.r0003_things import THINGS, Id, Json, Time, replace_view, required

revision = "0004"
down_revision = "0003"

_NAMED = """
JOIN concepts c ON c.id = t.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
"""
TRACKS = f"""
CREATE VIEW tracks AS
SELECT t.id AS track_id, t.source, shown.name AS label, t.first_seen, t.last_seen, t.frames,
       best.id AS best_thing_id, NOT t.is_open AS ended
FROM stored_tracks t {_NAMED}
LEFT JOIN stored_things best ON best.id = t.best_thing_id
"""
CROSSINGS = f"""
CREATE VIEW crossings AS
SELECT p.track_id, s.source, s.name AS line, shown.name AS label, p.direction,
       p.passed_at AS crossed_at
FROM shapes s
JOIN passages p ON p.shape_id = s.id
JOIN stored_tracks t ON t.id = p.track_id {_NAMED}
WHERE s.kind = 'line'
"""
ZONE_VISITS = f"""
CREATE VIEW zone_visits AS
SELECT p.track_id, s.source, s.name AS zone, shown.name AS label, p.passed_at AS entered_at,
       coalesce(way_out.passed_at, CASE WHEN NOT t.is_open THEN t.last_seen END) AS left_at,
       {{dwell}} AS dwell_s, {{dwell}} >= s.loiter_s AS loitered
FROM shapes s
JOIN passages p ON p.shape_id = s.id AND p.direction = 'in'
JOIN stored_tracks t ON t.id = p.track_id {_NAMED}
LEFT JOIN passages way_out ON way_out.track_id = p.track_id
    AND way_out.shape_id = s.id AND way_out.entered_at = p.passed_at
WHERE s.kind = 'zone'
"""


def upgrade() -> None:
    op.add_column("frames", sa.Column("quiet_s", sa.Double))
    _create_tracks()
    _create_events()
    _move_alerts()
    end = "coalesce(way_out.passed_at, t.last_seen)"
    if op.get_bind().dialect.name == "sqlite":
        dwell = f"round((julianday({end}) - julianday(p.passed_at)) * 86400, 3)"
    else:
        dwell = f"date_part('epoch', {end} - p.passed_at)"
    for view in (TRACKS, CROSSINGS, ZONE_VISITS.format(dwell=dwell)):
        op.execute(view)
    things = THINGS.replace("CAST(NULL AS bigint) AS track_id", "k.track_id")
    replace_view("things", f"{things}LEFT JOIN track_things k ON k.thing_id = t.id")


def _create_tracks() -> None:
    op.create_table(
        "snapshots",
        _key("frame_id", "frames.id"),
        required("sequence", Id),
        required("seen_at", Time),
        required("data", sa.LargeBinary),
        sa.Index("snapshots_in_order", "sequence", "seen_at", "frame_id"),
    )
    op.create_table(
        "unfollowed",
        _key("frame_id", "frames.id"),
        required("source", sa.Text),
        required("seen_at", Time),
        required("is_news", sa.Boolean),
        required("queued_at", Time),
        sa.Index("unfollowed_in_order", "source", "is_news", "seen_at", "frame_id"),
    )
    op.create_table(
        "checkpoints",
        sa.Column("frame_id", Id, primary_key=True, autoincrement=False),
        required("source", sa.Text, index=True),
        required("sequence", Id),
        required("seen_at", Time),
        required("tracks", sa.LargeBinary),
        required("notes", sa.Text),
        sa.Index("checkpoints_in_order", "sequence", "seen_at", "frame_id"),
    )
    op.create_table(
        "stored_tracks",
        sa.Column("id", Id, primary_key=True, autoincrement=False),
        required("source", sa.Text),
        required("concept_id", Id, sa.ForeignKey("concepts.id")),
        required("first_seen", Time, index=True),
        required("last_seen", Time),
        required("frames", Id),
        required("best_thing_id", Id, index=True),
        required("best_merit", sa.Double),
        required("best_seen_at", Time),
        required("votes", Json),
        required("is_open", sa.Boolean, server_default=sa.false()),
        sa.Index("tracks_by_source", "source", "first_seen"),
    )
    op.create_table(
        "track_things",
        _key("thing_id", "stored_things.id"),
        required("track_id", Id),
        required("seen_at", Time),
        sa.Index("track_things_in_order", "track_id", "seen_at"),
    )
    op.create_table(
        "shapes",
        sa.Column("id", Id, primary_key=True),
        required("source", sa.Text),
        required("kind", sa.Text),
        required("name", sa.Text),
        required("points", Json),
        sa.Column("loiter_s", sa.Double),
        sa.UniqueConstraint("source", "kind", "name", name="shapes_identity"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "passages",
        sa.Column("id", Id, primary_key=True),
        required("track_id", Id, sa.ForeignKey("stored_tracks.id", ondelete="CASCADE"), index=True),
        required("shape_id", Id),
        required("frame_id", Id, index=True),
        required("direction", sa.Text),
        required("passed_at", Time),
        sa.Column("entered_at", Time),
        sa.Index("passages_by_time", "shape_id", "passed_at"),
        sqlite_autoincrement=True,
    )


def _create_events() -> None:
    op.create_table(
        "events",
        sa.Column("id", Id, primary_key=True),
        required("source", sa.Text),
        sa.Column("receiver", sa.Text),
        sa.Column("frame_id", Id, index=True),
        required("made_at", Time),
        required("payload", Json),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "receivers",
        sa.Column("name", sa.Text, primary_key=True),
        required("watch", Json),
        required("sent_to", Id),
        required("heard_at", Time),
        sa.Column("url", sa.Text),
        sa.Column("secret", sa.Text),
        sa.Column("lease", sa.Text),
        sa.Column("leased_until", Time),
        required("failures", sa.Integer, server_default="0"),
        sa.Column("error", sa.Text),
        required("is_disabled", sa.Boolean, server_default=sa.false()),
    )


def _move_alerts() -> None:
    """Each rule kept what was present. Now each source keeps that, for every rule."""
    live_states = op.create_table(
        "live_states",
        sa.Column("source", sa.Text, primary_key=True),
        required("state", Json),
        required("version", Id),
        sa.Column("wakes_at", Time),
    )
    db, kinds = op.get_bind(), sa.text("SELECT kind FROM label_kinds WHERE label = :label")
    present: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for rule, things in db.execute(
        sa.text("SELECT rule, present FROM alerts").columns(present=Json)
    ).all():
        for thing in things:
            own = db.scalars(kinds, {"label": thing["label"]}).all()
            present[thing.pop("source")][rule].append(thing | {"kinds": own})
    rows = [{"source": s, "state": {"present": p}, "version": 0} for s, p in present.items()]
    op.bulk_insert(live_states, rows)
    op.drop_table("alerts")


def _key(name: str, target: str) -> sa.Column[int]:
    return sa.Column(name, Id, sa.ForeignKey(target, ondelete="CASCADE"), primary_key=True)
