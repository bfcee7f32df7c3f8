"""Adds what this version stores to `states`. Before a release: `pytest tests/keep_state.py`."""

import json
import os
import shutil
import subprocess
from contextlib import closing

from tests.support.photos import CAT, COFFEE, GROUND, MOTORCYCLE, PLACE, VISITED, picture, saved
from tests.support.rooms import MUG, TABLE, patrol
from tests.support.scenes import film, walk
from tests.support.servers import program
from tests.support.signs import with_text
from tests.support.states import STATES, VIEWS, VIEWS_OF_THINGS, VIEWS_OF_TRAPS
from tests.support.traps import write_card
from tests.support.watching import MONDAY, accept_one, keep, stub
from whatsit.domain.frames import Frame
from whatsit.storage.operations.cameras import Camera, put_camera
from whatsit.storage.tables import REVISION
from whatsit.workers.frames import FrameWorker


def small(image):
    return saved(image.resize((160, 120)), "JPEG", quality=60)


def test_keep(
    with_things, deployment, small_starter, pipeline, whatsit, query, monkeypatch, tmp_path
):
    def run(*arguments):
        ended = whatsit(*arguments)
        assert ended.status == 0, ended.err
        return ended

    monkeypatch.chdir(tmp_path)
    (tmp_path / "Tom.jpg").write_bytes(small(picture(CAT)))
    (tmp_path / "names.txt").write_text("motorcycle\nbicycle\n")
    run("corpus", "add", "--names", "--text", "motorcycle", "--origin", "garage")
    run("labels", "teach", "Tom", "Tom.jpg")
    run("labels", "limit", "yard", "names.txt")
    for photo in (CAT, COFFEE, MOTORCYCLE):
        fields = {"path": photo.name, "captured_at": MONDAY, "metadata": {"room": "køkken"}}
        accept_one(deployment, Frame("house", small(picture(photo)), **fields))
    accept_one(deployment, Frame("yard", small(VISITED), box=PLACE))
    accept_one(deployment, Frame("yard", stub()))
    work = FrameWorker(deployment, pipeline).work
    while work():
        pass
    run("lines", "add", "gate", "door", "0.5,0", "0.5,1")
    run("zones", "add", "gate", "bay", "0.6,0", "1,0", "1,1", "0.6,1")
    film(deployment, walk(seconds=3), has_motion_box=True)
    keep(deployment, gb=30e-6)
    assert query("SELECT * FROM results WHERE is_thinned")
    run("lines", "add", "gate", "door", "0.55,0", "0.55,1")
    shown = [picture(CAT).resize((160, 120))] * 2 + [GROUND.resize((160, 120))]
    run("ingest", write_card(tmp_path / "north", [0, 1, 2], images=shown), "--camera-trap")
    query(f"UPDATE frames SET path = replace(path, '{tmp_path}', '/cards')")
    query("UPDATE card_frames SET root = '/cards/north'")
    (tmp_path / "sheet.csv").write_text("site,lat,lon,start,end\nNorth,60,10,2026-03-01,2026-03-03")
    run("traps", "deployments", "sheet.csv")
    run("labels", "rename", "coffee", "espresso")
    run("labels", "correct", "--thing", 1, "Tom's twin")
    run("things", "add", 2, "spoon", "--box", "0.55,0.15,0.7,0.8")
    run("things", "move", 2, "--box", "0.25,0.05,0.7,0.75")
    run("things", "reject", query("SELECT max(thing_id) FROM things WHERE frame_id = 3")[0][0])
    run("things", "verify", 2)
    run("zones", "add", "--map", "map", "kitchen", "-1,1", "1,1", "0,3")
    patrol(deployment, 0, TABLE, MUG, frames=3), patrol(deployment, 1, TABLE, frames=3)
    run("sources", "set", "dock", "--read")
    run(
        "questions",
        "add",
        "dock",
        "bay",
        "--answer",
        "free=gravel",
        "--answer",
        "taken=a motorcycle",
    )
    run("labels", "teach", "MC-07", "--text", "07", "--kind", "motorcycle")
    with_text(VISITED, "07", (0.7, 0.5)).save(tmp_path / "07.jpg")
    run("label", "07.jpg", "--source", "dock")
    run("questions", "teach", "dock", "bay", "taken", "07.jpg")
    run("labels", "correct", 3, "the red bike")
    with deployment.database.write() as db:
        put_camera(db, Camera("dock", "rtsp://127.0.0.1:1/dock"))
    accept_one(deployment, Frame("house", small(picture(MOTORCYCLE)), "left waiting"))

    database = deployment.database.engine
    (folder := STATES / REVISION / database.name).mkdir(parents=True)
    shutil.copytree(tmp_path / "home" / "store", folder / "store")
    views = {
        view: run("sql", "--json", f"SELECT * FROM {view}").rows
        for view in (
            *VIEWS,
            *VIEWS_OF_THINGS,
            *VIEWS_OF_TRAPS,
            "objects",
            "object_zones",
            "answers",
            "texts",
        )
    }
    (folder / "views.json").write_text(json.dumps(views))
    if database.name == "sqlite":
        with closing(database.raw_connection()) as connection:
            (folder / "database.sql").write_text("\n".join(connection.iterdump()))
    else:
        dump = [program("pg_dump"), "--no-owner", "--file", folder / "database.sql"]
        subprocess.run([*dump, os.environ["WHATSIT_DATABASE_URL"]], check=True)
