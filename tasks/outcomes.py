"""Sending frames in and following them to their outcomes."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from whatsit.domain.filters import Filters
from whatsit.domain.frames import Frame, Refusal, Skip
from whatsit.domain.limits import MAX_GROUP_BYTES
from whatsit.domain.reports import Report
from whatsit.domain.settings import Settings
from whatsit.services.intake import accept
from whatsit.services.models import Models
from whatsit.services.sources import record_report
from whatsit.services.tracks.stages import catch_up
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.removal import latest_id
from whatsit.storage.frames.results import SKIPPED, read_outcomes
from whatsit.storage.views import Row
from whatsit.system.progress import batched
from whatsit.tasks.broker import Role
from whatsit.tasks.runner import Runner

Tag = TypeVar("Tag")
Reading = Frame | Refusal | Skip

DELETED = SKIPPED | {"status": "failed", "error": "it was deleted meanwhile"}
FLEET_WINDOW = 512  # Frames in flight: enough to fill several workers' batches.
LONE_WINDOW = 4  # Batches in flight, when the work is done here.
GROUP = 16  # Frames that are accepted together.


def label_frames(
    deployment: Deployment, runner: Runner, frames: Iterable[tuple[Tag, Reading]]
) -> Iterator[tuple[Tag, Row]]:
    """Yield each frame's tag with its outcome, in order. At the end, their tracks are stored."""
    window = _window(deployment.settings)
    room = {"backlog": max(deployment.settings.backlog, window + GROUP)}
    deployment = replace(deployment, settings=deployment.settings.model_copy(update=room))
    sent: deque[tuple[Tag, int | None]] = deque()  # A skipped frame has no id.

    def outcomes(limit: int) -> dict[int | None, Row]:
        with deployment.database.read() as db:
            ids = [i for _, i in islice(sent, limit) if i]
            known = dict.fromkeys(ids, DELETED) | read_outcomes(db, ids)
        return {None: SKIPPED} | {i: row for i, row in known.items() if row["status"] != "pending"}

    def collect() -> Iterator[tuple[Tag, Row]]:
        runner.wait(lambda: sent[0][1] in outcomes(1))
        ended = outcomes(window)
        while sent and sent[0][1] in ended:
            tag, frame_id = sent.popleft()
            yield tag, ended[frame_id]

    sources = set()
    for group in _groups(frames, min(window, GROUP)):
        tags, readings = zip(*group, strict=True)
        sources |= {each.source for each in readings}
        sent.extend(zip(tags, _send(deployment, runner, readings), strict=True))
        while len(sent) >= window:
            yield from collect()
    while sent:
        yield from collect()
    catch_up(deployment.database, sources)


def with_repeats_searched(
    deployment: Deployment, models: Models, outcomes: Iterable[tuple[Tag, Row]], *, finds: bool
) -> Iterator[tuple[Tag, Row]]:
    """Give frames that were stored already today's answers and texts, and if it `finds`, things.

    `outcomes` must not have begun. They are held from the first such frame on, to keep their order.
    """
    with deployment.database.read() as db:
        last_id = latest_id(db)
    held, repeats = [], set()
    for tag, row in outcomes:
        if row["status"] == "done" and row["frame_id"] <= last_id:
            repeats.add(row["frame_id"])
        if repeats:
            held.append((tag, row))
        else:
            yield tag, row
    if not repeats:
        return
    from whatsit.services.attributes.backfill import extract_stored  # These import torch.
    from whatsit.services.things.backfill import find_in_stored

    if finds:
        find_in_stored(models.detecting_namer, Filters(), lambda _: None, sorted(repeats))
    extract_stored(models.namer.attributes, batched(sorted(repeats), FLEET_WINDOW))
    for tag, row in held:
        with deployment.database.read() as db:
            latest = read_outcomes(db, {row["frame_id"]} & repeats)
        yield tag, latest.get(row["frame_id"], row)


def _groups(
    frames: Iterable[tuple[Tag, Reading]], size: int
) -> Iterator[list[tuple[Tag, Reading]]]:
    group, held = [], 0
    for tag, reading in frames:
        group.append((tag, reading))
        held += len(reading.data) if isinstance(reading, Frame) else 0
        if len(group) == size or held >= MAX_GROUP_BYTES:
            yield group
            group, held = [], 0
    if group:
        yield group


def _send(deployment: Deployment, runner: Runner, readings: Sequence[Reading]) -> list[int | None]:
    """Return their ids, once there has been room for them all."""
    for source, count in Counter(r.source for r in readings if isinstance(r, Skip)).items():
        record_report(deployment.database, source, Report(skipped=count))
    unsent = {row: each for row, each in enumerate(readings) if not isinstance(each, Skip)}
    ids = {}

    def offer() -> bool:
        for row, receipt in zip(list(unsent), accept(deployment, [*unsent.values()]), strict=True):
            if receipt.frame_id:
                ids[row] = receipt.frame_id
                del unsent[row]
                runner.wake(Role.FRAMES)
        return not unsent

    runner.wait(offer)
    return [ids.get(row) for row in range(len(readings))]


def _window(settings: Settings) -> int:
    if settings.broker_url:
        return max(settings.batch_size or 0, FLEET_WINDOW)
    from whatsit.vision.device import choose_device, usual_batch_size

    usual = usual_batch_size(choose_device(settings.device), things=settings.things)
    return LONE_WINDOW * (settings.batch_size or usual)
