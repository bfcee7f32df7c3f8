import json
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.servers import eventually, free_port, mqtt_server, program, running
from tests.support.watching import MONDAY, see
from whatsit.delivery.presence import Presence
from whatsit.delivery.publisher import alerting
from whatsit.delivery.rule import Rule
from whatsit.domain.frames import Box, Priority
from whatsit.domain.reports import GAP, Report
from whatsit.services.sources import record_report
from whatsit.storage.database import now
from whatsit.storage.operations.alerts import Look, Name, silent_sources
from whatsit.system.mqtt import Address, connected

STEP, PATH = Box(0.1, 0.6, 0.3, 0.9), Box(0.5, 0.1, 0.9, 0.9)


def events_of(seen, every=60, **rule):
    """`seen` has a label and a box for each frame."""
    presence, events = Presence(Rule(to="mqtt://hub/alerts", **rule)), []
    for number, (label, box) in enumerate(seen):
        at = MONDAY + timedelta(seconds=number * every)
        events += presence.see(
            Look(number, "door", at, at, True, None, [Name(label, 0.9, box, [])])
        )
        events += presence.let_go(at, silent=())
        presence = Presence(Rule(to="mqtt://hub/alerts", **rule), presence.stored())
    return [event["event"] for event in events]


def test_a_parcel_left_overnight_alerts_once():
    by_day, in_the_dark, passer_by = ("parcel", STEP), ("brick", STEP), ("person", PATH)
    night = [by_day] * 60 + [passer_by] * 5 + [in_the_dark] * 600 + [by_day] * 60
    assert events_of(night, label="parcel") == ["appeared"]
    assert events_of([*night, *[("porch", None)] * 2], label="parcel") == ["appeared", "left"]


def test_a_flicker_is_not_a_departure():
    fox, grass = ("fox", None), ("grass", None)
    assert events_of([fox, grass, fox], label="fox") == ["appeared"]
    assert events_of([fox, *[grass] * 5, fox], every=1, label="fox") == ["appeared"]


@pytest.fixture
def hub(tmp_path):
    """A broker's URL, and the events that have been published there."""
    events, states = [], []

    def subscribe(client, fault):
        client.on_subscribe = lambda *_: states.append("subscribed")
        client.on_message = lambda _, __, message: events.append(json.loads(message.payload))
        client.subscribe("alerts", qos=1)

    with (
        mqtt_server(tmp_path, free_port()) as url,
        connected(Address.of(url := f"{url}/alerts"), subscribe),
    ):
        eventually(lambda: states)
        yield url, events


def told(events, count):
    eventually(lambda: len(events) >= count)
    return [(event["event"], event["source"], event["label"]) for event in events]


def test_only_what_passes_the_filters_and_is_of_the_present_alerts(deployment, hub):
    url, events = hub
    see(deployment, "fox", source="before the rule")
    with alerting(deployment.database, [Rule(to=url, kind="animal", label="Parcel")]):
        see(deployment, "fox", source="backfill", priority=Priority.BACKFILL)
        see(deployment, "fox", datetime.now(UTC) - timedelta(hours=1), source="late")
        see(deployment, "fox", source="unsure", confidence=0.2)
        see(deployment, "car"), see(deployment, "beagle"), see(deployment, "parcel")
        assert told(events, 2) == [("appeared", "gate", "beagle"), ("appeared", "gate", "parcel")]


def test_a_restart_neither_repeats_nor_misses(deployment, hub):
    url, events = hub
    rules = [Rule(to=url, kind="animal", patience=0)]
    with alerting(deployment.database, rules):
        see(deployment, "fox")
        told(events, 1)
    see(deployment, "fox"), see(deployment, "grass"), see(deployment, "grass")
    with alerting(deployment.database, rules):
        assert told(events, 2) == [("appeared", "gate", "fox"), ("left", "gate", "fox")]


def test_a_thing_leaves_when_its_camera_goes_silent(deployment, hub, whatsit):
    url, events = hub
    assert whatsit("sources", "set", "gate", "--gap", 1).status == 0
    command = [program("whatsit"), "alerts", url, "--label", "fox"]
    with running(command, stderr=subprocess.PIPE) as process:
        assert b"Watching" in process.stderr.readline()
        frame_id = see(deployment, "fox", caption="a fox in the snow")
        assert [what for what, _, _ in told(events, 2)] == ["appeared", "left"]
    assert (events[0]["frame_id"], events[0]["caption"]) == (frame_id, "a fox in the snow")
    assert process.returncode == 0


def test_a_camera_that_only_reports_errors_is_silent(deployment):
    see(deployment, "fox")
    with deployment.database.read() as db:
        heard = now(db)
    record_report(deployment.database, "gate", Report(error="cannot read the camera"))
    with deployment.database.read() as db:
        assert silent_sources(db, heard + timedelta(seconds=GAP), MONDAY) == {"gate"}


def test_alerts_recover_from_a_commit_that_was_dated_a_day_ahead(deployment, hub):
    url, events = hub
    with alerting(deployment.database, [Rule(to=url, label="fox", patience=0.1)]):
        tomorrow = datetime.now(UTC) + timedelta(days=1)
        with pytest.MonkeyPatch.context() as patch:
            for module in ("intake", "results"):
                patch.setattr(f"whatsit.storage.frames.{module}.now", lambda _: tomorrow)
            see(deployment, "fox")
        told(events, 1)
        eventually(lambda: see(deployment, "grass") and len(events) == 2, seconds=30, pause=0.3)
    assert [what for what, _, _ in told(events, 2)] == ["appeared", "left"]
