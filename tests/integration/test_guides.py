"""The guides' commands and files as they stand there, with our own addresses and pictures."""

import csv
import json
import logging
import re
import shlex
import shutil
import signal
import subprocess
import threading
from contextlib import ExitStack, contextmanager
from functools import partial

import httpx2 as httpx
import pytest
from PIL import Image

from tests.support.bags import Bag, write_patrol
from tests.support.photos import ASTRONAUT, CAT, COFFEE, GROUND, MOTORCYCLE, picture
from tests.support.receivers import subscribed
from tests.support.servers import (
    ROOT,
    eventually,
    free_port,
    is_listening,
    mqtt_server,
    program,
)
from tests.support.traps import write_card
from whatsit.cli.app import _app_for
from whatsit.system.threads import in_thread

pytestmark = pytest.mark.usefixtures("with_things", "pipeline")


@contextmanager
def service_in_thread(arguments, monkeypatch):
    """This process has the models loaded. A thread gets no signals, so its handler is called."""
    handlers, set_handler = {}, signal.signal

    def note_handler(number, handler):
        is_main = threading.current_thread() is threading.main_thread()
        return (set_handler if is_main else handlers.setdefault)(number, handler)

    monkeypatch.setattr(signal, "signal", note_handler)
    monkeypatch.setattr(logging, "basicConfig", lambda **_: None)  # It would outlast the test.
    service = in_thread(partial(_app_for(arguments[0]), arguments, standalone_mode=False))
    eventually(lambda: signal.SIGTERM in handlers or (service.done() and [service.result()]))
    try:
        yield
    finally:
        handlers[signal.SIGTERM](signal.SIGTERM, None)
        service.result(60)
        logging.getLogger("whatsit").setLevel(logging.NOTSET)


class Guide:
    def __init__(self, name, whatsit, monkeypatch, stack, swaps):
        self._whatsit, self._monkeypatch, self._stack = whatsit, monkeypatch, stack
        self.swaps = swaps
        self._text = (ROOT / "docs" / "guides" / f"{name}.md").read_text()
        self._lines = "".join(self._blocks("sh")).splitlines()

    def _blocks(self, language):
        return re.findall(f"```{language}\n(.*?)```", self._text, re.DOTALL)

    def _swapped(self, text):
        for theirs, ours in self.swaps.items():
            text = text.replace(theirs, ours)
        return text

    def file(self, language):
        (text,) = self._blocks(language)
        return self._swapped(text)

    def step(self):
        """Run the next command, and return what it printed."""
        line = self._swapped(self._lines.pop(0))
        name, *arguments = shlex.split(line, comments=True)
        if name == "export":
            return self._monkeypatch.setenv(*arguments[0].split("="))
        if "Leave it running" in line:
            return self._stack.enter_context(service_in_thread(arguments, self._monkeypatch))
        if name == "whatsit" and ">" not in arguments:  # That saves loading the models again.
            run = self._whatsit(*arguments)
            assert run.status == 0, run.err
            return run.out
        line = shlex.quote(program(name)) + line.removeprefix(name)
        return subprocess.check_output(line, shell=True, text=True)

    @property
    def is_finished(self):
        return not self._lines


@pytest.fixture
def guide(whatsit, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    opened = []
    with ExitStack() as stack:

        def open_guide(name, swaps):
            opened.append(Guide(name, whatsit, monkeypatch, stack, swaps))
            return opened[0]

        yield open_guide
    assert opened[0].is_finished


def test_a_robot_fleet(guide, query, tmp_path):
    port = free_port()
    write_patrol(tmp_path / "monday", 0, picture(COFFEE), 1.5)
    write_patrol(tmp_path / "tuesday", 600, picture(MOTORCYCLE), 4)
    bag = Bag(tmp_path).drives().depth()
    bag.write().rename("wednesday")
    picture(COFFEE).resize((640, 480)).save("aisle.jpg")
    Image.new("I;16", (64, 48), 2000).save("aisle-depth.png")
    swaps = {"--host 0.0.0.0": f"--port {port}", "server:8000": f"127.0.0.1:{port}"}
    robots = guide("robots", swaps)
    assert "lacking" not in robots.step()
    robots.step()
    assert "cup" in robots.step()
    robots.swaps["426"] = str(query("SELECT best_thing_id FROM objects WHERE label = 'cup'")[0][0])
    robots.step(), robots.step()
    assert "Ada's mug" in robots.step()
    robots.step()
    assert "Ada's mug" in robots.step()
    robots.step()
    robots.swaps["ROBOTS-TOKEN"] = robots.step().strip()
    robots.step()
    eventually(lambda: is_listening(port))
    robots.step()
    assert json.loads(robots.step())["frame_id"] == 7
    eventually(lambda: query("SELECT 1 FROM things WHERE frame_id = 7 AND y BETWEEN 3.4 AND 3.6"))
    robots.step()
    assert query("SELECT has_depth FROM geometries WHERE frame_id = 8") == [(True,)]


def test_a_camera_traps_card(guide, tmp_path):
    port, cat = free_port(), picture(CAT).resize(GROUND.size)
    write_card(tmp_path / "cards" / "north", [0, 3600, 7200], images=[GROUND, cat, GROUND])
    traps = guide("camera-trap", {"whatsit serve": f"whatsit serve --port {port}"})
    assert "1 with animals" in traps.step()
    (tmp_path / "species.csv").write_text(traps.file("csv"))
    traps.step(), traps.step()
    eventually(lambda: is_listening(port))
    queue = httpx.get(f"http://127.0.0.1:{port}/page/review?source=north", timeout=120).json()
    assert queue["left"] == 3
    traps.step(), traps.step()
    (visit,) = csv.DictReader((tmp_path / "visits.csv").read_text().splitlines())
    assert (visit["label"], visit["scientific_name"]) == ("Domestic cat", "Felis catus")
    assert len(json.loads((tmp_path / "timelapse.json").read_text())["images"]) == 3


def test_a_camera_with_home_assistant(guide, tmp_path, web_server, query):
    shutil.copy(ASTRONAUT, "still.png")
    port = free_port()
    swaps = {
        "rtsp://user:password@10.0.0.5/main": f"http://{web_server}/still.png",
        "user:password@homeassistant.local": f"127.0.0.1:{port}",
        'name = "door"': 'name = "door"\nheartbeat = 1',  # Our camera's picture never changes.
    }
    with mqtt_server(tmp_path, port), subscribed(f"mqtt://127.0.0.1:{port}/#") as messages:
        home = guide("home-assistant", swaps)
        assert "512" in home.step()
        (tmp_path / "home.toml").write_text(home.file("toml"))
        home.step()
        eventually(lambda: any(each.topic.startswith("homeassistant/") for each in messages))
        eventually(lambda: query("SELECT 1 FROM zone_visits WHERE label = 'person'"))
        assert "person" in home.step()
