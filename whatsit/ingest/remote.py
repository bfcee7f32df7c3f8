"""The destination on a robot: a spool, and a thread that empties it into `whatsit serve`."""

import hashlib
import json
import logging
import time
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Any
from urllib.parse import quote

import filelock
import httpx2 as httpx

from whatsit.domain.errors import ForbiddenError, SettingError, UnavailableError
from whatsit.domain.frames import CardShot, Frame, Taken
from whatsit.domain.reports import CARD_HEADER, QUIET_HEADER, VOCABULARY_FIELDS, Report, Unreadable
from whatsit.domain.text import printable, public_url
from whatsit.domain.tokens import REFUSED_HEADER
from whatsit.domain.traps import Summary
from whatsit.ingest.ledger import Ledgers
from whatsit.ingest.spool import Lane, Spool, Spooled
from whatsit.media.decoding import upright_size
from whatsit.system.durable import create_folder, file_mode, private_folder

log = logging.getLogger(__name__)

FIRST_PAUSE, MAX_PAUSE = 0.5, 8  # seconds
TIMEOUT = 20  # seconds
OVERFLOW_WARNING_EVERY = 60  # seconds
_NEVER_TAKEN = (400, 409, 413, 422)  # Any other fault may be mended, so the frame is kept.


class Remote:
    def __init__(self, client: httpx.Client, spool: Spool, ledgers: Ledgers) -> None:
        self._client, self._spool, self.ledgers = client, spool, ledgers
        self._paused: dict[Lane, float] = {}  # Until when, by `time.monotonic`.
        self._forbidden: dict[str, float] = {}  # The same, for sources that the token lacks.
        self._not_ours: set[str] = set()  # Sources whose settings belong to another token.
        self._warned_at = -float("inf")
        self._refused: Counter[str] = Counter()

    def put(self, frame: Frame) -> Taken:
        dropped = self._spool.add(frame, _fields(frame))
        if dropped and time.monotonic() > self._warned_at + OVERFLOW_WARNING_EVERY:
            self._warned_at = time.monotonic()
            log.warning("The spool is full, so its oldest live frames are being dropped.")
        return "queued"

    def report(self, source: str, report: Report) -> None:
        self._spool.add_report(source, report)

    def unfinished(self) -> int:
        return len(self._spool)

    def failures(self) -> dict[str, int]:
        return dict(self._refused)

    def summaries(self) -> dict[str, Summary]:
        return {}

    def keep_sending(self, done: Event) -> None:
        pause, fault = 0.0, ""
        while not done.wait(pause):
            try:
                pause, now_fault = 0 if self._send_next() else 0.05, ""
            except UnavailableError as error:
                pause, now_fault = min(max(2 * pause, FIRST_PAUSE), MAX_PAUSE), str(error)
            if fault != (fault := now_fault):
                log.warning("%s", printable(f"Spooling: {fault}" if fault else "Sending again."))

    def _send_next(self) -> bool:
        """Reports are read after the frame and sent before it, so its settings apply to it."""
        now = time.monotonic()
        spooled = self._spool.next([lane for lane, end in self._paused.items() if end > now])
        for source, report in self._spool.reports().items():
            if self._forbidden.get(source, 0) <= now:
                with self._holding_if_forbidden(source):
                    self._report(source, report)
                    self._spool.remove_report(source, report)
        if spooled and self._forbidden.get(spooled.source, 0) <= now:
            with self._holding_if_forbidden(spooled.source):
                self._send(spooled)
        return bool(spooled)

    def _report(self, source: str, report: Report) -> None:
        """Settings that the server refuses stay as they are, and frames go on."""
        answer = self._post(source, "reports", json=report.model_dump(mode="json"))
        if answer.status_code == 403:
            if source not in self._not_ours:
                log.warning("%s", printable(f"{source}: a report was refused: {answer.text[:300]}"))
            self._not_ours.add(source)
            if report.settings:
                self._report(source, report.without(report.settings))
        elif answer.status_code in _NEVER_TAKEN and report.settings.keys() & {
            "read",
            *VOCABULARY_FIELDS,
        }:
            what = "reading was" if report.read else "its names to find were"
            cause = f"{source}: {what} refused: {answer.text[:300]}"
            log.error("%s", printable(cause))
            self._refused[source] += 1
            self._report(
                source, report.without(["read"] if report.read is not None else VOCABULARY_FIELDS)
            )

    @contextmanager
    def _holding_if_forbidden(self, source: str) -> Iterator[None]:
        """Its frames stay in the spool, and the other sources go on."""
        try:
            yield
        except ForbiddenError as error:
            if source not in self._forbidden:
                log.warning("%s", printable(f"Spooling {source}: {error}"))
            self._forbidden[source] = until = time.monotonic() + MAX_PAUSE
            self._paused |= {(source, False): until, (source, True): until}

    def _send(self, spooled: Spooled) -> None:
        fields = spooled.fields | {"backfill": json.dumps(spooled.is_backfill)}
        headers, files = {QUIET_HEADER: fields.pop("quiet_s", "0")}, {"image": spooled.data}
        headers |= {CARD_HEADER: fields.pop("card")} if "card" in fields else {}
        files |= {"depth": b64decode(fields.pop("depth"))} if "depth" in fields else {}
        answer = self._post(spooled.source, "frames", data=fields, files=files, headers=headers)
        if answer.status_code == 429:
            seconds = answer.headers.get("Retry-After", "")
            pause = int(seconds) if seconds.isdecimal() else 1
            self._paused[spooled.source, spooled.is_backfill] = time.monotonic() + pause
            return
        if answer.status_code in _NEVER_TAKEN:
            reason = f"the server refused it: HTTP {answer.status_code} {answer.text[:200]}"
            refused = Unreadable(name=fields.get("path"), reason=reason)
            log.warning("%s", printable(f"{refused.name}: {reason}"))
            self._refused[spooled.source] += 1
            if "Location" not in answer.headers:  # Else the server has listed it already.
                self.report(spooled.source, Report(unreadable=[refused]))
        self._spool.remove(spooled)

    def _post(self, source: str, what: str, **content: Any) -> httpx.Response:
        escaped = quote(source, safe="").replace(".", "%2E")  # Else ".." would leave the route.
        try:
            answer = self._client.post(f"v1/sources/{escaped}/{what}", **content)
        except httpx.HTTPError as error:
            raise UnavailableError(f"cannot reach the server: {error or 'it timed out'}") from None
        # Only these mean that whatsit has it. A hotel's or a proxy's page may well answer 200.
        understood = (202, 429, *_NEVER_TAKEN) if what == "frames" else (204, *_NEVER_TAKEN)
        if answer.status_code == 403:
            if REFUSED_HEADER in answer.headers:
                return answer
            raise ForbiddenError(f"the server refuses this WHATSIT_TOKEN: {answer.text[:300]}")
        if answer.status_code == 401:
            raise UnavailableError("the server wants a WHATSIT_TOKEN with the scope send")
        if answer.status_code not in understood:
            cause = answer.text[:300] if answer.text.startswith("{") else ""
            raise UnavailableError(f"the server answered HTTP {answer.status_code} {cause}")
        return answer


