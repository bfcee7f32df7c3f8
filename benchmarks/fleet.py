"""What the benchmarks of speed share: distinct frames, and a deployment to send them to."""

import base64
import io
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import sqlalchemy as sa
from celery import Celery
from PIL import Image

from whatsit.storage.deployment import Deployment
from whatsit.storage.tables import results


def distinct_jpegs(photos: Path) -> Iterator[bytes]:
    """Go through the folder for ever, each time with other margins cut off."""
    for turn in count():
        for path in sorted(photos.glob("*.jpg")):
            image, file = Image.open(path).convert("RGB"), io.BytesIO()
            image.crop((turn % 12, turn // 12, *image.size)).save(file, "JPEG", quality=95)
            yield file.getvalue()


def send(app: Celery, images: Iterable[bytes], source: str) -> None:
    for image in images:
        message = {"source": source, "image_b64": base64.b64encode(image).decode()}
        app.send_task("whatsit.image_arrived", kwargs=message)


def count_rows(deployment: Deployment, table: sa.Table = results) -> int:
    with deployment.database.read() as db:
        return db.scalar(sa.select(sa.func.count()).select_from(table))


def wait_for_rows(
    deployment: Deployment, wanted: int, table: sa.Table = results, pause_s: float = 0.1
) -> None:
    while count_rows(deployment, table) < wanted:
        time.sleep(pause_s)


def memory_mb(pid: int | str = "self", field: str = "VmHWM") -> float:
    """Return a process's peak of resident memory, or with `VmRSS` what it has now. Linux only."""
    return (
        int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) * 1024 / 1e6
    )


def without_backlog(deployment: Deployment) -> Deployment:
    """So that any number of frames can be queued before a worker starts."""
    return replace(deployment, settings=deployment.settings.model_copy(update={"backlog": 2**31}))
