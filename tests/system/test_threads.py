from queue import SimpleQueue

import pytest

from tests.support.servers import eventually
from whatsit.domain.errors import UnavailableError
from whatsit.system.threads import Repeater

NEVER = 3600  # seconds


@pytest.mark.parametrize("flush", [False, True])
def test_a_step_runs_when_it_is_woken_and_once_more_for_a_flush(flush):
    steps = SimpleQueue()
    with Repeater(lambda done: steps.put(done.is_set()), NEVER, delay=NEVER, flush=flush) as each:
        each.wake()
        assert steps.get(timeout=30) is False
    assert [steps.get() for _ in range(steps.qsize())] == [True] * flush


def test_a_step_may_choose_its_next_pause():
    pauses = [0, 0, None, 0]
    with Repeater(lambda _: pauses.pop(0), NEVER):
        eventually(lambda: len(pauses) == 1)
    assert pauses == [0]


def test_an_error_is_logged_once_for_as_long_as_it_repeats(caplog):
    def step(_):
        if errors and (error := errors.pop(0)):
            raise error

    away = UnavailableError("away")
    errors = [away, away, None, away, RuntimeError("a bug")]
    with Repeater(step, 0.001):
        eventually(lambda: not errors)
    logged = [(each.args[0].args[0], bool(each.exc_info)) for each in caplog.records]
    assert logged == [("away", False), ("away", False), ("a bug", True)]
