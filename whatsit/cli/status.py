"""`whatsit status` and `whatsit retry`."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_counts, print_object
from whatsit.domain.text import printable
from whatsit.system.progress import batched_with_progress

if TYPE_CHECKING:
    from whatsit.storage.operations.status import Status


def status(as_json: AsJson = False) -> None:
    """Show the backlog, the workers, silent sources, wrong clocks, late events and failures."""
    from whatsit.cli.connect import connect_database
    from whatsit.storage.operations.status import read_status

    with connect_database().read() as db:
        found = read_status(db)
    if as_json:
        print_object(vars(found))
    else:
        print("\n".join(map(printable, _lines(found))))


def _lines(found: "Status") -> Iterator[str]:
    oldest = f", the oldest for {_duration(found.lag_s)}" if found.waiting else ""
    yield f"Frames waiting: {found.waiting:,}{oldest}"
    yield f"Corpus: version {found.corpus_version}, {found.captions_waiting:,} captions waiting"
    yield f"Images: {found.image_bytes / 1e9:.2f} GB"
    yield f"Live data: {found.live_bytes / 1e9:.2f} GB, {found.thinned_frames:,} frames thinned"
    size = f"{found.expired_bytes / 1e9:.2f} GB"
    yield f"Expired: {found.expired_images:,} images ({size}), {found.expired_frames:,} frames"
    if found.undeletable_images:
        yield f"Images that could not be deleted: {found.undeletable_images:,}; see the log"
    if found.changes_waiting:
        yield f"Edits still being applied to past frames: {found.changes_waiting}"
    if found.tracking_waiting:
        yield f"Frames waiting for their tracks and events: {found.tracking_waiting:,}"
    yield f"Workers: {len(found.workers)}"
    for worker in found.workers:
        version = f", at version {worker['corpus_version']}" if worker["corpus_version"] else ""
        device = f", on {worker['runs_on']}" if worker["runs_on"] else ""
        yield f"  {worker['name']}: {worker['role']}{version}{device}"
    silent = [source for source in found.sources if source["is_silent"]]
    yield f"Silent sources: {len(silent)} of {len(found.sources)}"
    for source in silent:
        since = "no frame yet" if source["silent_s"] is None else _duration(source["silent_s"])
        yield f"  {source['source']}: {'; '.join(filter(None, (since, source['error'])))}"
    if skewed := [source for source in found.sources if source["clock_skew_s"]]:
        yield f"Wrong clocks: {len(skewed)}; see `whatsit sources shift` and `--timezone`"
    for source in skewed:
        stuck, skew_s = "stuck, " * source["is_clock_stuck"], source["clock_skew_s"]
        way = "fast" if skew_s > 0 else "slow"
        yield f"  {source['source']}: {stuck}{_duration(abs(skew_s))} {way}"
    if found.receivers:
        yield f"Receivers of events: {len(found.receivers)}"
    for each in found.receivers:
        oldest = f", the oldest for {_duration(each['lag_s'])}" if each["behind"] else ""
        losses = f"{each['refused']:,} refused, {each['lost']:,} expired unsent"
        yield f"  {each['receiver']}: {each['behind']:,} waiting{oldest}; {losses}"
    yield f"Failures: {found.failed:,}"
    for failure in found.latest_failures:
        yield f"  frame {failure['frame_id']}, from {failure['source']}: {failure['reason']}"


def _duration(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))


def retry(
    frame_ids: Annotated[
        list[int] | None, typer.Argument(min=1, max=2**63 - 1, help="By default, all.")
    ] = None,
    source: options.OnlySource = None,
    as_json: AsJson = False,
) -> None:
    """Try failed frames again. Those with no stored image must be sent again instead."""
    from whatsit.cli.connect import connect
    from whatsit.services import intake
    from whatsit.storage.frames.results import read_outcomes
    from whatsit.tasks.broker import Role
    from whatsit.tasks.runner import open_runner

    deployment, counts = connect(), Counter(done=0, failed=0)

    def statuses(ids: list[int]) -> Counter[str]:
        with deployment.database.read() as db:
            return Counter(row["status"] for row in read_outcomes(db, ids).values())

    def have_ended(ids: list[int]) -> bool:
        return not statuses(ids)["pending"]

    with open_runner(deployment, [Role.FRAMES]) as runner:
        queued = intake.retry(deployment.database, frame_ids, source)
        runner.wake(Role.FRAMES)
        for ids in batched_with_progress(queued, 64, "Trying again"):
            runner.wait(partial(have_ended, ids))
            counts.update(statuses(ids))
    print_counts({}, counts, as_json=as_json)
    raise typer.Exit(int(counts["failed"] > 0))
