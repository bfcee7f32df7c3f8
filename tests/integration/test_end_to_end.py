"""Postgres, Redis and worker processes, started by the commands that docker-compose.yml names."""

import base64
import json
import os
import re
import shutil
import signal
import subprocess
from contextlib import ExitStack

import fsspec
import httpx2 as httpx
import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browsing import answer, button, drop, launched, opened
from tests.support.photos import ASTRONAUT, CAT, COFFEE, MOTORCYCLE, picture, saved
from tests.support.servers import (
    ROOT,
    SEARCH_PATH,
    SLOW_SERVERS,
    eventually,
    program,
    redis_server,
    running,
    send_with_bare_celery,
)
from tests.support.watching import accept_one
from whatsit.domain.frames import Frame
from whatsit.services.connect import connect

# Each photograph's label, and words of which its caption must have one.
EXPECTED = {
    ASTRONAUT: ("astronaut", {"woman", "person", "astronaut"}),
    CAT: ("cat", {"cat"}),
    COFFEE: ("espresso", {"coffee", "cup"}),
    MOTORCYCLE: ("motorcycle", {"motorcycle"}),
}


@pytest.fixture(scope="module")
def services(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")  # Away from any .env of the developer's.
    for name in ("docker-compose.yml", "docker-compose.env"):
        shutil.copy(ROOT / name, folder)
    standalone = shutil.which("docker-compose", path=SEARCH_PATH)
    compose = [standalone] if standalone else [program("docker"), "compose"]
    config = subprocess.run(
        [*compose, "--profile", "gpu", "config"],
        cwd=folder,
        env=os.environ | {"POSTGRES_PASSWORD": "secret"},
        stdout=subprocess.PIPE,
        check=True,
    )
    return yaml.safe_load(config.stdout)["services"]


def run_service(service, **options):
    name, *arguments = service["command"]
    return running([program(name), *arguments], **options)


@pytest.fixture
def broker(request, services, postgres_url, whatsit, monkeypatch, tmp_path):
    here = {"DATABASE": postgres_url, "STORE": str(tmp_path / "store"), "URL": str(CAT.parent)}
    with ExitStack() as stack:
        if getattr(request, "param", "") == "rabbitmq and s3":
            server, _ = map(request.getfixturevalue, ("rabbitmq", "s3"))
            fsspec.filesystem("s3").mkdir("frames")
            here["STORE"] = "s3://frames/whatsit"
        else:
            server = stack.enter_context(redis_server(tmp_path, services["redis"]["command"]))
        for name in services["worker"]["environment"]:
            monkeypatch.setenv(name, (here | {"BROKER": server.url})[name.split("_")[1]])
        name, *arguments = services["migrate"]["command"]
        assert (name, whatsit(*arguments).status) == ("whatsit", 0)
        yield server.url


def inline(path, **more):
    return {"source": "robot", "image_b64": base64.b64encode(path.read_bytes()).decode(), **more}


@pytest.fixture
def browser():
    with launched() as browser:
        yield browser


def teach_on_the_page(page):
    drop(page, photo=saved(picture(COFFEE), "JPEG"))
    page.locator(".uploads li").get_by_role("link").click()
    button(page, "Teach from this").click()
    answer(page, "Ada's")
    button(page, "Teach", exact=True).click()
    expect(page.locator("h1")).to_contain_text("Ada's")


def find_on_the_page(page, camera, query):
    """From a camera's address to a typed name that is found, and a false box that is rejected."""
    button(page, "Add a camera").click()
    page.get_by_label("Its address").fill(camera)
    page.get_by_label("Its name").fill("cafe")
    button(page, "Start").click()
    expect(page.locator(".stage").get_by_role("button", name="spoon")).to_be_visible()
    button(page, "Remove the camera").click()
    button(page, "Remove", exact=True).click()

    button(page, "Find more").click()
    answer(page, "saucer, penguin")
    expect(page.get_by_role("dialog").locator(".thing")).to_have_text(["saucer"], timeout=180_000)
    assert query("SELECT count(*) FROM vocabularies") == [(0,)]
    button(page, "Save").click()
    expect(page.locator(".stage").get_by_role("button", name="saucer")).to_be_visible()
    button(page, "Stop finding penguin").click()
    expect(button(page, "Stop finding")).to_have_count(1)

    page.get_by_role("link", name="Frames to check").click()
    page.locator(".grid a").first.click()
    page.locator(".chips").get_by_role("button", name="spoon").click()
    button(page, "Reject").click()
    expect(page.locator(".chips")).not_to_contain_text("spoon")


@pytest.mark.parametrize(
    "broker", ["redis", pytest.param("rabbitmq and s3", marks=SLOW_SERVERS)], indirect=True
)
@pytest.mark.usefixtures("pipeline")  # So that the workers find the encoder quantised.
def test_frames_in_labels_and_captions_out(
    services, broker, query, whatsit, browser, web_server, tmp_path, request
):
    if has_things := broker.startswith("redis"):  # Once is enough, since the detector is slow.
        request.getfixturevalue("with_things")

    def observed(key):
        sql = f"SELECT label, caption, metadata FROM observations WHERE key = '{key}'"
        return eventually(lambda: query(sql))[0]

    frames = [inline(path, key=path.name, metadata={"aisle": 4}) for path in EXPECTED]
    by_url = {"source": "gate", "url": CAT.as_uri(), "key": "by url"}
    faulty = [inline(COFFEE, key=CAT.name), {"source": "robot", "image_b64": "PGh0bWw+"}]
    with run_service(services["worker"]) as worker:
        send_with_bare_celery(broker, "whatsit.image_arrived", [*frames, *faulty, *frames, by_url])
        assert observed("by url")[0] == "cat"
        for path, (label, words) in EXPECTED.items():
            found, caption, metadata = observed(path.name)
            assert (found, metadata) == (label, {"aisle": 4})
            assert words & set(caption.split()), caption
        assert query("SELECT count(*), count(DISTINCT caption) FROM observations") == [(5, 4)]
        conflict, unreadable = query("SELECT reason FROM failures ORDER BY frame_id")
        assert "already used for another image" in conflict[0]
        assert "not an image" in unreadable[0]

        caption = "a red yamaha parked in a cluttered garage"
        send_with_bare_celery(broker, "whatsit.append_captions", [{"captions": [caption]}])
        eventually(lambda: query("SELECT 1 FROM appends WHERE version = 2"))
        send_with_bare_celery(broker, "whatsit.image_arrived", [inline(MOTORCYCLE, key="later")])
        assert observed("later")[0] == "yamaha"

        (tmp_path / "names.txt").write_text("Space Shuttle Commander")
        assert whatsit("corpus", "add", "--names", tmp_path / "names.txt").status == 0
        assert whatsit("label", ASTRONAUT, "--json").rows[0]["label"] == "Space Shuttle Commander"

        token = whatsit("tokens", "add", "door", "--scope", "send").out.strip()
        admins = whatsit("tokens", "add", "me", "--scope", "admin").out.strip()
        on_loopback = [*services["serve"]["command"], "--host", "127.0.0.1", "--port", "0"]
        with run_service({"command": on_loopback}, stderr=subprocess.PIPE, text=True) as server:
            site = server.stderr.readline().split()[1]
            url = f"{site}/v1/sources/door/frames?wait=true"
            headers = {"Authorization": f"Bearer {token}"}
            reply = httpx.post(url, content=CAT.read_bytes(), headers=headers, timeout=60)
            assert reply.json()["label"] == "cat"
            assert [thing["label"] for thing in reply.json()["things"]] == ["cat"] * has_things
            with opened(browser, site) as page:
                page.set_default_timeout(180_000)
                page.get_by_label("Token").fill(admins)
                page.keyboard.press("Enter")
                shutil.copy(COFFEE, tmp_path)
                camera = f"http://{web_server}/{COFFEE.name}"
                find_on_the_page(page, camera, query) if has_things else teach_on_the_page(page)
        mine = inline(COFFEE, key="mine", source="cafe")
        send_with_bare_celery(broker, "whatsit.image_arrived", [mine])
        assert observed("mine")[0] == ("espresso" if has_things else "Ada's")
        things = query(
            "SELECT t.label FROM things t JOIN frames f ON f.id = t.frame_id WHERE key = 'mine'"
        )
        assert (("saucer",) in things, ("spoon",) in things) == (has_things, False)

        accept_one(connect(), Frame("gate", CAT.read_bytes(), key="no wake-up was sent"))
        assert observed("no wake-up was sent")[0] == "cat"

        worker.send_signal(signal.SIGTERM)
        assert worker.wait(60) == 0


def test_a_worker_with_a_wrong_encoder_stops_and_says_why(services, broker, monkeypatch):
    monkeypatch.setenv("WHATSIT_ENCODER", "/no/such/folder")
    with run_service(services["worker"], stderr=subprocess.PIPE, text=True) as worker:
        log = worker.communicate(timeout=180)[1]
    assert worker.returncode == 2
    assert "WHATSIT_ENCODER" in log
    assert "Traceback" not in log


def test_only_the_api_is_published_and_no_password_is_built_in(services):
    assert [name for name, service in services.items() if "ports" in service] == ["serve"]
    assert "POSTGRES_PASSWORD:-" not in (text := (ROOT / "docker-compose.yml").read_text())
    assert "POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?" in text


def test_the_images_run_the_command_that_is_tested_here(services):
    dockerfile = (ROOT / "Dockerfile").read_text()
    stages = dict(re.findall(r"FROM base AS (\w+)\n(.*?)(?:\n\n|$)", dockerfile, re.DOTALL))
    for name in ("worker", "gpu-worker"):
        stage = stages[services[name]["build"]["target"]]
        assert json.loads(stage.partition("CMD ")[2]) == services["worker"]["command"]
        assert services[name]["command"] == services["worker"]["command"]
