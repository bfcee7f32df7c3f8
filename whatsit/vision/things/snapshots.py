"""Each searched image's snapshot, for following."""

from collections.abc import Sequence

import numpy as np

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import OTHER, Size
from whatsit.language.lexicon import lineage
from whatsit.scene.boxes import overlaps
from whatsit.scene.snapshots import SWATCH, THUMBNAIL, Snapshot, cores_of, in_grey, looks_of
from whatsit.vision.calibration import SAME_BOX
from whatsit.vision.encoders.pictures import WHOLE, Pictures, Resampling
from whatsit.vision.things.found import Backdrop
from whatsit.vision.things.naming import Things
from whatsit.vision.things.palettes import palettes_of
from whatsit.vision.things.shortlist import Shortlist

MAX_WEAK = 16


def backdrops_of(
    pictures: Pictures, rows: Sequence[int], shortlists: Sequence[Shortlist]
) -> list[Backdrop]:
    """Take what a snapshot needs of each picture, so that the picture can be let go."""
    own_rows = np.array(rows)
    thumbnails = in_grey(
        pictures.cut(own_rows, WHOLE, THUMBNAIL, Resampling.BILINEAR).cpu().numpy()
    )
    boxes = [[*own.weak, *(each.box for each in own.listed)] for own in shortlists]
    counts, looks, palettes = [*map(len, boxes)], iter(()), iter(())
    if any(counts):
        cores = cores_of(np.array([box for own in boxes for box in own], np.float32))
        swatches = pictures.cut(own_rows.repeat(counts), cores, SWATCH, Resampling.BOX)
        pixels = swatches.cpu().numpy()
        greys = np.median(thumbnails, axis=(1, 2)).astype(np.float32).repeat(counts)
        looks = iter(looks_of(pixels, greys))
        is_listed = [
            row >= len(own.weak)
            for own, n in zip(shortlists, counts, strict=True)
            for row in range(n)
        ]
        palettes = iter(palettes_of(pixels[is_listed]) if any(is_listed) else ())
    return [
        Backdrop(
            thumbnail,
            own.weak,
            own.kinds,
            {box: next(looks) for box in theirs},
            [next(palettes) for _ in own.listed],
        )
        for own, thumbnail, theirs in zip(shortlists, thumbnails, boxes, strict=True)
    ]


def snapshot_of(
    key: int, backdrop: Backdrop, things: Things | None, size: Size, embedding: Floats
) -> Snapshot:
    """Its first boxes are the image's things, in their order. The rest are weak."""
    boxes, presence, kinds = [], [], []
    if things:
        for row in things.rows_by_image.get(key, ()):
            boxes.append(things.boxes[row])
            presence.append(things.presence[row])
            kinds.append(_kinds(things, row))
    table = overlaps(*(np.reshape(each, (-1, 4)) for each in (backdrop.weak, boxes)))
    rest = np.flatnonzero(table.max(axis=1, initial=0) < SAME_BOX)[:MAX_WEAK].tolist()
    boxes += [backdrop.weak[row] for row in rest]
    return Snapshot.of(
        backdrop.thumbnail,
        size,
        embedding,
        boxes,
        presence + [0] * len(rest),
        kinds + [(backdrop.kinds[row],) * 2 for row in rest],
        [backdrop.looks[box] for box in boxes],
    )


def _kinds(things: Things, row: int) -> tuple[str, str]:
    """Return its broadest kind by its name, and by the detector."""
    clue, named = things.clues[row], lineage(things.thing(row).label)[-1]
    if not (clue.is_detected and clue.classes):
        return named, named
    detected = lineage(max(clue.classes, key=clue.classes.__getitem__))[-1]
    return detected if named == OTHER else named, detected
