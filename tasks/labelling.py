"""Sending frames in and following them to their outcomes."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from whatsit.domain.frames import Frame, Refusal, Skip
from whatsit.domain.reports import Report
from whatsit.domain.settings import Settings
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.intake import accept, record_refusal, record_report
from whatsit.storage.frames.results import SKIPPED, read_outcomes
from whatsit.tasks.dispatch import Dispatch

Tag = TypeVar("Tag")
FLEET_WINDOW = 512  # Frames in flight: enough to fill several workers' batches.
LONE_WINDOW = 4  # Batches in flight, when the work is done here.


def label_frames(
    deployment: Deployment,
    dispatch: Dispatch,
    frames: Iterable[tuple[Tag, Frame | Refusal | Skip]],
) -> Iterator[tuple[Tag, dict[str, Any]]]:
    """Yield each frame's tag with its outcome, in the order given."""
    window = _window(deployment.settings)
    sent: deque[tuple[Tag, int | None]] = deque()  # A skipped frame has no id.
    skipped: Counter[str] = Counter()

    def outcomes(limit: int) -> dict[int | None, dict[str, Any]]:
        with deployment.database.read() as db:
            known = read_outcomes(db, [i for _, i in islice(sent, limit) if i])
        return {None: SKIPPED} | {i: row for i, row in known.items() if row["status"] != "pending"}

    def collect() -> Iterator[tuple[Tag, dict[str, Any]]]:
        while skipped:
            source, count = skipped.popitem()
            record_report(deployment, source, Report(skipped=count))
        dispatch.wait(lambda: sent[0][1] in outcomes(1))
        ended = outcomes(window)
        while sent and sent[0][1] in ended:
            tag, frame_id = sent.popleft()
            yield tag, ended[frame_id]

    for tag, frame in frames:
        if isinstance(frame, Skip):
            sent.append((tag, None))
            skipped[frame.source] += 1
        elif isinstance(frame, Refusal):
            sent.append((tag, record_refusal(deployment, frame)))
        else:
            sent.append((tag, accept(deployment, frame)))
            dispatch.announce()
        if len(sent) >= window:
            yield from collect()
    while sent:
        yield from collect()


def _window(settings: Settings) -> int:
    if settings.broker_url:
        return max(settings.batch_size or 0, FLEET_WINDOW)
    from whatsit.vision.device import choose_device, usual_batch_size

    return LONE_WINDOW * (settings.batch_size or usual_batch_size(choose_device(settings.device)))
