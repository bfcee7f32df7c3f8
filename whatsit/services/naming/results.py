"""From predictions and the memory's namings to the results that are stored."""

from dataclasses import replace

from whatsit.domain.frames import Box
from whatsit.domain.traps import Picture, TrapScores
from whatsit.scene.encounters import classify_sequence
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
        arrival_label=(naming.taught or naming).label,
        label=naming.label,
        confidence=naming.confidence,
        caption=batch.captions[row],
        embedding=batch.vectors[row],
        prototype_id=naming.prototype_id,
        needs_image=batch.is_blank[row],
        runners_up=runners_up,
        taught=naming.taught,
    )


def in_burst(own: Result, bursts: Result) -> Result:
    shared = "label", "confidence", "runners_up", "taught"
    return replace(own, **{name: getattr(bursts, name) for name in shared})


def on_trap(result: Result, scores: TrapScores) -> Result:
    """A trap's picture arrives with the label that its own scores give it."""
    (alone,) = classify_sequence([Picture(result.frame_id, scores)], gap_s=0)
    return replace(
        result,
        raw_label=alone.label,
        arrival_label=alone.label,
        label=alone.label,
        confidence=alone.confidence,
        runners_up=[OtherLabel(label, chance, None) for label, chance in alone.runners_up],
        taught=None,
    )
