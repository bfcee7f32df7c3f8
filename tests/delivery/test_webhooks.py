import httpx2 as httpx
import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.support.receivers import Hook
from tests.support.scenes import Camera, car
from tests.support.servers import eventually, http_api, on_sqlite
from whatsit.delivery.webhooks import posting
from whatsit.domain.events import Watch
from whatsit.storage.database import now
from whatsit.storage.events.outbox import expire_events
from whatsit.storage.events.receivers import expire_receivers, lease_receiver, register


def ring(deployment, *labels):
    camera = Camera(deployment)
    for label in labels:
        camera.show(subject=label)


@pytest.fixture(autouse=True)
def _short_rests(monkeypatch):
    monkeypatch.setattr("whatsit.delivery.webhooks.MAX_REST_S", 0.1)
    monkeypatch.setattr("whatsit.delivery.webhooks.POLL_PAUSE", 0.05)


def test_events_are_signed_and_tried_again_in_order(deployment, whatsit):
    with Hook(204, 500, 302) as hook, posting(deployment.database), posting(deployment.database):
        secret = whatsit("webhooks", "add", "barn", hook.url).out.strip()
        ring(deployment, "fox", "badger", "owl")
        eventually(lambda: len(hook.taken) == 3)
    labels = [Webhook(secret).verify(*post)["label"] for post in hook.posts]
    assert labels == ["fox", "badger", "badger", "badger", "owl"]
    assert [headers["webhook-id"] for _, headers in hook.posts[1:4]] == [
        str(hook.taken[1]["id"])
    ] * 3
    with pytest.raises(WebhookVerificationError):
        Webhook(secret).verify(hook.posts[0][0], hook.posts[1][1])


def test_a_receiver_that_hangs_holds_up_no_other(deployment, whatsit):
    with posting(deployment.database), Hook() as stuck, Hook() as quick:
        stuck.is_up.clear()
        for name, hook in (("a", stuck), ("b", quick)):
            whatsit("webhooks", "add", name, hook.url, "--kind", "animal", "--label", "parcel")
        ring(deployment, "fox")
        eventually(lambda: stuck.posts)
        ring(deployment, "parcel")
        eventually(lambda: len(quick.taken) == 2, seconds=8)
        assert stuck.taken == []
        stuck.is_up.set()
        eventually(lambda: len(stuck.taken) == 2)


@on_sqlite
def test_one_that_is_gone_is_disabled_until_it_is_added_again(deployment, whatsit):
    with Hook(410) as hook, posting(deployment.database):
        secret = whatsit("webhooks", "add", "barn", hook.url).out
        ring(deployment, "fox")
        listed = eventually(
            lambda: (run := whatsit("webhooks", "list", "--json")).rows[0]["disabled"] and run
        )
        assert "410" in listed.rows[0]["error"]
        assert "hunter2" not in listed.out
        ring(deployment, "owl")
        assert whatsit("webhooks", "add", "barn", hook.url).out == secret
        eventually(lambda: [each["label"] for each in hook.taken] == ["fox", "owl"], seconds=20)
    assert [whatsit("webhooks", "remove", "barn").status for _ in range(2)] == [0, 1]


@on_sqlite
def test_a_slow_answer_is_a_failure_and_an_unknown_kind_is_pointed_out(
    deployment, whatsit, monkeypatch, caplog
):
    monkeypatch.setattr("whatsit.delivery.webhooks.SEND_TIMEOUT", 0.1)
    with posting(deployment.database), Hook() as hook:
        hook.is_up.clear()
        whatsit("webhooks", "add", "a", hook.url, "--kind", "animal", "--kind", "people")
        assert ("'people'" in caplog.text, "'animal'" in caplog.text) == (True, False)
        ring(deployment, "fox")
        assert "timed out" in eventually(
            lambda: whatsit("webhooks", "list", "--json").rows[0]["error"]
        )