def _card_field(frame: Frame, shot: CardShot) -> str:
    """Spools and servers know the foreground score as `surprise`."""
    fields = shot._asdict() | {"is_masked": frame.is_masked}
    fields["surprise"] = fields.pop("foreground_score")
    return json.dumps(fields)


def _fields(frame: Frame) -> dict[str, str]:
    fields = {
        "key": frame.identity,
        "captured_at": frame.captured_at and frame.captured_at.isoformat(),
        "time_origin": frame.time_origin,
        "time_suspect": frame.time_suspect,
        "metadata": json.dumps(frame.metadata, ensure_ascii=False),
        "box": frame.box and ",".join(map(str, frame.box)),
        "tracked": frame.has_motion_box,
        "quiet_s": frame.quiet_s,
        "path": frame.path,
        "offset_s": frame.offset_s,
        "burst": frame.burst,
        "card": frame.card and _card_field(frame, frame.card),
        "position_error": frame.position_error,
    }
    if geometry := frame.geometry:
        fields |= {
            "map": geometry.map,
            "pose": json.dumps(geometry.pose.tolist()),
            "intrinsics": json.dumps(geometry.intrinsics.in_pixels(upright_size(frame.data))),
            "distortion": json.dumps(geometry.intrinsics.distortion),
            "depth": b64encode(geometry.depth).decode() if geometry.depth else None,
        }
    return {name: str(value) for name, value in fields.items() if value is not None}


@contextmanager
def remote_destination(
    url: str, home: Path, spool_bytes: int, token: str | None = None
) -> Iterator[Remote]:
    try:
        if (parts := httpx.URL(url)).scheme not in ("http", "https") or not parts.host:
            raise httpx.InvalidURL("")
    except httpx.InvalidURL:
        raise SettingError("the server's address is a URL such as http://host:8000") from None
    server = hashlib.sha256(public_url(url).rstrip("/").encode()).hexdigest()[:16]
    folder, done = home / "spools" / server, Event()
    with ExitStack() as stack:
        try:
            create_folder(folder / "ledgers", mode := private_folder(home))
            stack.enter_context(filelock.FileLock(folder / "lock", timeout=0, mode=file_mode(mode)))
        except filelock.Timeout:
            raise SettingError(
                "another `whatsit ingest` is sending to that server; list both sources in one "
                "TOML file, or give each its own WHATSIT_HOME"
            ) from None
        except OSError as error:
            raise SettingError(f"cannot keep a spool in {folder}: {error.strerror}") from None
        spool = stack.enter_context(closing(Spool(folder / "spool.sqlite", spool_bytes)))
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = stack.enter_context(httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT))
        remote = Remote(client, spool, Ledgers(folder / "ledgers"))
        (sender := Thread(target=remote.keep_sending, args=[done])).start()
        stack.callback(sender.join)
        stack.callback(done.set)
        yield remote
