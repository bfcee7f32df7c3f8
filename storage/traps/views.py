"""The current text of the camera traps' views. `migrations/views.py` writes them with the rest.

A visit is worked out by the query, so no correction, merge, shift or deletion can leave it stale.
A filter on the source goes inside all the windows.
"""

DIALECTS = {
    "sqlite": {"captured": "(julianday(f.captured_at) - 2440587.5) * 86400", "greatest": "max"},
    "postgresql": {"captured": "date_part('epoch', f.captured_at)", "greatest": "greatest"},
}
_PICTURES = """card_frames k
    JOIN results r ON r.frame_id = k.frame_id
    LEFT JOIN concepts c ON c.id = coalesce(r.corrected_id, r.concept_id)"""
_CATEGORY = """(
    SELECT min(kind) FROM concept_kinds
    WHERE concept_id IN (c.id, c.shown_as) AND kind IN ('animal', 'empty', 'person', 'vehicle')
)"""
# `k.animals` counts all of a picture's animals. These are the ones that have another label.
_IS_OTHER = """t.frame_id = k.frame_id AND t.raw_label = 'animal' AND own.id = t.concept_id
    AND coalesce(own.shown_as, own.id) <> coalesce(c.shown_as, c.id)"""

_SUBJECTS = f"""
SELECT k.frame_id, k.source, CAST(NULL AS bigint) AS thing_id,
       coalesce(c.shown_as, c.id) AS shown_id,
       coalesce({_CATEGORY}, CASE
           WHEN k.animals IS NULL AND r.corrected_id IS NULL THEN 'unknown' ELSE 'animal'
       END) AS category,
       coalesce(k.counted, CASE WHEN k.animals > 1 THEN (
           SELECT CAST({{greatest}}(k.animals - count(*), 1) AS integer)
           FROM stored_things t, concepts own WHERE {_IS_OTHER}
       ) END, 1) AS animals,
       CASE WHEN r.corrected_id IS NULL THEN r.confidence ELSE 1 END AS confidence,
       r.corrected_id IS NOT NULL AS verified
FROM {_PICTURES}
"""
_OTHERS = f"""
SELECT k.frame_id, k.source, min(t.id), coalesce(own.shown_as, own.id), 'animal',
       CAST(count(*) AS integer), max(CASE WHEN t.is_verified THEN 1 ELSE t.confidence END),
       count(*) FILTER (WHERE t.is_verified) > 0
FROM {_PICTURES} CROSS JOIN stored_things t CROSS JOIN concepts own
WHERE k.animals > 1 AND {_IS_OTHER} AND coalesce({_CATEGORY}, 'animal') = 'animal'
  AND coalesce({_CATEGORY.replace("c.", "own.")}, 'animal') = 'animal'
GROUP BY k.source, k.frame_id, coalesce(own.shown_as, own.id)
"""
_OBSERVATIONS = f"""
SELECT frame_id, source, captured_at, local_date, time_suspect, category, label,
       CASE WHEN category = 'animal' THEN (
           SELECT name FROM scientific_names n
           WHERE n.label = lower(numbered.label) AND n.source IN (numbered.source, '')
           ORDER BY n.is_users DESC, n.source DESC LIMIT 1
       ) END AS scientific_name,
       CASE WHEN category = 'animal' THEN animals END AS count, confidence, verified,
       CASE WHEN category <> 'empty' THEN first_value(coalesce(-thing_id, frame_id)) OVER (
           PARTITION BY source, label, time_suspect, visit
           ORDER BY thing_id IS NOT NULL, seen_at, frame_id
       ) END AS visit_id,
       CASE WHEN NOT time_suspect THEN (
           SELECT site FROM stored_deployments d
           WHERE d.source = numbered.source
             AND round(seconds + utc_offset_s) BETWEEN start_s AND end_s
           ORDER BY start_s DESC LIMIT 1
       ) END AS site,
       thing_id
FROM (
    SELECT begun.*, sum(begins) OVER (
        PARTITION BY source, label, time_suspect ORDER BY seen_at, frame_id ROWS UNBOUNDED PRECEDING
    ) AS visit
    FROM (
        SELECT named.*,
               CASE WHEN abs(seconds - lag(seconds) OVER own) <= gap_s + 0.001
                     AND (is_timed OR shot - lag(shot) OVER own <= 5) THEN 0 ELSE 1 END AS begins
        FROM (
            SELECT seen.*, f.captured_at, f.seen_at, f.local_date, f.time_suspect,
                   shown.name AS label, s.gap_s, {{captured}} AS seconds, f.utc_offset_s,
                   f.time_origin <> 'file' OR NOT f.time_suspect AS is_timed,
                   dense_rank() OVER (PARTITION BY seen.source ORDER BY seen.frame_id) AS shot
            FROM ({_SUBJECTS} UNION ALL {_OTHERS}) seen
            JOIN frames f ON f.id = seen.frame_id
            JOIN source_states s ON s.source = seen.source
            LEFT JOIN concepts shown ON shown.id = seen.shown_id
        ) named
        WINDOW own AS (PARTITION BY source, label, time_suspect ORDER BY seen_at, frame_id)
    ) begun
) numbered
"""
TRAP_PICTURES = """
SELECT frame_id, source, captured_at, local_date, time_suspect, category, label, scientific_name,
       count, confidence, verified, visit_id, site
FROM trap_observations WHERE thing_id IS NULL
"""
TRAP_EVENTS = """
SELECT visit_id, source, label, scientific_name,
       min(CASE WHEN NOT time_suspect THEN captured_at END) AS first_seen,
       max(CASE WHEN NOT time_suspect THEN captured_at END) AS last_seen,
       min(CASE WHEN NOT time_suspect THEN local_date END) AS local_date,
       max(count) AS count, count(*) AS pictures, max(confidence) AS confidence,
       count(*) FILTER (WHERE verified) > 0 AS verified, min(site) AS site
FROM trap_observations WHERE category = 'animal'
GROUP BY source, visit_id, label, scientific_name
"""
TRAP_VIEWS = {
    "trap_observations": _OBSERVATIONS,
    "trap_pictures": TRAP_PICTURES,
    "trap_events": TRAP_EVENTS,
}


def trap_observations_of(pictures: str) -> str:
    """Return that view's text, with a query for some rows of `card_frames` in place of them all."""
    return _OBSERVATIONS.replace(_PICTURES, _PICTURES.replace("card_frames", pictures))
