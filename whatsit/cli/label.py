"""`whatsit label`."""

import logging
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_object
from whatsit.domain.errors import InputError
from whatsit.domain.frames import Frame, Priority, Refusal, Skip
from whatsit.domain.reports import Report
from whatsit.domain.text import printable, storable
from whatsit.domain.validation import checked
from whatsit.ingest.gating.sampling import HEARTBEAT, VIDEO_RATE, Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.ingest.readers.listing import PassedOver, describe_passed_over, find_files
from whatsit.services.connect import connect
from whatsit.services.models import Models
from whatsit.services.sources import check_settings, has_attributes, record_report
from whatsit.services.things.pictures import write_drawn
from whatsit.system.progress import paused, progress_bar
from whatsit.system.signals import stop_on_signals
from whatsit.tasks.broker import Role
from whatsit.tasks.outcomes import label_frames, with_repeats_searched
from whatsit.tasks.runner import open_runner

log = logging.getLogger(__name__)


def label(
    paths: Annotated[
        list[Path], typer.Argument(help="Images, videos and folders.", readable=False)
    ],
    source: Annotated[
        str, typer.Option(parser=options.source, help="The camera or robot that they came from.")
    ] = "files",
    fps: Annotated[
        float, typer.Option(min=0.001, help="Frames to take from each second of a video.")
    ] = VIDEO_RATE,
    heartbeat: options.Heartbeat = None,
    rotate: options.Rotate = None,
    timezone: options.Zone = None,
    find: options.Find = None,
    find_everyday: options.FindEveryday = None,
    read: options.Read = None,
    draw: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write each picture here, with its boxes.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    wanted_names = {"find": options.names_to_find(find), "find_everyday": find_everyday}
    report, deployment = (
        checked(Report, {"timezone": timezone, "read": read, **wanted_names}),
        connect(),
    )
    check_settings(deployment, source, report)
    files = list(find_files(paths, passed_over := PassedOver()))
    if passed_over:
        log.warning("In the folders, %s", describe_passed_over(passed_over))
    if not files:
        raise InputError(f"no images or videos were found in {', '.join(map(str, paths))}")
    draw = draw and options.made_folder(draw)
    record_report(deployment.database, source, report)
    template = Frame(source, b"", priority=Priority.BACKFILL)
    sampling = Sampling(fps, HEARTBEAT if heartbeat is None else heartbeat, rotation=rotate or 0)

    def frames() -> Iterator[tuple[tuple[int, dict[str, Any]], Frame | Refusal | Skip]]:
        for number, path in enumerate(files, 1):
            for frame in read_frames(path, template, sampling):
                place: dict[str, Any] = {"path": storable(str(path))}
                if not isinstance(frame, Refusal) and frame.offset_s is not None:
                    place["offset_s"] = frame.offset_s
                yield (number, place), frame

    width = min(48, max(len(str(path)) for path in files))
    failed, models = False, Models(deployment)
    with (
        open_runner(deployment, [Role.FRAMES], models=models) as runner,
        stop_on_signals() as stop,
        progress_bar() as bar,
    ):
        wanted = takewhile(lambda _: not stop.is_set(), frames())
        task = bar.add_task("Labelling", total=len(files))
        outcomes = label_frames(deployment, runner, wanted)
        if (finds := bool(find or find_everyday)) or has_attributes(deployment.database, source):
            outcomes = with_repeats_searched(deployment, models, outcomes, finds=finds)
        for (number, place), outcome in outcomes:
            bar.update(task, completed=number)
            failed |= outcome["status"] == "failed"
            if draw and outcome["status"] == "done":
                write_drawn(deployment, draw, place | outcome)
            with paused(bar):
                if as_json:
                    print_object(place | outcome)
                elif outcome["status"] != "skipped":
                    lines = _line(place | outcome, width), *_lists(outcome)
                    print(*map(printable, lines), sep="\n", flush=True)
    raise typer.Exit(130 if stop.is_set() else int(failed))


def _line(row: dict[str, Any], width: int) -> str:
    place = row["path"].ljust(width) + (f" {row['offset_s']:7.2f} s" if "offset_s" in row else "")
    if row["status"] == "failed":
        return f"{place}  failed: {row['error']}"
    named = f"{row['label']:<18} {row['confidence']:4.0%}" if row["label"] else "-".ljust(23)
    return f"{place}  {named}  {row['caption'] or ''}".rstrip()


def _lists(outcome: dict[str, Any]) -> list[str]:
    labels = {thing["id"]: thing["label"] for thing in outcome["things"]}
    counts = Counter(labels.values())

    def on(item: str, thing_id: int | None) -> str:
        return f"{item} ({labels[thing_id]})" if thing_id in labels else item

    lists = {
        "things": [label if n == 1 else f"{label} ({n})" for label, n in counts.items()],
        "answers": [
            on(f"{each['question']}={each['answer'] or '?'}", each["thing_id"])
            for each in outcome["answers"]
        ],
        "texts": [on(f'"{each["text"]}"', each["thing_id"]) for each in outcome["texts"]],
    }
    return [f"    {name}: {', '.join(items)}" for name, items in lists.items() if items]
