"""Turning people's example images into lessons."""

from collections.abc import Sequence
from typing import NamedTuple

from whatsit.domain.frames import Box, Frame
from whatsit.language.lexicon import load_lexicon
from whatsit.media.decoding import decode
from whatsit.services.corpus.live import check_encoder, seed_corpus
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.images import keep_image
from whatsit.storage.labels.concepts import ensure_concepts
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.labels.lessons import Example, add_lessons
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.vision.arrays import Floats
from whatsit.vision.calibration import MIN_REGION_MATCH, MIN_WHOLE_MATCH
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import PreparedImage, subject_vectors
from whatsit.vision.naming.lessons import learn_region


class Studied(NamedTuple):
    example: Example
    image: Frame


def study(encoder: Encoder, data: bytes, box: Box | None) -> Studied:
    if box:
        vector, scene = learn_region(encoder, decode(data), box)
    else:
        vector, scene = frame_vector(encoder, data, None), None
    least_match, image = MIN_REGION_MATCH if box else MIN_WHOLE_MATCH, Frame("lesson", data)
    return Studied(Example(image.digest, box, vector, least_match, scene), image)


def frame_vector(encoder: Encoder, data: bytes, box: Box | None) -> Floats:
    picture = PreparedImage.of(decode(data), encoder, box)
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
