"""The recipes in the docs, on a million synthetic observations: `python benchmarks/recipes.py`.

It fills the Postgres database that the settings name, which must be migrated and empty, with about
5 GB. Twenty sources give the frames over 100 days, in sightings of five, under 2,000 labels.
Each frame has five things.
"""

import re
import time
from pathlib import Path
from statistics import median

import sqlalchemy as sa
import typer

from whatsit.language.lexicon import load_lexicon
from whatsit.services.connect import connect
from whatsit.storage.labels.concepts import ensure_concepts

PAGE = Path(__file__).parent.parent / "docs" / "recipes.md"
FILL = """
SELECT setseed(0);
INSERT INTO source_states (source, gap_s, accepted, skipped, dropped, last_frame_at)
SELECT 'robot-' || n, 300, 50000, 0, 0, now() FROM generate_series(0, 19) n;

-- A label's share falls with its rank, as one over it.
INSERT INTO visits (source, concept_id, first_seen, first_frame_id, last_seen, last_frame_id,
                    local_date, frames)
SELECT 'robot-' || n % 20, floor(power(2000, random())), at, 5 * n + 1, at + interval '4 s',
       5 * n + 5, date(at), 5
FROM generate_series(0, 199999) n, LATERAL (SELECT now() - (200000 - n) * interval '43.2 s') t (at);

INSERT INTO frames (id, source, key, captured_at, utc_offset_s, time_origin, time_suspect, seen_at,
                    local_date, received_at, metadata, pace, turn, state, attempts)
SELECT first_frame_id + n, source, sha256(int8send(first_frame_id + n)), at, 0, 'sender', false, at,
       local_date, at, jsonb_build_object('aisle', floor(40 * random()),
           'pose', jsonb_build_object('x', 100 * random(), 'y', 50 * random())),
       'live', 0, 'done', 1
FROM visits, generate_series(0, 4) n, LATERAL (SELECT first_seen + n * interval '1 s') t (at);

INSERT INTO results (frame_id, concept_id, confidence, caption, embedding, embedded_by,
                     needs_image, encoder, corpus_version, finished_at)
SELECT first_frame_id + n, concept_id, random(),
       'a ' || (ARRAY['red', 'green', 'blue', 'white', 'black'])[1 + floor(5 * random())] || ' '
            || name || ' on the side of a road',
       decode(repeat('00', 1536), 'hex'), '', false, '', 1, last_seen
FROM visits v JOIN concepts c ON c.id = concept_id, generate_series(0, 4) n ORDER BY 1;

INSERT INTO other_labels (frame_id, concept_id, role, confidence)
SELECT id, floor(power(2000, random())), role, random()
FROM frames, unnest(ARRAY['also', 'runner_up']) role ON CONFLICT DO NOTHING;

INSERT INTO stored_things (frame_id, concept_id, named_id, captured_at, seen_at, confidence, source,
                           raw_label, box_left, box_top, box_right, box_bottom)
SELECT id, concept, concept, captured_at, seen_at, random(), source, 'forklift',
       x, y, x + 0.2, y + 0.2
FROM (
    SELECT f.*, floor(power(2000, random())) AS concept, 0.8 * random() AS x, 0.8 * random() AS y
    FROM frames f, generate_series(1, 5) ORDER BY id
) each_thing;

INSERT INTO last_things
SELECT DISTINCT ON (source, concept_id) source, concept_id, id, frame_id, seen_at, captured_at
FROM stored_things ORDER BY source, concept_id, seen_at DESC, id DESC
"""


def main(filled: bool = False) -> None:
    database, lexicon = connect().database, load_lexicon()
    if not filled:
        common = sorted(lexicon.familiarity, key=lexicon.familiarity.__getitem__, reverse=True)
        with database.write() as db:
            if db.scalar(sa.text("SELECT count(*) FROM concepts")):
                raise typer.BadParameter("the database is not empty")
            asked_for = ["forklift", "sparrow", "truck"]
            for name in ["person", *common[:5], *asked_for, *common[5:2000]]:
                ensure_concepts(db, {name}, lexicon.kinds_of)
            db.execute(sa.text(FILL))
    with database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as db:
        db.execute(sa.text("VACUUM ANALYZE"))  # As autovacuum would have.
        for section in PAGE.read_text().split("\n## "):
            for sql in re.findall(r"```sql\n(?!-- SQLite)(.*?)```", section, re.DOTALL):
                times = []
                for _ in range(5):
                    start = time.perf_counter()
                    rows = db.execute(sa.text(sql)).all()
                    times.append(1000 * (time.perf_counter() - start))
                print(f"{median(times):6.1f} ms {len(rows):5} rows  {section.splitlines()[0]}")


if __name__ == "__main__":
    typer.run(main)
