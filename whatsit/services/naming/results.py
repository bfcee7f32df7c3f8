"""From what was perceived and remembered to the result that is stored."""

from whatsit.domain.frames import EMPTY, Box
from whatsit.language.lexicon import load_lexicon
from whatsit.services.naming.memory import Naming
from whatsit.storage.frames.results import OtherLabel, Result
from whatsit.vision.pipeline import Perception


def result_of(frame_id: int, box: Box | None, seen: Perception, naming: Naming) -> Result:
    subject, verdict = naming.label or "", seen.verdict
    others = {
        label: OtherLabel("runner_up", label, verdict.confidence[label], box)
        for label in verdict.runners_up(subject)
    }
    kinds_of = load_lexicon().kinds_of
    for other in seen.others:
        if other.label != subject and other.label not in kinds_of(subject):
            others[other.label] = OtherLabel("also", other.label, other.confidence, other.box)
    return Result(
        frame_id=frame_id,
        raw_label=verdict.label,
        label=naming.label,
        confidence=naming.confidence,
        caption=seen.caption,
        embedding=seen.vector,
        prototype_id=naming.prototype_id,
        needs_image=seen.is_blank or naming.from_region,
        others=list(others.values()),
    )


def empty_result(frame_id: int, seen: Perception) -> Result:
    """The frame's reader found only background in it. That outranks the name of the scene."""
    return Result(
        frame_id=frame_id,
        raw_label=seen.verdict.label,
        label=EMPTY,
        confidence=None,
        caption=seen.caption,
        embedding=seen.vector,
        prototype_id=None,
        needs_image=True,
        others=[],
    )
