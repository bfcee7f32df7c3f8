"""The current text of views. `migrate` writes them after the last revision.

To change a view, edit it here and add a revision. One that is not here yet is as an old revision
left it, so copy it here whole first. Postgres takes new columns only at the end.
"""

import sqlalchemy as sa

from whatsit.storage.traps import views as traps

# The label of `t.concept_id`, after renames and merges.
_SHOWN = """JOIN concepts c ON c.id = t.concept_id
JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)"""
_IS_SAME = "coalesce(c.shown_as, c.id) = coalesce(own.shown_as, own.id)"

OBSERVATIONS = """
SELECT f.id AS frame_id, f.source, f.captured_at, shown.name AS label, r.raw_label,
       CASE WHEN r.corrected_id IS NULL THEN r.confidence ELSE 1 END AS confidence,
       r.caption, f.metadata, r.arrival_label, f.path, f.offset_s, f.received_at, f.local_date,
       f.utc_offset_s, f.time_origin, f.time_suspect, f.burst, f.key, r.encoder, r.captioner,
       r.corpus_version, r.width, r.height, r.corrected_id IS NOT NULL AS verified,
       EXISTS (
           SELECT 1 FROM annotated_frames a WHERE a.frame_id = f.id AND a.complete_for IS NOT NULL
       ) AS complete
FROM frames f
JOIN results r ON r.frame_id = f.id
LEFT JOIN concepts c ON c.id = coalesce(r.corrected_id, r.concept_id)
LEFT JOIN concepts shown ON shown.id = coalesce(c.shown_as, c.id)
"""
THINGS = f"""
SELECT t.id AS thing_id, t.frame_id, t.source, t.captured_at, k.track_id, shown.name AS label,
       t.raw_label, CASE WHEN t.is_verified THEN 1.0 ELSE t.confidence END AS confidence,
       t.box_left, t.box_top, t.box_right, t.box_bottom,
       t.is_verified OR t.is_confirmed AS verified, t.part_of,
       v.x, v.y, v.z, CASE WHEN o.is_listed THEN o.id END AS object_id, v.map
FROM stored_things t {_SHOWN}
LEFT JOIN track_things k ON k.thing_id = t.id
LEFT JOIN object_views v ON v.thing_id = t.id
LEFT JOIN stored_objects o ON o.id = v.object_id
"""
OBJECTS = f"""
SELECT t.id AS object_id, t.map, shown.name AS label, t.confidence, t.x, t.y, t.z, t.first_seen,
       t.last_seen, t.views, t.best_thing_id, t.missing_since, t.moved_at, t.is_verified AS verified
FROM stored_objects t {_SHOWN}
WHERE t.is_listed
"""
# A point is inside if a ray from it meets an odd number of edges.
OBJECT_ZONES = """
SELECT o.id AS object_id, z.map, z.name AS zone
FROM map_zones z JOIN stored_objects o ON o.map = z.map AND o.is_listed
WHERE (
    SELECT count(*) & 1 FROM zone_edges e
    WHERE e.zone_id = z.id AND (e.y1 > o.y) <> (e.y2 > o.y)
      AND e.x1 + (o.y - e.y1) * (e.x2 - e.x1) / (e.y2 - e.y1) > o.x
) = 1
"""
# After a merge, a label has several concepts.
LAST_SEEN = f"""
SELECT shown.name AS label, t.source, t.captured_at, t.frame_id, t.thing_id, f.metadata
FROM last_things t {_SHOWN}
JOIN frames f ON f.id = t.frame_id
WHERE (
    SELECT count(*) FROM concepts other
    JOIN last_things o ON o.source = t.source AND o.concept_id = other.id
    WHERE (other.id = shown.id OR other.shown_as = shown.id)
      AND (o.seen_at, o.thing_id) > (t.seen_at, t.thing_id)
) = 0
"""
# A label stands once in a frame: as its subject, else for its surest thing, else as a runner-up.
FRAME_LABELS = f"""
SELECT t.frame_id, t.role, shown.name AS label, t.confidence,
       t.box_left, t.box_top, t.box_right, t.box_bottom
FROM (
    SELECT r.frame_id, 'subject' AS role, coalesce(r.corrected_id, r.concept_id) AS concept_id,
           CASE WHEN r.corrected_id IS NULL THEN r.confidence ELSE 1 END AS confidence,
           f.box_left, f.box_top, f.box_right, f.box_bottom
    FROM results r JOIN frames f ON f.id = r.frame_id
    UNION ALL
    SELECT frame_id, role, concept_id, o.confidence, box_left, box_top, box_right, box_bottom
    FROM other_labels o JOIN concepts own ON own.id = o.concept_id
    WHERE NOT EXISTS (
        SELECT 1 FROM results r JOIN concepts c ON c.id = coalesce(r.corrected_id, r.concept_id)
        WHERE r.frame_id = o.frame_id AND {_IS_SAME}
    ) AND NOT EXISTS (
        SELECT 1 FROM other_labels a JOIN concepts c ON c.id = a.concept_id
        WHERE a.frame_id = o.frame_id AND {_IS_SAME}
        AND (a.role = 'also', a.confidence, c.id) > (o.role = 'also', o.confidence, own.id)
    )
) t {_SHOWN}
"""
LABEL_MEMORY = """
WITH remembered AS (
    SELECT concept_id, vector, CASE WHEN of_things THEN 0 ELSE frames END AS frames,
           CASE WHEN of_things THEN frames ELSE 0 END AS things, 0 AS taught, first_seen, last_seen
    FROM prototypes WHERE frames > 0
    UNION ALL
    SELECT l.concept_id, l.vector, 0, 0, 1, e.made_at, e.made_at
    FROM lessons l JOIN edits e ON e.id = l.edit_id
    WHERE l.removed_by IS NULL AND NOT l.is_counter AND l.text IS NULL
), ranked AS (
    SELECT m.*, coalesce(c.shown_as, c.id) AS shown_id,
           first_value(m.vector) OVER (
               PARTITION BY coalesce(c.shown_as, c.id)
               ORDER BY m.taught DESC, m.frames DESC, m.things DESC
           ) AS prototype
    FROM remembered m JOIN concepts c ON c.id = m.concept_id
)
SELECT shown.id AS concept_id, shown.name AS label,
       (SELECT {join}(a.name, ', ') FROM concepts a WHERE a.shown_as = shown.id) AS aliases,
       r.prototype, count(*) AS prototypes, sum(r.taught) AS taught,
       CAST(sum(r.frames) AS bigint) AS frames,
       min(r.first_seen) AS first_seen, max(r.last_seen) AS last_seen,
       CAST(sum(r.things) AS bigint) AS things
FROM ranked r JOIN concepts shown ON shown.id = r.shown_id
GROUP BY shown.id, shown.name, r.prototype
"""
CROSSINGS = f"""
SELECT p.track_id, s.source, s.name AS line, shown.name AS label, p.direction,
       p.passed_at AS crossed_at
FROM shapes s
JOIN passages p ON p.shape_id = coalesce(s.first_id, s.id)
JOIN stored_tracks t ON t.id = p.track_id {_SHOWN}
WHERE s.kind = 'line' AND NOT s.is_removed
"""
ZONE_VISITS = f"""
SELECT p.track_id, s.source, s.name AS zone, shown.name AS label, p.passed_at AS entered_at,
       coalesce(way_out.passed_at, CASE WHEN NOT t.is_open THEN t.last_seen END) AS left_at,
       {{dwell}} AS dwell_s, {{dwell}} >= s.loiter_s AS loitered
FROM shapes s
JOIN passages p ON p.shape_id = coalesce(s.first_id, s.id) AND p.direction = 'in'
JOIN stored_tracks t ON t.id = p.track_id {_SHOWN}
LEFT JOIN passages way_out ON way_out.track_id = p.track_id
    AND way_out.shape_id = p.shape_id AND way_out.entered_at = p.passed_at
WHERE s.kind = 'zone' AND NOT s.is_removed
"""
SOURCES = """
SELECT s.source, s.last_frame_at, s.last_heard_at, {now} - {last_frame} AS silent_s,
       (SELECT coalesce({now} - min({received}), 0) FROM frames f
        WHERE f.state = 'pending' AND f.source = s.source) AS lag_s,
       s.accepted,
       (SELECT count(*) FROM frames f WHERE f.state = 'pending' AND f.source = s.source) AS waiting,
       s.skipped, s.dropped,
       coalesce((SELECT amount FROM totals WHERE name = 'failed' AND part = s.source), 0) AS failed,
       s.error, s.timezone, s.gap_s, s.things,
       (SELECT {join}(name, ', ') FROM (
            SELECT DISTINCT v.name FROM vocabularies v LEFT JOIN edits e ON e.id = v.edit_id
            WHERE v.source = s.source AND e.is_undone IS NOT true ORDER BY v.name
        ) names) AS find,
       s.finds_everyday AS find_everyday, s.is_shared AS shared, s.unplaced, s.position_error,
       s.reads AS read
FROM source_states s
"""
# A track's answer is in each of its rows, and the last stands for all its things.
ANSWERS = """
SELECT a.frame_id, a.thing_id, f.source, f.captured_at, q.name AS question, a.answer, a.confidence,
       a.is_verified AS verified, q.zone, a.track_id
FROM stored_answers a
JOIN questions q ON q.id = a.question_id
JOIN frames f ON f.id = a.frame_id
WHERE NOT q.is_removed AND a.track_id IS NULL
  AND (a.thing_id IS NULL OR EXISTS (SELECT 1 FROM stored_things t WHERE t.id = a.thing_id))
UNION ALL
SELECT t.frame_id, t.id, t.source, t.captured_at, q.name, a.answer, a.confidence,
       a.is_verified, q.zone, k.track_id
FROM stored_things t
JOIN track_things k ON k.thing_id = t.id
JOIN stored_answers a ON a.track_id = k.track_id
JOIN questions q ON q.id = a.question_id
WHERE NOT q.is_removed AND a.id = (
    SELECT max(b.id) FROM stored_answers b
    WHERE b.track_id = a.track_id AND b.question_id = a.question_id
)
"""
TEXTS = """
SELECT x.id AS text_id, x.frame_id, t.id AS thing_id, f.source, f.captured_at, x.text, x.format,
       x.confidence, x.box_left, x.box_top, x.box_right, x.box_bottom, x.track_id, x.raw_text
FROM stored_texts x
JOIN frames f ON f.id = x.frame_id
LEFT JOIN stored_things t ON t.id = x.thing_id
"""
VIEWS = {
    "observations": OBSERVATIONS,
    "things": THINGS,
    "objects": OBJECTS,
    "object_zones": OBJECT_ZONES,
    "last_seen": LAST_SEEN,
    "frame_labels": FRAME_LABELS,
    "label_memory": LABEL_MEMORY,
    "crossings": CROSSINGS,
    "zone_visits": ZONE_VISITS,
    "sources": SOURCES,
    "answers": ANSWERS,
    "texts": TEXTS,
    **traps.TRAP_VIEWS,
}
_END = "coalesce(way_out.passed_at, t.last_seen)"
DIALECTS = {
    "sqlite": {
        "join": "group_concat",
        "dwell": f"round((julianday({_END}) - julianday(p.passed_at)) * 86400, 3)",
        "now": "julianday('now') * 86400",
        "last_frame": "julianday(s.last_frame_at) * 86400",
        "received": "julianday(f.received_at) * 86400",
        **traps.DIALECTS["sqlite"],
    },
    "postgresql": {
        "join": "string_agg",
        "dwell": f"date_part('epoch', {_END} - p.passed_at)",
        "now": "date_part('epoch', clock_timestamp())",
        "last_frame": "date_part('epoch', s.last_frame_at)",
        "received": "date_part('epoch', f.received_at)",
        **traps.DIALECTS["postgresql"],
    },
}


def write_views(db: sa.Connection) -> None:
    """On Postgres, replacing a view keeps the grants on it, and users' own views over it."""
    for name, text in VIEWS.items():
        view = f"VIEW {name} AS {text.format_map(DIALECTS[db.dialect.name])}"
        if db.dialect.name == "sqlite":
            db.exec_driver_sql(f"DROP VIEW IF EXISTS {name}")
            db.exec_driver_sql(f"CREATE {view}")
        else:
            db.exec_driver_sql(f"CREATE OR REPLACE {view}")
