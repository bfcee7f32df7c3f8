"""Finding damaged segments, and making them again from the stored text."""

from whatsit.domain.errors import DamagedError
from whatsit.services.corpus.compaction import LOCK
from whatsit.services.corpus.live import check_encoder
from whatsit.services.corpus.segment_files import open_segment, put_segment
from whatsit.storage.corpus import segments
from whatsit.storage.corpus.segments import LiveSegment
from whatsit.storage.deployment import Deployment
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.retrieval.starter import starter_segment


def repair(deployment: Deployment) -> list[LiveSegment]:
    """Return the segments that were damaged. Their captions now wait for an appender."""
    with deployment.database.exclusively(LOCK):
        with deployment.database.read() as db:
            live = segments.read_manifest(db).segments
        damaged = [segment for segment in live if _is_damaged(deployment, segment)]
        for segment in damaged:
            if segment.is_starter:
                _restore_starter(deployment, segment)
            else:
                with deployment.database.write() as db:
                    segments.replace(db, [segment], None)
            deployment.store.delete("segments", segment.file)
    return damaged


def _is_damaged(deployment: Deployment, segment: LiveSegment) -> bool:
    try:
        open_segment(deployment.store, segment)
    except DamagedError:
        return True
    return False


def _restore_starter(deployment: Deployment, segment: LiveSegment) -> None:
    """Its text is in the package, not in the database."""
    settings = deployment.settings
    encoder = Encoder.of(settings)
    with deployment.database.read() as db:
        check_encoder(db, encoder)
    stored = put_segment(deployment.store, starter_segment(encoder, settings.cache))
    with deployment.database.write() as db:
        segments.swap_files(db, {segment.id: stored}, encoder.identity)