@on_sqlite
def test_only_an_admin_sets_or_sees_an_address(deployment, whatsit):
    tokens = {
        x: whatsit("tokens", "add", x, "--scope", x).out.strip() for x in ("send", "read", "admin")
    }
    with http_api(deployment) as url:

        def call(scope, method, path="/barn", **body):
            headers = {"Authorization": f"Bearer {tokens[scope]}"}
            return httpx.request(
                method, f"{url}/v1/webhooks{path}", headers=headers, json=body or None
            )

        own = {"url": "http://127.0.0.1:9/hook", "kind": "person"}
        for scope in ("send", "read"):
            answers = call(scope, "PUT", **own), call(scope, "GET", ""), call(scope, "DELETE")
            assert [answer.status_code for answer in answers] == [403] * 3
        assert call("admin", "PUT", url="file:///hook").status_code == 422
        assert call("admin", "PUT", **own).json()["secret"].startswith("whsec_")
        assert call("admin", "GET", "").json()[0]["filters"] == {"kind": ["person"]}
        assert [call("admin", "DELETE").status_code for _ in range(2)] == [204, 404]


@on_sqlite
def test_a_refused_event_is_set_aside_but_a_receivers_fault_is_not(deployment, whatsit, caplog):
    with Hook(400, 401, 404, 408, 429, 204, 422) as hook, posting(deployment.database):
        whatsit(
            "webhooks",
            "add",
            "barn",
            hook.url,
            "--kind",
            "bird",
            "--label",
            "fox",
            "--label",
            "badger",
        )
        ring(deployment, "fox", "badger", "owl")
        eventually(
            lambda: whatsit("webhooks", "list", "--json").rows[0]["refused"] == 2, seconds=20
        )
    (row,) = whatsit("webhooks", "list", "--json").rows
    assert ([each["label"] for each in hook.taken], row["behind"]) == (["badger"], 0)
    assert ("422" in row["error"], caplog.text.count("is set aside")) == (True, 2)
    assert "webhook barn: 0 waiting; 2 refused" in whatsit("status").out


def test_each_receivers_own_events_are_counted_while_they_wait_and_when_they_expire(
    deployment, whatsit, caplog
):
    whatsit(
        "webhooks",
        "add",
        "barn",
        "http://127.0.0.1:9",
        "--kind",
        "animal",
        "--event",
        "track_started",
    )
    whatsit("webhooks", "add", "far", "http://127.0.0.1:9", "--source", "far", "--event", "all")
    with deployment.database.write() as db:
        register(db, "ab" * 32, Watch(kind=["animal", "vehicle"]))
    Camera(deployment).show(car(0.2, "fox"), car(0.7), frames=3)

    def counts():
        (status,) = whatsit("status", "--json").rows
        assert all(bool(each["lag_s"]) == bool(each["behind"]) for each in status["receivers"])
        return [(each["receiver"], each["behind"], each["lost"]) for each in status["receivers"]]

    rule = "alert rule abababab"
    assert counts() == [(rule, 2, 0), ("webhook barn", 1, 0), ("webhook far", 0, 0)]
    assert [row["behind"] for row in whatsit("webhooks", "list", "--json").rows] == [1, 0]
    with deployment.database.write() as db:
        while expire_events(db, now(db), 3):
            pass
    assert counts() == [(rule, 0, 2), ("webhook barn", 0, 1), ("webhook far", 0, 0)]
    assert "1 events expired before the webhook barn" in caplog.text
    with http_api(deployment) as url:
        assert 'lost_total{receiver="webhook barn"} 1.0' in httpx.get(f"{url}/metrics").text
    with deployment.database.write() as db:
        expire_receivers(db, now(db))
    assert f"{rule} is no longer run" in caplog.text


@on_sqlite
def test_a_webhook_that_is_backing_off_is_given_no_turn(deployment, whatsit, monkeypatch):
    turns = []
    monkeypatch.setattr(
        "whatsit.delivery.webhooks.deliver", lambda _, name, *__: turns.append(name)
    )
    with Hook() as hook:
        for name in ("down", "up"):
            whatsit("webhooks", "add", name, hook.url)
    ring(deployment, "fox")
    with deployment.database.write() as db:
        lease_receiver(db, "webhook down", 600)
    with posting(deployment.database):
        eventually(lambda: len(turns) >= 2)
    assert set(turns) == {"webhook up"}
