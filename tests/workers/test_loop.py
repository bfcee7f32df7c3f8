from contextlib import closing
from threading import Event, current_thread

import pytest

from tests.support.servers import eventually
from whatsit.domain.errors import SettingError, UnavailableError
from whatsit.workers import loop


def test_work_that_hangs_is_left_behind_and_the_loop_goes_on_and_closes(monkeypatch):
    monkeypatch.setattr(loop, "WATCH_EVERY", 0.01)
    monkeypatch.setattr(loop, "strand_thread", lambda: calls.append("stranded"))
    calls, released = [], Event()

    def work(allow):
        calls.append("work")
        if len(calls) == 1:
            allow(0)
            released.wait()
        return 0

    with closing(loop.Loop(work, Event(), lambda: calls.append("renewed"))):
        eventually(lambda: len(calls) >= 4)
    released.set()
    assert calls[:4] == ["work", "stranded", "renewed", "work"]


def test_the_error_of_work_that_was_left_behind_ends_nothing(monkeypatch):
    monkeypatch.setattr(loop, "WATCH_EVERY", 0.01)
    monkeypatch.setattr(loop, "strand_thread", lambda: None)
    threads, given_up = [], Event()

    def work(allow):
        threads.append(current_thread())
        if len(threads) == 1:
            allow(0)
            given_up.wait()
            raise RuntimeError("its decoders were closed")
        return 0

    with closing(loop.Loop(work, None, given_up.set)) as running:
        eventually(lambda: len(threads) > 1 or running.fault)
        threads[0].join()  # Its executor was dropped, which ends it.
    assert running.fault is None


@pytest.mark.parametrize(
    ("error", "is_stopped"), [(UnavailableError(), False), (SettingError(), True)]
)
def test_a_service_outlasts_all_but_a_wrong_setting(error, is_stopped):
    calls, stop = [], Event()

    def work(_):
        calls.append(1)
        raise error

    with closing(loop.Loop(work, stop, idle_pause=0.01)) as running:
        eventually(lambda: stop.is_set() or len(calls) > 2)
    assert (stop.is_set(), running.fault is error) == (is_stopped, is_stopped)
