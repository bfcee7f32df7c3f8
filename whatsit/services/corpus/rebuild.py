"""Moving a deployment to another encoder."""

import sqlalchemy as sa

from whatsit.domain.arrays import Floats
from whatsit.domain.errors import UnavailableError
from whatsit.domain.lessons import Example
from whatsit.media.decoding import decode
from whatsit.services.corpus.compaction import LOCK
from whatsit.services.corpus.live import seed_corpus
from whatsit.services.corpus.segment_files import open_segment, put_segment
from whatsit.services.naming.recount import recount
from whatsit.storage.corpus.segments import (
    LiveSegment,
    StoredSegment,
    current_encoder,
    lock_corpus,
    read_manifest,
    swap_files,
)
from whatsit.storage.deployment import Deployment
from whatsit.storage.labels.lessons import read_lessons, replace_example
from whatsit.storage.labels.name_lists import list_ids, read_list, set_list
from whatsit.storage.labels.prototypes import lock_memory
from whatsit.storage.labels.votes import latest_votes, replace_votes
from whatsit.system.progress import progress_bar
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import image_vector
from whatsit.vision.lessons.examples import relearn
from whatsit.vision.retrieval.segment_file import segment_bytes, segment_from
from whatsit.vision.retrieval.starter import reembed

# For each prototype and source. With these, a source has 8/9 of its greatest weight.
VOTES_KEPT = 8


def rebuild(deployment: Deployment, encoder: Encoder) -> None:
    """Embed everything again while the old encoder's workers go on, then swap it all in at once."""
    seed_corpus(deployment, encoder)
    database = deployment.database
    with database.exclusively(LOCK):
        with database.read() as db:
            if current_encoder(db) == encoder.identity:
                return
        rebuilt = _Rebuilt(deployment, encoder)
        rebuilt.catch_up()
        votes = _embed_votes(deployment, encoder)
        while not (old := rebuilt.swap_in(votes)):
            rebuilt.catch_up()  # Something was appended, taught or limited meanwhile.
        for segment in old:
            deployment.store.delete("segments", segment.file)


class _Rebuilt:
    """The segments, lessons and lists of names so far, by their ids."""

    def __init__(self, deployment: Deployment, encoder: Encoder) -> None:
        self._deployment, self._encoder = deployment, encoder
        self._files: dict[int, StoredSegment] = {}
        self._examples: dict[int, Example] = {}
        self._lists: dict[int, bytes] = {}

    def catch_up(self) -> None:
        store, cache = self._deployment.store, self._deployment.settings.cache
        with self._deployment.database.read() as db:
            segments, examples = read_manifest(db).segments, _examples(db)
            lists = {list_id: read_list(db, source) for source, list_id in list_ids(db).items()}
        for live in segments:
            if live.id not in self._files:
                segment = reembed(open_segment(store, live).whole(), self._encoder, cache)
                self._files[live.id] = put_segment(store, segment)
        for example in examples:
            if example.id not in self._examples:
                if (image := store.get("images", example.image)) is None:
                    raise UnavailableError(f"taught image {example.image} is missing; restore it")
                self._examples[example.id] = relearn(self._encoder, example, decode(image))
        for list_id, data in lists.items():
            if data and list_id not in self._lists:
                segment = reembed(segment_from(data), self._encoder, cache)
                self._lists[list_id] = segment_bytes(segment)

    def swap_in(self, votes: dict[int, Floats]) -> list[LiveSegment]:
        """Return the segments that were replaced, or none if anything is still to be embedded."""
        with self._deployment.database.write() as db:
            lock_memory(db)
            lock_corpus(db)
            old, lists = read_manifest(db).segments, list_ids(db)
            if not (
                all(segment.id in self._files for segment in old)
                and all(example.id in self._examples for example in _examples(db))
                and all(list_id in self._lists for list_id in lists.values())
            ):
                return []
            swap_files(db, self._files, self._encoder.identity)
            for example in self._examples.values():
                replace_example(db, example)
            for source, list_id in lists.items():
                set_list(db, source, self._lists[list_id])
            recount(db, replace_votes(db, votes, self._encoder.identity))
        return old


def _examples(db: sa.Connection) -> list[Example]:
    return [each for lesson in read_lessons(db, with_removed=True) for each in lesson.examples]


def _embed_votes(deployment: Deployment, encoder: Encoder) -> dict[int, Floats]:
    with deployment.database.read() as db:
        votes = latest_votes(db, VOTES_KEPT)
    with progress_bar() as bar:
        return {
            frame_id: image_vector(encoder, decode(data), box)
            for frame_id, image, box in bar.track(votes, description="Embedding remembered frames")
            if (data := deployment.store.get("images", image))
        }
