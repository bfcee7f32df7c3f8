"""Scenes with given things in them, for tests of following that are not about the models."""

import uuid
import zlib
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import numpy as np

from tests.support.photos import ASTRONAUT, COFFEE, picture
from tests.support.staging import detections, stage
from tests.support.watching import MONDAY, accept_one, stub
from whatsit.domain.frames import Box, Frame
from whatsit.domain.things import Thing
from whatsit.language.lexicon import lineage
from whatsit.scene.tracker import Shot, Tracker
from whatsit.scene.tracker_input import TrackerInput
from whatsit.services.intake import accept
from whatsit.services.tracks.stages import follow
from whatsit.vision.encoders.pictures import HostPictures
from whatsit.vision.things.appearance import with_appearances
from whatsit.vision.things.detections import Detections
from whatsit.vision.things.tracker_input import thumbnails_of

SIZE = (160, 120)
YARD, ELSEWHERE = (picture(path).resize(SIZE) for path in (COFFEE, ASTRONAUT))


class Figure(NamedTuple):
    """It stands with its feet at x, y. With a presence of 0 it is only a weak box."""

    label: str
    x: float
    y: float = 0.7
    colour: str = "navy"
    width: float = 0.08
    height: float = 0.25
    presence: float = 0.95

    @property
    def box(self):
        edges = self.x - self.width / 2, self.y - self.height, self.x + self.width / 2, self.y
        return Box(*np.clip(edges, 0, 1).round(4).tolist())


def person(x, **more):
    return Figure("person", x, **more)


def car(x=0.5, label="car", **more):
    return Figure(label, x, **{"colour": "white", "width": 0.3, "height": 0.2} | more)


def tracker_input(figures, ground=YARD):
    image = ground.copy()
    for each in figures:
        image.paste(each.colour, tuple(map(round, each.box.in_pixels(SIZE))))
    boxes = np.reshape([each.box for each in figures], (-1, 4))
    kinds = [(lineage(each.label)[-1],) * 2 for each in figures]
    gist = np.random.default_rng(zlib.crc32(ground.tobytes())).normal(size=768)
    thumbnails = thumbnails_of(pictures := HostPictures([image]), [0])
    looks = with_appearances(Detections.of(0, boxes, []), pictures, thumbnails).appearances
    presence = [each.presence for each in figures]
    return TrackerInput.of(thumbnails[0], SIZE, gist, boxes, presence, kinds, looks)


class Watched:
    """A tracker with no database. Each of `tracks` is a list of times with their figures."""

    def __init__(self, *shapes):
        self.tracker, self.passages = Tracker(dict(enumerate(shapes, 1)), gap_s=300), []
        self._things, self._tracks = {}, {}

    def show(self, at, *figures, ground=YARD, quiet_s=0, is_timed=True):
        ids = [len(self._things) + row if x.presence else 0 for row, x in enumerate(figures, 1)]
        self._things |= {len(self._things) + n: (at, x) for n, x in enumerate(figures, 1)}
        shot = Shot(0, 1000 + at, quiet_s, is_timed, tracker_input(figures, ground).with_ids(ids))
        links, passages = self.tracker.follow(shot)
        self.passages += passages
        for thing_id, track_id in links.items():
            self._tracks.setdefault(track_id, []).append(self._things[thing_id])

    @property
    def tracks(self):
        return list(self._tracks.values())

    @property
    def colours(self):
        return sorted(sorted({figure.colour for _, figure in track}) for track in self.tracks)


def _frame(at, source, image_bytes=0, **fields):
    """With `image_bytes`, its image is of that size and is its own."""
    at = MONDAY + timedelta(seconds=at) if isinstance(at, int | float) else at
    data = stub(uuid.uuid4().bytes).ljust(image_bytes) if image_bytes else stub()
    return Frame(source, data, uuid.uuid4().hex, captured_at=at, **fields)


def send(deployment, at, source="gate", **fields):
    """`at` is a time, or seconds after noon on Monday. Return the frame's id."""
    return accept_one(deployment, _frame(at, source, **fields))


def send_all(deployment, times, source="gate", **fields):
    return [i for i, _ in accept(deployment, [_frame(at, source, **fields) for at in times])]


def finish(deployment, frame_id, *figures, subject="yard", ground=YARD):
    """Commit a frame as a worker would. Weak figures come last. No `ground` turns things off."""
    commit(deployment, {frame_id: figures}, subject, ground)


def commit(deployment, shown, subject="yard", ground=YARD):
    things = [
        (frame_id, Thing(x.label, x.presence, x.box))
        for frame_id, figures in shown.items()
        for x in figures
        if x.presence
    ]
    stage(
        deployment,
        dict.fromkeys(shown, subject),
        np.ones((len(shown), 768), np.float32),
        caption="a yard",
        size=ground and SIZE,
        things=detections(things, np.ones((len(things), 768), np.float32)),
        tracker_inputs={
            i: tracker_input(figures, ground) for i, figures in shown.items() if ground
        },
    )


def settle(deployment):
    while follow(deployment.database, since=MONDAY):
        pass


def film(deployment, scenes, source="gate", **fields):
    """Take each frame's figures by its time. The frames are followed once all are finished."""
    ids = send_all(deployment, scenes, source, **fields)
    commit(deployment, dict(zip(ids, scenes.values(), strict=True)))
    settle(deployment)


def walk(start=0, seconds=8, fps=2, since=0.1, until=0.9, **more):
    """One person crossing the picture."""
    steps = round(seconds * fps)
    return {
        start + n / fps: [person(since + (until - since) * n / steps, **more)]
        for n in range(steps + 1)
    }


def together(*scenes):
    times = sorted({at for scene in scenes for at in scene})
    return {at: [x for scene in scenes for x in scene.get(at, [])] for at in times}


def crowd(start, seconds, people=10, fps=2):
    """People cross in lanes of their own, each in 20 seconds, beside a parked car."""

    def figures(at):
        places = ((lane, (at / 20 + lane / people) % 1) for lane in range(people))
        return [car(0.3, y=0.12, height=0.1)] + [
            person(x, y=0.3 + lane / 15, colour=(25 * lane, 90, 0), width=0.06, height=0.1)
            for lane, x in places
            if 0.03 < x < 0.97
        ]

    return {at: figures(at) for at in np.arange(start, start + seconds, 1 / fps).tolist()}


class Camera:
    """A live source whose clock is a few minutes slow, so that a test need not wait for it."""

    def __init__(self, deployment, source="gate"):
        self._deployment, self._source = deployment, source
        self.start = self.clock = datetime.now(UTC) - timedelta(minutes=8)

    def show(self, *figures, frames=1, step=0.5, subject="yard", ground=YARD, **fields):
        for _ in range(frames):
            self.clock += timedelta(seconds=step)
            frame_id = send(self._deployment, self.clock, self._source, **fields)
            finish(self._deployment, frame_id, *figures, subject=subject, ground=ground)
            settle(self._deployment)
        return frame_id

    def play(self, scene):
        for figures in scene.values():
            self.show(*figures)
