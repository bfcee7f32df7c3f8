"""What the models found in a batch of frames, by the frames' ids and ready to be stored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from whatsit.domain.frames import Size
from whatsit.domain.traps import TrapScores
from whatsit.language.lexicon import lineage
from whatsit.scene.tracker_input import TrackerInput
from whatsit.services.attributes.extractor import Attributes
from whatsit.services.attributes.scenes import Scene, SceneThing
from whatsit.services.naming.namer import Namer
from whatsit.storage.frames.claims import ClaimedFrame
from whatsit.vision.encoders.pictures import Pictures
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.pipeline import Encoded
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.finder import DetectionRequest, ThingFinder
from whatsit.vision.things.learning.model import NO_MODEL, SourceModel
from whatsit.vision.things.tracker_input import tracker_input_of


@dataclass(frozen=True)
class Findings:
    frames: Sequence[ClaimedFrame]
    predictions: Predictions  # With a row for each frame.
    sizes: Mapping[int, Size] = field(default_factory=dict)
    detector_version: Mapping[int, str] = field(default_factory=dict)  # Of the searched frames.
    things: Detections = field(default_factory=lambda: Detections.of(0, [], []))
    tracker_inputs: Mapping[int, TrackerInput] = field(default_factory=dict)
    traps: Mapping[int, TrapScores] = field(default_factory=dict)
    attributes: Attributes = field(default_factory=Attributes)


def version_of(
    finder: ThingFinder, corpus: Corpus, names: NameList | None, model: SourceModel
) -> str:
    """Identify all that decides which things a frame gets."""
    parts = finder.version(corpus), names.identity if names else "", model.identity
    return "/".join(filter(None, parts))


def encode(
    namer: Namer, frames: Sequence[ClaimedFrame], pictures: Pictures, corpus: Corpus
) -> Encoded:
    """Do the part that needs the pictures."""
    rows, models = [*enumerate(frames)], namer.learner.models_for(frames)
    requests = [
        DetectionRequest(row, f.box, f.source, models[row]) for row, f in rows if f.wants_things
    ]
    traps = [row for row, frame in rows if frame.is_from_card]
    return namer.pipeline.encode(pictures, corpus, requests, [frame.box for frame in frames], traps)


def findings_of(
    namer: Namer,
    frames: Sequence[ClaimedFrame],
    sizes: Mapping[int, Size],
    encoded: Encoded,
    corpus: Corpus,
) -> Findings:
    """Do the rest, with each source's list of names."""
    sources, finder = {frame.id: frame.source for frame in frames}, namer.pipeline.finder
    ids, lists = [*sources], namer.corpus.name_lists([*sources.values()])
    predictions, things = namer.pipeline.interpret(encoded, corpus, lists)
    return Findings(
        frames,
        predictions,
        sizes,
        {
            frame.id: version_of(
                finder, corpus, lists[row], encoded.found.models.get(row, NO_MODEL)
            )
            for row, frame in enumerate(frames)
            if finder and frame.wants_things
        },
        replace(things, images=np.array(ids)[things.images]),
        {
            ids[row]: tracker_input_of(row, seen, things, sizes[ids[row]], predictions.vectors[row])
            for row, seen in encoded.found.searched.items()
        },
        namer.species.score({ids[row]: each for row, each in encoded.traps.items()}, sources),
    )


def with_attributes(namer: Namer, findings: Findings, pictures: Pictures) -> Findings:
    """Put their sources' questions to the frames, and read those that ask for it."""
    things = findings.things

    def seen(row: int) -> SceneThing:
        thing = things.thing(row)
        kinds = frozenset({*lineage(thing.label), *things.names[row].kinds})
        return SceneThing(row, thing.label, kinds, thing.confidence, thing.box)

    scenes = [
        Scene(
            x,
            row,
            [*map(seen, things.rows_by_image.get(x.id, ()))],
            findings.tracker_inputs.get(x.id),
        )
        for row, x in enumerate(findings.frames)
        if x.has_attributes
    ]
    wholes = findings.predictions.regions[:, 0].float().cpu().numpy()
    return replace(findings, attributes=namer.attributes.extract(scenes, pictures, wholes))
