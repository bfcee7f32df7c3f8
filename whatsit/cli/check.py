"""`whatsit ingest --check`."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, replace
from functools import cache, partial

from PIL import Image

from whatsit.cli.output import print_object
from whatsit.domain.errors import WhatsitError
from whatsit.domain.text import printable
from whatsit.ingest.check import Checked, check
from whatsit.ingest.plan import Plan

_ORIGINS = {
    "sender": "as it was sent or received",
    "exif": "from its tags",
    "name": "from the file's name",
    "file": "from the file",
    "arrival": "on arrival",
}


def check_sources(plan: Plan, *, as_json: bool) -> int:
    """Return the exit status."""
    stored_zone, has_failed = (lambda _: None) if plan.to else _stored_zone, False
    with ThreadPoolExecutor(len(plan.source)) as pool:
        results = pool.map(partial(check, stored_zone=stored_zone, beside=plan.source), plan.source)
        rotation_of = cache(_load_probe)
        for given, (checked, image) in zip(plan.source, results, strict=True):
            if image and not given.camera_trap and (degrees := rotation_of()(image)):
                checked = replace(checked, rotate=(given.rotate + degrees) % 360)
            has_failed |= bool(checked.error)
            if as_json:
                print_object(asdict(checked))
            else:
                lines = [*_lines(checked), *(f"  {each}" for each in checked.passed_over)]
                print(*map(printable, lines), sep="\n", flush=True)
    return int(has_failed)


def _lines(checked: Checked) -> list[str]:
    if not checked.time_origin:
        return [f"{checked.place}: failed: {checked.error}"]
    doubt = ", and in doubt" if checked.time_suspect else ""
    offset = f"UTC{(checked.captured_at or '')[-6:]}"
    return [
        f"{checked.place}: ok",
        f"  source     {checked.source}",
        *([f"  read       {checked.path}"] if checked.path not in (None, checked.place) else []),
        f"  size       {checked.width}x{checked.height}",
        f"  time       {checked.captured_at}, {_ORIGINS[checked.time_origin]}{doubt}",
        f"  time zone  {checked.timezone or f'{offset}, since no --timezone is given'}",
        *([] if checked.rotate is None else [f"  not upright; give --rotate {checked.rotate}"]),
        *(f"  {part:<10} {origin}" for part, origin in (checked.geometry or {}).items()),
        *([f"  positions  {checked.position_error}"] if checked.position_error else []),
    ]


def _load_probe() -> Callable[[Image.Image], int | None]:
    with suppress(ImportError, WhatsitError):  # A robot has no torch.
        from whatsit.domain.settings import load_settings
        from whatsit.vision.encoders.encoder import Encoder
        from whatsit.vision.encoders.upright import rotation_to_upright

        return partial(rotation_to_upright, Encoder.of(load_settings()))
    return lambda _: None


def _stored_zone(source: str) -> str | None:
    with suppress(ImportError, WhatsitError):  # A robot has no SQLAlchemy.
        from whatsit.services.connect import stored_zone

        return stored_zone(source)
    return None
