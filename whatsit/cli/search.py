"""`whatsit search`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from whatsit.cli import options
from whatsit.cli.output import AsJson, print_dicts
from whatsit.domain.filters import Filters
from whatsit.domain.limits import MAX_HITS
from whatsit.services.connect import connect
from whatsit.services.sources import with_parts

_IN_TABLE = ("score", "frame_id", "source", "captured_at", "label", "thing", "repeats", "path")


def search(
    text: Annotated[str | None, typer.Argument(help="What to look for, in English.")] = None,
    image: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Look for frames like this.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=MAX_HITS)] = 10,
    source: options.OnlySource = None,
    label: options.OnlyLabel = None,
    kind: options.OnlyKind = None,
    since: options.Time = None,
    until: options.Time = None,
    min_confidence: options.MinConfidence = 0,
    nearest: Annotated[
        bool, typer.Option("--nearest", help="Also list frames that do not match, as --json does.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    opened = options.text_or_image(text, image)

    from whatsit.services.search.frames import FrameSearch
    from whatsit.vision.encoders.encoder import Encoder

    deployment, filters = connect(), Filters(source, label, kind, since, until, min_confidence)
    filters = with_parts(deployment.database, filters)
    stored = FrameSearch(deployment, Encoder.of(deployment.settings), max_bytes=0)
    with opened as query:
        hits = stored.search(query, filters, limit)
    if not hits:
        which = "that passes these filters " if filters != Filters() else ""
        print(f"No frame {which}has been labelled with this encoder yet.", file=sys.stderr)
    elif as_json:
        print_dicts(hits, as_json=True)
    elif not (shown := [hit for hit in hits if hit["match"] or nearest]):
        print("Nothing matches. --nearest lists the frames that come nearest.", file=sys.stderr)
    else:
        rows = (hit | {"thing": hit["thing"] and hit["thing"]["label"]} for hit in shown)
        print_dicts(rows, _IN_TABLE, as_json=False)
