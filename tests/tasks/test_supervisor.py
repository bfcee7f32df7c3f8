import multiprocessing
import signal

from whatsit.tasks import supervisor


def test_a_process_that_does_not_stop_is_killed(monkeypatch):
    monkeypatch.setattr(supervisor, "strand_thread", lambda: None)
    before = signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The process inherits this.
    try:
        (process := multiprocessing.get_context("spawn").Process(target=signal.pause)).start()
    finally:
        signal.signal(signal.SIGTERM, before)
    supervisor._stop([process], patience_s=0.1)
    process.join(60)
    assert process.exitcode == -signal.SIGKILL
