"""From predictions and the memory's namings to the results that are stored."""

from dataclasses import replace

from whatsit.domain.frames import EMPTY, Box
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.memory import Naming
from whatsit.storage.frames.results import OtherLabel, Result
from whatsit.vision.predictions import Predictions


def result_of(
    frame_id: int, box: Box | None, batch: Predictions, row: int, naming: Naming
) -> Result:
    subject, scores = naming.label or "", batch.scores[row]
    runners_up = [
        OtherLabel("runner_up", label, scores.confidence[label], box)
        for label in scores.runners_up(subject)
    ]
    also = [OtherLabel("also", o.label, o.confidence, o.box) for o in batch.others[row]]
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
        others=_beside(subject, runners_up, also),
    )


def as_empty(result: Result) -> Result:
    """The frame's reader found only background in it. That outranks the name of the scene."""
    return replace(
        result, arrival_label=EMPTY, label=EMPTY, confidence=None, needs_image=True, others=[]
    )


def in_burst(own: Result, bursts: Result) -> Result:
    """The frame takes its burst's subject and runners-up, and keeps its own other things."""
    also = [other for other in own.others if other.role == "also" and other.label != bursts.label]
    others = {other.label: other for other in (*bursts.others, *also)}
    return replace(own, label=bursts.label, confidence=bursts.confidence, others=[*others.values()])


def _beside(subject: str, runners_up: list[OtherLabel], also: list[OtherLabel]) -> list[OtherLabel]:
    """Each label stands once. A region that shows the subject, or its kind, is no other thing."""
    lineage = {subject, *load_lexicon().kinds_of(subject)}
    others = (*runners_up, *(other for other in also if other.label not in lineage))
    return list({other.label: other for other in others}.values())
