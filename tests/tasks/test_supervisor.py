import multiprocessing
import signal
import time
from ctypes import c_double
from unittest.mock import MagicMock, Mock

import pytest

from whatsit.tasks import supervisor
from whatsit.tasks.broker import Role


def test_a_process_that_does_not_stop_is_killed(monkeypatch):
    monkeypatch.setattr(supervisor, "strand_thread", lambda: None)
    before = signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The process inherits this.
    try:
        (process := multiprocessing.get_context("spawn").Process(target=signal.pause)).start()
    finally:
        signal.signal(signal.SIGTERM, before)
    supervisor._stop([process], [c_double()], patience_s=0.1)
    process.join(60)
    assert process.exitcode == -signal.SIGKILL


def test_a_process_that_makes_progress_is_waited_for():
    progress_at = c_double()

    class SlowBatch:
        steps, name = 5, "frames"

        def terminate(self):
            """It finishes its batch first."""

        def is_alive(self):
            return self.steps > 0

        def join(self, seconds):
            time.sleep(seconds)
            self.steps, progress_at.value = self.steps - 1, time.monotonic()

    supervisor._stop([process := SlowBatch()], [progress_at], patience_s=0.2)
    assert process.steps == 0


@pytest.mark.parametrize(
    ("first_ends", "status"),
    [
        ({"intake": (True, 1), "frames": (False, 1)}, supervisor.WRONG_SETTING),
        ({"frames": (True, supervisor.NO_DEVICE)}, 0),
    ],
)
def test_an_unusable_card_ends_the_worker_only_if_its_role_was_never_ready(
    monkeypatch, first_ends, status
):
    def start(role, task, _):
        """A role ends as given, and then for want of a card, until the worker is stopped."""
        is_ready, exitcode = first_ends.pop(role, (False, supervisor.NO_DEVICE))
        task.args[0].value += is_ready
        return Mock(exitcode=exitcode, is_alive=lambda: False)

    stop = Mock(wait=Mock(side_effect=[False] * 3 + [True]))
    monkeypatch.setattr(supervisor, "threading", Mock(Event=lambda: stop))
    monkeypatch.setattr(supervisor, "_start", start)
    for name in ("signal", "_log_to_stderr", "Sender", "upkeep", "_sweep"):
        monkeypatch.setattr(supervisor, name, MagicMock())
    deployment = Mock(settings=Mock(lease_s=1))
    assert supervisor.supervise(deployment, "", [*map(Role, first_ends)]) == status
