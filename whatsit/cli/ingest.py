"""`whatsit ingest`."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from threading import Event
from typing import Annotated, Any

import typer

from whatsit.cli import options
from whatsit.cli.check import check_sources
from whatsit.cli.output import AsJson, print_counts, print_object
from whatsit.domain.errors import UnavailableError
from whatsit.domain.settings import load_settings
from whatsit.domain.text import printable
from whatsit.domain.traps import Summary
from whatsit.domain.validation import checked
from whatsit.ingest.ingestion import COUNTED, Destination, Ingestion
from whatsit.ingest.plan import Plan, read_plan
from whatsit.ingest.readers.choice import reader_for, source_of
from whatsit.ingest.remote import remote_destination
from whatsit.system.progress import progress_bar
from whatsit.system.signals import stop_on_signals

log = logging.getLogger(__name__)


def ingest(
    places: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="Folders, videos, ROS bags, rtsp://, http:// or mqtt:// URLs, /dev/video0, "
            "or one TOML file that lists several.",
        ),
    ],
    source: Annotated[str | None, typer.Option(help="Its name in SQL.")] = None,
    fps: Annotated[float | None, typer.Option(help="Frames to look at each second: 2.")] = None,
    heartbeat: options.Heartbeat = None,
    mask: Annotated[
        list[str] | None, typer.Option(help="Paint out left,top,right,bottom. Repeatable.")
    ] = None,
    rotate: options.Rotate = None,
    timezone: options.Zone = None,
    gap: options.Gap = None,
    things: options.Things = None,
    find: options.Find = None,
    find_everyday: options.FindEveryday = None,
    read: options.Read = None,
    share: options.Share = None,
    topic: Annotated[list[str] | None, typer.Option(help="Of a ROS bag. Repeatable.")] = None,
    map_name: Annotated[
        str | None, typer.Option("--map", help="A name for a bag's map, if you have several.")
    ] = None,
    once: Annotated[
        bool, typer.Option("--once", help="Take what a folder holds, and end.")
    ] = False,
    camera_trap: Annotated[
        bool, typer.Option("--camera-trap", help="Read a card, or a folder for each camera.")
    ] = False,
    background: Annotated[
        bool | None,
        typer.Option(
            "--background/--no-background",
            help="Whether a trap's pictures are compared with one another. They are by default.",
        ),
    ] = None,
    insecure: Annotated[
        bool, typer.Option("--insecure", help="Accept a camera's self-signed certificate.")
    ] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Read one frame of each source, and store nothing.")
    ] = False,
    to: Annotated[
        str | None, typer.Option(metavar="URL", help="Send to a remote `whatsit serve`.")
    ] = None,
    spool_mb: Annotated[
        int | None, typer.Option(help="What --to may keep while the link is down: 1024.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    whole = _given(to=to, spool_mb=spool_mb)
    each = _given(name=source, fps=fps, heartbeat=heartbeat, timezone=timezone, gap=gap)
    each |= _given(mask=mask, rotate=rotate, topic=topic, things=things, background=background)
    each |= _given(find=find, find_everyday=find_everyday, read=read, share=share, map=map_name)
    each |= _given(once=once or None, camera_trap=camera_trap or None, insecure=insecure or None)
    if not any(place.lower().endswith(".toml") for place in places):
        plan = checked(Plan, whole | {"source": [each | {"from": place} for place in places]})
    elif len(places) > 1 or each:
        raise typer.BadParameter("with a TOML file, the sources and their options go in the file")
    else:
        plan = read_plan(Path(places[0]), **whole)
    if check:
        raise typer.Exit(check_sources(plan, as_json=as_json))
    raise typer.Exit(_follow(plan, as_json=as_json))


def _unfinished(destination: Destination) -> int:
    """An outage is waited out."""
    try:
        return destination.unfinished()
    except UnavailableError:
        return 1


def _given(**values: Any) -> dict[str, Any]:
    return {name: v for name, v in values.items() if v is not None}


def _follow(plan: Plan, *, as_json: bool) -> int:
    inputs = [(given, reader_for(given, plan.source)) for given in plan.source]
    with stop_on_signals() as stop, _destination(plan, stop) as destination, progress_bar() as bar:
        following, task = Ingestion(destination, stop), bar.add_task("Ingestion", total=None)

        def tick() -> None:
            every = list(following.counts.values())  # Other threads add sources meanwhile.
            taken = sum(x["queued"] + x["repeated"] + x["updated"] for x in every)
            bar.update(task, completed=taken)

        following.run(inputs, tick)
        while (left := _unfinished(destination)) and not stop.wait(0.1):
            bar.update(task, description=f"Finishing the last {left}")
        if left:
            log.warning("Stopped with work left. It is saved, and the next run goes on with it.")
        for source, failed in destination.failures().items():
            following.counts[source]["failed"] += failed
        summaries = destination.summaries()
    for source, counts in following.counts.items():
        usual = {what: counts[what] for what in COUNTED}
        if summary := summaries.get(source):
            _print_card(source, counts, usual, summary, as_json=as_json)
        else:
            print_counts({"source": source}, usual, as_json=as_json)
    if all(each.keys() <= {"passed_over"} for each in following.counts.values()):
        log.warning("No new frames were found.")
    return int(any(counts["failed"] for counts in following.counts.values()))


def _print_card(
    source: str, counts: Counter[str], usual: dict[str, int], summary: Summary, *, as_json: bool
) -> None:
    taken = {"new": counts["queued"], "repeated": counts["repeated"], "updated": counts["updated"]}
    if as_json:
        about = {"visits": summary.visits, "utc_offsets": summary.utc_offsets}
        about["region"] = summary.region
        print_object({"source": source, **usual, **taken, **summary.counts, **about})
        return
    lead = source if taken["new"] or taken["updated"] else f"{source} has nothing new"
    rest = {what: count for what, count in usual.items() if what != "queued"}
    print_counts({"source": lead}, taken | rest, as_json=False)
    print_counts({"what": "  pictures"}, summary.counts, as_json=False)
    visits = ", ".join(f"{label} {count}" for label, count in summary.visits.items())
    print(printable(f"  visits: {visits or 'none'}"))
    if offsets := " and ".join(f"UTC{each}" for each in summary.utc_offsets):
        print(f"  times: {offsets}{'' if summary.timezone else ', since no --timezone is given'}")
    print(f"  animals expected: those of {' and '.join(summary.region) or 'any region'}")


@contextmanager
def _destination(plan: Plan, stop: Event) -> Iterator[Destination]:
    if plan.to:
        settings, room = load_settings(), plan.spool_mb << 20
        with remote_destination(plan.to, settings.home, room, settings.token) as remote:
            yield remote
    else:  # A robot's install lacks what these need.
        from whatsit.delivery.home_assistant import bridging
        from whatsit.delivery.topics import alerting
        from whatsit.delivery.webhooks import posting
        from whatsit.ingest.local import local_destination
        from whatsit.services.attributes.questions import set_question
        from whatsit.services.connect import connect
        from whatsit.services.sources import check_settings
        from whatsit.services.tracks.shapes import set_shape

        deployment = connect()
        for given in plan.source:
            check_settings(deployment, source_of(given), given.settings)
        for shape in (*plan.zone, *plan.line):
            set_shape(deployment.database, shape)
        for question in plan.question:
            set_question(deployment, question)
        with (
            alerting(deployment.database, plan.alert),
            posting(deployment.database),
            bridging(deployment, plan.home_assistant) if plan.home_assistant else nullcontext(),
            local_destination(deployment, stop) as here,
        ):
            yield here
