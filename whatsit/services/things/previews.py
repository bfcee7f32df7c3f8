"""What some names would find in a source's latest pictures. Nothing is stored."""

from collections.abc import Sequence
from contextlib import suppress

from whatsit.domain.errors import InputError, NotFoundError
from whatsit.domain.vocabulary import Vocabulary, checked_names
from whatsit.media.decoding import decode_with_size, reduced
from whatsit.services.models import Models
from whatsit.storage.frames.claims import as_claimed
from whatsit.storage.frames.images import read_image
from whatsit.storage.frames.selection import latest_ids_of
from whatsit.storage.views import Row
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.things.finder import DetectionRequest
from whatsit.vision.things.learning.model import SourceModel

PREVIEWED = 4  # Pictures.


def preview_finding(models: Models, source: str, names: Sequence[str]) -> list[Row]:
    """Return each picture's `frame_id`, and its `things` that have one of the names."""
    wanted, images = checked_names(names), {}
    if not (finder := models.finder):
        raise InputError("WHATSIT_THINGS=false turns things off, so nothing can be found")
    namer = models.detecting_namer
    with namer.deployment.database.read() as db:
        frames = as_claimed(db, latest_ids_of(db, source, PREVIEWED))
    for frame in frames:
        with suppress(NotFoundError):
            images[frame.id] = reduced(
                decode_with_size(read_image(namer.deployment.store, frame))[0]
            )
    if not images:
        return []
    with namer.in_use:
        pipeline, corpus = namer.pipeline, namer.corpus.latest()
        model = SourceModel(repr(wanted), finder.open_vocabulary.queries_for(Vocabulary(wanted)))
        requests = [DetectionRequest(row, model=model) for row in range(len(images))]
        pictures = pictures_of([*images.values()], pipeline.encoder.device)
        _, found = pipeline.interpret(pipeline.encode(pictures, corpus, requests), corpus)
    rows = []
    for image, frame_id in enumerate(images):
        things = {row: found.thing(row) for row in found.rows_by_image.get(image, [])}
        own = [
            {"id": i, "label": x.label, "box": x.box}
            for i, x in things.items()
            if x.label in wanted
        ]
        rows.append({"frame_id": frame_id, "things": own})
    return rows
