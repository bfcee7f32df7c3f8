"""Moving a deployment to another encoder."""

from dataclasses import replace

from whatsit.errors import UnavailableError
from whatsit.storage.corpus import live_segments, swap_segments
from whatsit.storage.deployment import Deployment
from whatsit.storage.lessons import Example, read_lessons, replace_example
from whatsit.storage.memory import clear_prototypes, lock_memory
from whatsit.vision.encoder import Encoder
from whatsit.vision.starter import reembed
from whatsit.workers.live_corpus import read_segment, seed_corpus
from whatsit.workers.teaching import frame_vector, study


def rebuild(deployment: Deployment, encoder: Encoder) -> None:
    """Embed every segment and lesson again, then swap them all in at once.

    Learnt prototypes cannot be compared with the new encoder's vectors, so they start afresh.
    """
    seed_corpus(deployment, encoder)
    files: dict[int, str] = {}
    while True:  # Until nothing was appended or taught meanwhile.
        with deployment.database.read() as db:
            live = live_segments(db)
        if live[0].encoder == encoder.identity:
            return
        for row in live:
            if row.id not in files:
                data = reembed(read_segment(deployment, row), encoder, deployment.settings.cache)
                files[row.id] = deployment.store.put("segments", data)
        with deployment.database.read() as db:
            lessons = read_lessons(db)
        examples = {lesson.id: _relearn(deployment, encoder, lesson.example) for lesson in lessons}
        with deployment.database.write() as db:
            lock_memory(db)
            complete = {lesson.id for lesson in read_lessons(db)} <= examples.keys()
            if complete and swap_segments(db, files, encoder.identity):
                clear_prototypes(db)
                for lesson_id, example in examples.items():
                    replace_example(db, lesson_id, example)


def _relearn(deployment: Deployment, encoder: Encoder, example: Example) -> Example:
    data = deployment.store.get("images", example.image)
    if data is None:
        raise UnavailableError(f"the store's taught image {example.image} is missing; restore it")
    if example.scene is not None:
        return study(deployment, encoder, data, example.box)
    return replace(example, vector=frame_vector(encoder, data, example.box))
