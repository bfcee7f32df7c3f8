"""`whatsit status`."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from whatsit.cli.output import AsJson, print_object
from whatsit.domain.text import printable
from whatsit.services.connect import connect_database
from whatsit.services.status import whole_status


def status(as_json: AsJson = False) -> None:
    found = whole_status(connect_database())
    if as_json:
        print_object(found)
    else:
        print("\n".join(map(printable, _lines(found))))


def _lines(found: dict[str, Any]) -> Iterator[str]:
    oldest = f", the oldest for {_duration(found['lag_s'])}" if found["waiting"] else ""
    yield f"Frames waiting: {found['waiting']:,}{oldest}"
    yield "Corpus: version {corpus_version}, {captions_waiting:,} captions waiting".format(**found)
    yield f"Images: {found['image_bytes'] / 1e9:.2f} GB"
    live, size = (f"{found[name] / 1e9:.2f} GB" for name in ("live_bytes", "expired_bytes"))
    yield f"Live data: {live}, {found['thinned_frames']:,} frames thinned"
    yield "Expired: {expired_images:,} images ({}), {expired_frames:,} frames".format(size, **found)
    if found["undeletable_images"]:
        yield f"Images that could not be deleted: {found['undeletable_images']:,}; see the log"
    if found["changes_waiting"]:
        yield f"Edits still being applied to past frames: {found['changes_waiting']}"
    if found["tracking_waiting"]:
        yield f"Frames waiting for their tracks and events: {found['tracking_waiting']:,}"
    yield f"Workers: {len(found['workers'])}"
    for worker in found["workers"]:
        version = f", at version {worker['corpus_version']}" if worker["corpus_version"] else ""
        device = f", on {worker['runs_on']}" if worker["runs_on"] else ""
        yield f"  {worker['name']}: {worker['role']}{version}{device}"
    silent = [source for source in found["sources"] if source["is_silent"]]
    yield f"Silent sources: {len(silent)} of {len(found['sources'])}"
    for source in silent:
        since = "no frame yet" if source["silent_s"] is None else _duration(source["silent_s"])
        yield f"  {source['source']}: {'; '.join(filter(None, (since, source['error'])))}"
    if skewed := [source for source in found["sources"] if source["clock_skew_s"]]:
        yield f"Wrong clocks: {len(skewed)}; see `whatsit sources shift` and `--timezone`"
    for source in skewed:
        stuck, skew_s = "stuck, " * source["is_clock_stuck"], source["clock_skew_s"]
        way = "fast" if skew_s > 0 else "slow"
        yield f"  {source['source']}: {stuck}{_duration(abs(skew_s))} {way}"
    if unplaced := [source for source in found["sources"] if source["unplaced"]]:
        yield f"Sources with frames that got no positions: {len(unplaced)}"
    for source in unplaced:
        yield "  {source}: {unplaced:,}; {position_error}".format(**source)
    if found["receivers"]:
        yield f"Receivers of events: {len(found['receivers'])}"
    for each in found["receivers"]:
        oldest = f", the oldest for {_duration(each['lag_s'])}" if each["behind"] else ""
        losses = f"{each['refused']:,} refused, {each['lost']:,} expired unsent"
        yield f"  {each['receiver']}: {each['behind']:,} waiting{oldest}; {losses}"
    yield f"Failures: {found['failed']:,}"
    for failure in found["latest_failures"]:
        yield f"  frame {failure['frame_id']}, from {failure['source']}: {failure['reason']}"


def _duration(seconds: float) -> str:
    return str(timedelta(seconds=round(seconds)))
