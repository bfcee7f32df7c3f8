"""Frames a second into the store and Postgres, by HTTP and by Celery, with no worker behind them.

    python benchmarks/intake.py PHOTOS [CHECKOUT...]

Each checkout, this one by default, is measured in turn by the same senders. The settings name a
Postgres server and a Redis that are throwaway: each run makes a database, and empties the Redis.
Frames are the photographs at 640 by 480, each with bytes of its own.
"""

import asyncio
import base64
import io
import os
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import psycopg2
import redis
import typer
from celery import Celery
from PIL import Image

SENDERS = 64  # Connections, each with one request at a time.
Sent = list[tuple[str, bytes]]


def frames_of(photos: Path, count: int, sources: int) -> Sent:
    jpegs = []
    for path in sorted(photos.glob("*.jpg")):
        Image.open(path).convert("RGB").resize((640, 480)).save(file := io.BytesIO(), "JPEG")
        jpegs.append(file.getvalue())
    every = enumerate(islice(cycle(jpegs), count))
    return [(f"camera-{n % sources}", jpeg + uuid.uuid4().bytes) for n, jpeg in every]


@contextmanager
def deployment(checkout: Path) -> Iterator[tuple[Callable, Callable[[], int]]]:
    """Give a way to start a command, and one to count the frames that are stored."""
    server, name = os.environ["WHATSIT_DATABASE_URL"], f"intake_{uuid.uuid4().hex}"
    redis.from_url(os.environ["WHATSIT_BROKER_URL"]).flushall()
    url, started = f"{server.rpartition('/')[0]}/{name}", []
    with closing(psycopg2.connect(server)) as admin, tempfile.TemporaryDirectory() as home:
        admin.autocommit = True
        admin.cursor().execute(f"CREATE DATABASE {name}")
        own = {"WHATSIT_DATABASE_URL": url, "WHATSIT_HOME": home, "WHATSIT_BACKLOG": "1000000"}
        options = {"cwd": checkout, "env": os.environ | own | {"PYTHONPATH": str(checkout)}}

        def start(*arguments: str) -> subprocess.Popen:
            command = [sys.executable, "-m", "whatsit", *arguments]
            started.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, **options))
            return started[-1]

        def count() -> int:
            cursor.execute("SELECT coalesce(sum(accepted), 0) FROM source_states")
            return int(cursor.fetchone()[0])

        start("migrate").wait()
        with closing(psycopg2.connect(url)) as reader:
            reader.autocommit, cursor = True, reader.cursor()
            try:
                yield start, count
            finally:
                for process in started:
                    process.terminate()
                    process.wait()
        admin.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


def rate_of(count: Callable[[], int], total: int) -> float:
    """It is timed from the first tenth on, which leaves out the start."""
    while (first := count()) < total // 10:
        time.sleep(0.05)
    began = time.perf_counter()
    while count() < total:
        time.sleep(0.05)
    return (total - first) / (time.perf_counter() - began)


def by_celery(checkout: Path, frames: Sent) -> float:
    with deployment(checkout) as (start, count):
        celery = Celery(broker=os.environ["WHATSIT_BROKER_URL"])
        for source, jpeg in frames:
            message = {"source": source, "image_b64": base64.b64encode(jpeg).decode()}
            celery.send_task("whatsit.image_arrived", kwargs=message)
        start("worker", "--roles", "intake")
        return rate_of(count, len(frames))


def by_http(checkout: Path, frames: Sent) -> float:
    """The senders write to their sockets themselves, to leave the cores to the server."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    async def send(left: Iterator[tuple[str, bytes]]) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        for source, jpeg in left:
            head = f"POST /v1/sources/{source}/frames HTTP/1.1\r\nHost: localhost\r\n"
            writer.write(f"{head}Content-Length: {len(jpeg)}\r\n\r\n".encode() + jpeg)
            answer = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            if not answer.startswith("http/1.1 202"):
                raise RuntimeError(answer)
            await reader.readexactly(int(answer.partition("content-length:")[2].split()[0]))
        writer.close()

    async def send_all(some: Sent) -> None:
        left = iter(some)
        await asyncio.gather(*(send(left) for _ in range(SENDERS)))

    with deployment(checkout) as (start, count):
        start("serve", "--port", str(port))
        while socket.socket().connect_ex(("127.0.0.1", port)):
            time.sleep(0.2)
        asyncio.run(send_all(frames[: len(frames) // 10]))
        first, began = count(), time.perf_counter()
        asyncio.run(send_all(frames[first:]))
        return (count() - first) / (time.perf_counter() - began)


def main(
    photos: Path,
    checkouts: Annotated[list[Path] | None, typer.Argument()] = None,
    count: int = 3000,
) -> None:
    for route in (by_celery, by_http):
        for sources in (1, 100):
            frames = frames_of(photos, count, sources)
            rates = [route(each.absolute(), frames) for each in checkouts or [Path()]]
            print(f"{route.__name__}, {sources} sources:", *(f"{x:.0f}" for x in rates), flush=True)


if __name__ == "__main__":
    typer.run(main)
