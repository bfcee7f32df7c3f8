"""Appending captions that come with their vectors."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from whatsit.domain.arrays import Floats, unit
from whatsit.domain.errors import InputError
from whatsit.language.entry import Entry
from whatsit.services.corpus.appends import AppendCounts, check_origin
from whatsit.services.corpus.compaction import compact
from whatsit.services.corpus.embedding import CaptionEmbedder
from whatsit.services.corpus.live import check_encoder
from whatsit.services.corpus.segment_files import put_segment
from whatsit.storage.corpus.appends import record
from whatsit.storage.corpus.captions import Caption, new_among
from whatsit.storage.corpus.segments import publish
from whatsit.storage.deployment import Deployment
from whatsit.system.progress import batched
from whatsit.vision.calibration import MIN_IMPORT_AGREEMENT
from whatsit.vision.encoders.encoder import Encoder

PART = 70_000  # Captions to a segment. Two make one of the largest size.
# Web captions hold about one unknown word each. To embed them all would undo the saving.
MIN_USES = 5
SAMPLE = 8  # Captions of a part whose vectors are checked.


def import_captions(
    deployment: Deployment,
    embedder: CaptionEmbedder,
    rows: Iterable[tuple[str, Floats]],
    origin: str,
) -> AppendCounts:
    """A part's text and segment are committed together, so a killed import can be repeated."""
    check_origin(origin)
    counts = AppendCounts()
    cleaned = ((caption, v) for text, v in rows if (caption := counts.clean(Caption(text))))
    for part in batched(cleaned, PART):
        added = _import_part(deployment, embedder, dict(part), origin)
        counts.added += added
        counts.repeats += len(part) - added
        compact(deployment)
    with deployment.database.write() as db:
        record(db, [], origin, last=True)
    return counts


def _import_part(
    deployment: Deployment, embedder: CaptionEmbedder, part: Mapping[Caption, Floats], origin: str
) -> int:
    with deployment.database.read() as db:
        new = new_among(db, part)
    if not new:
        return 0
    ready = {caption.text: unit(part[caption]) for caption in new}
    _check_vectors(embedder.encoder, ready)
    entries = _without_rare_labels([*map(embedder.parse, new)], embedder)
    stored = put_segment(deployment.store, embedder.embed(entries, ready))
    with deployment.database.write() as db:
        # Any that another append has taken meanwhile are left out here, and compacted away.
        batches = record(db, new, origin, last=False)
        check_encoder(db, embedder.encoder)
        publish(db, stored, embedder.encoder.identity, batches)
    return sum(batches.values())


def _check_vectors(encoder: Encoder, vectors: Mapping[str, Floats]) -> None:
    if broken := next((text for text, v in vectors.items() if not v @ v > 0.5), None):
        raise InputError(f"the vector of the caption {broken[:60]!r} is zero, or not a number")
    sample = list(vectors)[:: 1 + len(vectors) // SAMPLE]
    ours, theirs = encoder.embed_texts(sample), np.stack([vectors[text] for text in sample])
    if ours.shape != theirs.shape or np.median((ours * theirs).sum(axis=1)) < MIN_IMPORT_AGREEMENT:
        raise InputError(
            f"these are not the vectors that the encoder {encoder.identity} gives these captions; "
            "set WHATSIT_ENCODER to the one that made them, or use `whatsit corpus add`"
        )


def _without_rare_labels(entries: Sequence[Entry], embedder: CaptionEmbedder) -> list[Entry]:
    uses = Counter(label for entry in entries for label in {*entry.names, *entry.words})
    kept = {label for label, n in uses.items() if n >= MIN_USES or embedder.has_vector(label)}
    return [
        replace(e, words=[w for w in e.words if w in kept], names=[n for n in e.names if n in kept])
        for e in entries
    ]
