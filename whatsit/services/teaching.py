"""Teaching: lessons from people's pictures."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.errors import InputError
from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.memory import Example
from whatsit.language.lexicon import load_lexicon
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import check_encoder, seed_corpus
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import finished_frame
from whatsit.storage.frames.images import keep_images, read_image, writing_images
from whatsit.storage.labels.concepts import ensure_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import add_lessons
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.vision.calibration import MIN_REGION_MATCH, MIN_WHOLE_MATCH
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.naming.lessons import learn_region


class Shown(NamedTuple):
    """A picture to learn from."""

    data: bytes
    box: Box | None
    name: str  # For an error.


def teach(deployment: Deployment, encoder: Encoder, label: str, shown: Iterable[Shown]) -> None:
    """Learn from all of the pictures, or from none."""
    examples, images = [], []
    for data, box, name in shown:
        try:
            examples.append(study(encoder, data, box))
        except InputError as error:
            raise InputError(f"{name}: {error}; nothing was taught") from error
        images.append(Frame("lesson", data, priority=Priority.BACKFILL))
    seed_corpus(deployment, encoder)

    def write(db: sa.Connection) -> None:
        keep_images(db, deployment.store, images)
        lock_memory(db)
        check_encoder(db, encoder)
        concept = ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
        add_lessons(db, record_edit(db, f"teach {label}"), concept.id, examples)

    writing_images(deployment.database, write)


def shown_in_frame(deployment: Deployment, frame_id: int, box: Box | None) -> Shown:
    """With no `box`, the frame's own is used."""
    with deployment.database.read() as db:
        frame = finished_frame(db, frame_id)
    return Shown(read_image(deployment.store, frame), box or frame.box, f"frame {frame_id}")


def study(encoder: Encoder, data: bytes, box: Box | None) -> Example:
    digest, image = hashlib.sha256(data).hexdigest(), decode(data)
    if not box:
        return Example(digest, None, image_vector(encoder, image), MIN_WHOLE_MATCH)
    vector, scene = learn_region(encoder, image, box)
    return Example(digest, box, vector, MIN_REGION_MATCH, scene)
