"""Fetching messages' URLs, so that a server which has fallen silent holds up no other."""

import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait

from whatsit.domain.errors import UnavailableError
from whatsit.domain.frames import Frame
from whatsit.domain.text import public_url
from whatsit.system.threads import in_thread
from whatsit.system.urls import FETCH_TIMEOUT, FetchOutageError

QUICK = 2.0  # Seconds that other messages may have to wait for a fetch.
REST_FACTOR = 2  # A slow failure keeps its server from being tried for this many times as long.


class Fetcher:
    """Only a patient caller tries a server that was slow, until it has answered quickly again."""

    def __init__(self) -> None:
        self._slow: dict[str, float] = {}  # For each server, when it may be tried again.
        self._closed: Future[Frame] = Future()

    def fetch(self, url: str, read: Callable[[], Frame], *, is_patient: bool) -> Frame:
        server = public_url(url).partition("://")[2].partition("/")[0]
        started, rests_until = time.monotonic(), self._slow.get(server)
        if rests_until is not None and (not is_patient or started < rests_until):
            raise FetchOutageError("cannot read the url: its server does not answer")
        future = in_thread(read)
        wait([future, self._closed], FETCH_TIMEOUT if is_patient else QUICK, FIRST_COMPLETED)
        if self._closed.done() and not future.done():
            return self._closed.result()
        took = time.monotonic() - started
        if future.done() and took < QUICK:
            self._slow.pop(server, None)
        else:
            is_down = not future.done() or isinstance(future.exception(), FetchOutageError)
            rest = REST_FACTOR * took if is_patient and is_down else 0
            self._slow[server] = time.monotonic() + rest
        if not future.done():
            raise FetchOutageError("cannot read the url: it timed out")
        return future.result()

    def close(self) -> None:
        """End every wait."""
        self._closed.set_exception(UnavailableError("the worker is stopping"))
