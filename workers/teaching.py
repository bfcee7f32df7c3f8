"""Turning people's example images into lessons."""

from collections.abc import Sequence
from typing import NamedTuple

from whatsit.frames import Box, Frame
from whatsit.storage.concepts import ensure_concepts
from whatsit.storage.deployment import Deployment
from whatsit.storage.edits import record_edit
from whatsit.storage.images import keep_image
from whatsit.storage.lessons import Example, add_lessons
from whatsit.storage.memory import lock_memory
from whatsit.vision.arrays import Floats
from whatsit.vision.decoding import decode
from whatsit.vision.encoder import Encoder
from whatsit.vision.lexicon import load_lexicon
from whatsit.vision.picture import Picture
from whatsit.vision.sensing import subject_vectors
from whatsit.vision.teaching import LEAST_REGION_MATCH, LEAST_WHOLE_MATCH, learn_region
from whatsit.workers.live_corpus import check_encoder, seed_corpus


class Studied(NamedTuple):
    example: Example
    image: Frame


def study(encoder: Encoder, data: bytes, box: Box | None) -> Studied:
    if box:
        vector, scene = learn_region(encoder, decode(data), box)
    else:
        vector, scene = frame_vector(encoder, data, None), None
    least_match, image = LEAST_REGION_MATCH if box else LEAST_WHOLE_MATCH, Frame("lesson", data)
    return Studied(Example(image.digest, box, vector, least_match, scene), image)


def frame_vector(encoder: Encoder, data: bytes, box: Box | None) -> Floats:
    picture = Picture.of(decode(data), encoder, box)
    vector: Floats = subject_vectors(
        encoder, [picture], encoder.encode_images([picture.whole]).vectors
    )[0]
    return vector


def teach(deployment: Deployment, encoder: Encoder, label: str, studied: Sequence[Studied]) -> None:
    seed_corpus(deployment, encoder)
    with deployment.database.write() as db:
        for each in studied:
            keep_image(db, deployment.store, each.image)
        lock_memory(db)
        check_encoder(db, encoder)
        concept = ensure_concepts(db, {label}, load_lexicon().kinds_of)[label]
        examples = [each.example for each in studied]
        add_lessons(db, record_edit(db, f"teach {label}"), concept.id, examples)
