import io
import json
import re
import signal
import subprocess
import uuid
from datetime import UTC, datetime
from itertools import groupby

from PIL import Image

from tests.support.photos import CAT, saved
from tests.support.receivers import subscribed
from tests.support.scenes import YARD, Camera, person, settle
from tests.support.servers import eventually, free_port, mqtt_server, on_sqlite, program, running
from tests.support.watching import accept_one
from whatsit.delivery.home_assistant import bridging
from whatsit.delivery.rule import HomeAssistant
from whatsit.domain.frames import Frame
from whatsit.storage.usage import Tier
from whatsit.system.mqtt import Address, connected
from whatsit.workers.frames import FrameWorker

pytestmark = on_sqlite

SOURCE = "robot-7/før {{ 1 }} #"


class Home:
    """What Home Assistant would make of the messages that it has been sent."""

    def __init__(self, messages):
        self._messages = messages

    @property
    def held(self):
        latest = {each.topic: each.payload for each in list(self._messages)}
        return {topic: payload for topic, payload in latest.items() if payload}

    @property
    def entities(self):
        held, found = self.held, {}
        for topic in filter(lambda topic: topic.startswith("homeassistant/"), held):
            assert re.fullmatch(r"homeassistant/\w+(/[A-Za-z0-9_-]+){2}/config", topic)
            config = json.loads(held[topic])
            is_up = all(held.get(each["topic"]) == b"online" for each in config["availability"])
            state = held.get(config.get("state_topic") or config["image_topic"])
            found[config["name"]] = state if is_up else "unavailable"
        return found

    def wait_for(self, states):
        eventually(lambda: states.items() <= self.entities.items(), seconds=30)


def test_a_camera_is_a_device_with_counts_for_each_kind_and_zone(
    deployment, whatsit, tmp_path, monkeypatch
):
    monkeypatch.setattr("tests.support.scenes.stub", lambda: saved(YARD))
    camera = Camera(deployment, SOURCE)
    whatsit("zones", "add", SOURCE, "the bay", "0.6,0", "1,0", "1,1", "0.6,1")
    with mqtt_server(tmp_path, free_port()) as url:
        with bridging(deployment, options := HomeAssistant(to=url, patience=0)):
            camera.show(person(0.3), person(0.8), frames=2)
            for _ in range(2):  # The second is a Home Assistant that has restarted.
                with subscribed(f"{url}/#") as messages:
                    (home := Home(messages)).wait_for(
                        {
                            "person count": b"2",
                            "the bay person count": b"1",
                            "person occupancy": b"ON",
                            "vehicle occupancy": b"OFF",
                        }
                    )
                    picture = eventually(lambda home=home: home.entities["Latest picture"])
                    assert Image.open(io.BytesIO(picture)).size == YARD.size
        whatsit("zones", "remove", SOURCE, "the bay")
        with subscribed(f"{url}/#") as messages:
            (home := Home(messages)).wait_for({"person count": "unavailable"})
            with bridging(deployment, options):
                camera.show(person(0.3), frames=3)
                home.wait_for({"person count": b"1"})
                eventually(lambda: len(home.entities) == 7)
                whatsit("delete", "--source", SOURCE, "--yes")
                eventually(lambda: home.held == {"whatsit/status": b"online"}, seconds=30)


def test_states_return_to_a_new_broker_and_a_will_tells_of_a_crash(deployment, tmp_path):
    port = free_port()
    Camera(deployment).show()
    command = [program("whatsit"), "home-assistant", f"mqtt://127.0.0.1:{port}", "--kind", "bird"]
    with running(command, stderr=subprocess.DEVNULL) as process:
        for is_last in (False, True):
            with mqtt_server(tmp_path, port) as url, subscribed(f"{url}/#") as messages:
                (home := Home(messages)).wait_for({"bird count": b"0"})
                if is_last:
                    process.send_signal(signal.SIGKILL)
                    home.wait_for({"bird count": "unavailable"})


def test_a_picture_leaves_the_broker_when_it_is_deleted_or_expires(
    deployment, whatsit, query, tmp_path, monkeypatch
):
    monkeypatch.setattr("tests.support.scenes.stub", lambda: saved(YARD) + uuid.uuid4().bytes)
    monkeypatch.setattr("whatsit.delivery.home_assistant.POLL_PAUSE", 0.02)
    camera, topic = Camera(deployment), "whatsit/gate/picture"
    with mqtt_server(tmp_path, free_port()) as url, subscribed(f"{url}/#") as messages:
        home, options = Home(messages), HomeAssistant(to=url)

        def wait(*, is_held):
            eventually(lambda: (topic in home.held) == is_held, seconds=4)

        with bridging(deployment, options):
            camera.show(), wait(is_held=True)
            whatsit("delete", "--source", "gate", "--since", "2020-01-01", "--yes")
            wait(is_held=False)
            camera.show(), wait(is_held=True)
            query(f"UPDATE images SET standing = {Tier.LEAVING}")
            wait(is_held=False)
            latest = camera.show()
            wait(is_held=True)
        whatsit("delete", latest, "--yes")
        with bridging(deployment, options):
            wait(is_held=False)
            camera.show(), wait(is_held=True)
        whatsit("delete", "--source", "gate", "--yes")
        with connected(Address.of(f"{url}/#"), lambda *_: None) as client:
            eventually(client.is_connected)
            for config in (each for each in home.held if each.endswith("/config")):
                client.publish(config, qos=1, retain=True)  # As when a user removes the device.
            eventually(lambda: not home.entities)
        with bridging(deployment, options):
            wait(is_held=False)


def test_an_old_connections_will_leaves_nothing_unavailable(deployment, tmp_path, monkeypatch):
    clients = []
    monkeypatch.setattr(
        "whatsit.delivery.home_assistant.connected",
        lambda address, on_state, client: (
            clients.append(client) or connected(address, on_state, client)
        ),
    )
    Camera(deployment).show()
    with (
        mqtt_server(tmp_path, free_port()) as url,
        subscribed(f"{url}/whatsit/status") as messages,
        bridging(deployment, HomeAssistant(to=url)),
    ):

        def wait_for(*statuses):
            eventually(
                lambda: (
                    [*statuses] == [key for key, _ in groupby(x.payload for x in list(messages))]
                ),
                seconds=10,
            )

        wait_for(b"online")
        with clients[0].socket().dup():  # The broker does not learn that the link has dropped.
            clients[0].socket().close()
            wait_for(b"online", b"offline", b"online")
        clients[0].publish("whatsit/status", b"offline", qos=1, retain=True)  # An earlier run's.
        wait_for(*[b"online", b"offline"] * 2, b"online")


def test_a_question_about_a_frame_is_a_sensor(deployment, pipeline, whatsit, tmp_path):
    answers = "--answer", "cat/#=a cat", "--answer", "coffee=a cup of coffee"
    whatsit("questions", "add", "desk", "what is +there", *answers)
    accept_one(deployment, Frame("desk", CAT.read_bytes(), captured_at=datetime.now(UTC)))
    FrameWorker(deployment, pipeline).work()
    settle(deployment)
    with (
        mqtt_server(tmp_path, free_port()) as url,
        bridging(deployment, HomeAssistant(to=url)),
        subscribed(f"{url}/#") as messages,
    ):
        (home := Home(messages)).wait_for({"what is +there": b"cat/#"})

        whatsit("questions", "remove", "desk", "what is +there")

        eventually(lambda: "what is +there" not in home.entities)
