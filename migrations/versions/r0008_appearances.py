"""One descriptor of colour, what corrected scenes held, and the usual names for columns.

A palette gives an appearance only roughly. So a thing's is taken from its tracker input, and a
lesson's from its picture, wherever those are still there.
"""

from contextlib import suppress

import numpy as np
import sqlalchemy as sa
from alembic import op
from numpy.typing import NDArray
from PIL import Image

from whatsit.domain.errors import InputError
from whatsit.domain.settings import load_settings
from whatsit.media.decoding import decode
from whatsit.migrations.versions.r0003_things import Json
from whatsit.storage.deployment import store_url
from whatsit.storage.store import Store

revision = "0008"
down_revision = "0007"

RENAMES = (
    ("thing_vectors", "palette TO appearance"),
    ("lessons", "palette TO appearance"),
    ("thing_vectors", "clue TO scores"),
    ("card_clues", "clues TO scores"),
    ("card_clues", "TO card_scores"),
    ("card_frames", "surprise TO foreground_score"),
    ("frames", "is_tracked TO has_motion_box"),
    ("results", "things_by TO detector_version"),
    ("unfollowed", "is_news TO emits_events"),
    ("unfollowed", "TO tracking_queue"),
    ("snapshots", "TO tracker_inputs"),
)
SNAPSHOT_HEADER, DETECTION = 1304, np.dtype([("id", "<i8"), ("rest", "V24"), ("colours", "V36")])
OPPONENT = np.array([[1 / 3, 3, 1.5], [1 / 3, -3, 1.5], [1 / 3, 0, -3]])
THINGS = """
SELECT v.thing_id, v.appearance, s.data FROM thing_vectors v
JOIN stored_things t ON t.id = v.thing_id LEFT JOIN tracker_inputs s ON s.frame_id = t.frame_id
WHERE v.thing_id > :after AND v.appearance IS NOT NULL ORDER BY v.thing_id LIMIT 5000
"""
EXAMPLES = "SELECT id, image, thing, appearance FROM lessons WHERE appearance IS NOT NULL"
STORE_ID = "SELECT store_id FROM deployment"  # With it, a store that is not mounted is an error.
# A scene that was not searched is taken to hold one thing of the kinds of its labels.
HOLDS = """
UPDATE lessons SET holds = (
    SELECT coalesce({aggregate}(kind, 1), '{{}}') FROM concept_kinds
    WHERE concept_id = lessons.concept_id OR concept_id IN (
        SELECT r.concept_id FROM results r JOIN frames f ON f.id = r.frame_id
        WHERE f.image = lessons.image
    )
) WHERE holds IS NULL AND NOT of_things AND (about = 'correction' OR kind IN (
    'activity', 'celestial body', 'material', 'natural phenomenon', 'pattern', 'place', 'symbol'
))
"""


def upgrade() -> None:
    db, after = op.get_bind(), 0
    for table, change in RENAMES:
        op.execute(f"ALTER TABLE {table} RENAME {change}")
    while rows := db.execute(sa.text(THINGS), {"after": after}).all():
        new = [{"id": i, "new": _in_snapshot(data, i) or _of_palette(old)} for i, old, data in rows]
        db.execute(sa.text("UPDATE thing_vectors SET appearance = :new WHERE thing_id = :id"), new)
        after = rows[-1].thing_id
    _measure_examples(db)
    aggregate = "json_group_object" if db.dialect.name == "sqlite" else "jsonb_object_agg"
    op.execute(HOLDS.format(aggregate=aggregate))


def _measure_examples(db: sa.Connection) -> None:
    if not (examples := db.execute(sa.text(EXAMPLES).columns(thing=Json)).all()):
        return
    store = Store(store_url(load_settings()), db.scalar(sa.text(STORE_ID)))
    for i, digest, (box, *_), old in examples:
        values = {"id": i, "new": _of_palette(old)}
        with suppress(InputError):  # Its picture is missing or cannot be read.
            values["new"] = _in_picture(decode(store.get("images", digest) or b""), box)
        db.execute(sa.text("UPDATE lessons SET appearance = :new WHERE id = :id"), values)


def _in_snapshot(data: bytes | None, thing_id: int) -> bytes:
    boxes = np.frombuffer((data or b"")[SNAPSHOT_HEADER:], DETECTION)
    return bytes(boxes["colours"][boxes["id"] == thing_id][:1])


def _in_picture(image: Image.Image, box: list[float]) -> bytes:
    edges = np.reshape(box, (2, 2))
    core = (edges + [[0.15, 0.05], [-0.15, -0.05]] * (edges[1] - edges[0])) * image.size
    swatch = np.asarray(image.resize((6, 24), Image.Resampling.BOX, tuple(core.ravel())))
    grey = np.median(np.asarray(image.resize((40, 30), Image.Resampling.BILINEAR).convert("L")))
    colours = np.sqrt(swatch.reshape(4, -1, 3) / np.clip(grey / 128, 0.4, 2)) @ OPPONENT
    return _packed(np.quantile(colours, (0.2, 0.5, 0.8), axis=1))


def _of_palette(palette: bytes) -> bytes:
    """Take each channel as a Gaussian."""
    shares = np.frombuffer(palette, np.uint8).reshape(4, -1) ** 2.0
    shares /= shares.sum(axis=1, keepdims=True).clip(1)
    middles = np.mgrid[3:15:5j, -5:5:5j, -5:5:5j].reshape(3, -1).T
    means = shares @ middles
    deviations = np.sqrt((shares @ middles**2 - means**2).clip(0))
    return _packed(means + np.multiply.outer([-0.84, 0, 0.84], deviations))


def _packed(quantiles: NDArray[np.floating]) -> bytes:
    return (6 * quantiles).round().clip(-127, 127).astype(np.int8).tobytes()
