"""From predictions and the memory's namings to the results that are stored."""

from dataclasses import replace

from whatsit.domain.frames import EMPTY, Box
from whatsit.domain.traps import TrapScores
from whatsit.scene.encounters import Picture, classify_sequence
from whatsit.services.naming.memory import Naming
from whatsit.storage.frames.results import OtherLabel, Result
from whatsit.vision.predictions import Predictions


def result_of(
    frame_id: int, box: Box | None, batch: Predictions, row: int, naming: Naming
) -> Result:
    subject, scores = naming.label or "", batch.scores[row]
    runners_up = [
        OtherLabel(label, scores.confidence[label], box) for label in scores.runners_up(subject)
    ]
    return Result(
        frame_id=frame_id,
        raw_label=scores.label,
        arrival_label=naming.label,
        label=naming.label,
        confidence=naming.confidence,
        caption=batch.captions[row],
        embedding=batch.vectors[row],
        prototype_id=naming.prototype_id,
        needs_image=batch.is_blank[row] or naming.from_region,
        runners_up=runners_up,
    )


def as_empty(result: Result) -> Result:
    """The frame's reader found only background in it. That outranks the name of the scene."""
    return replace(
        result, arrival_label=EMPTY, label=EMPTY, confidence=None, needs_image=True, runners_up=[]
    )


def in_burst(own: Result, bursts: Result) -> Result:
    return replace(
        own, label=bursts.label, confidence=bursts.confidence, runners_up=bursts.runners_up
    )


def as_trapped(result: Result, clues: TrapScores) -> Result:
    """A trap's picture arrives with the verdict on it alone."""
    (verdict,) = classify_sequence([Picture(result.frame_id, None, None, clues)], gap_s=0)
    label = verdict.label
    return replace(
        result,
        raw_label=label,
        arrival_label=label,
        label=label,
        confidence=verdict.confidence,
        runners_up=[],
    )
