"""Other trackers on whatsit's own boxes: `python -m benchmarks.trackers SET...`.

It needs `pip install trackers`. Each set is a folder as for `whatsit eval tracks`. A rival gets
the best of several settings for each set and rate, which flatters it.
"""

from functools import partial
from itertools import product
from pathlib import Path

import numpy as np
import supervision
import typer
from trackers import BoTSORTTracker, ByteTrackTracker

from whatsit.domain.frames import Frame
from whatsit.domain.settings import load_settings
from whatsit.evaluation.boxed import video_in
from whatsit.evaluation.replays import RATES, record
from whatsit.ingest.gating.sampling import Sampling
from whatsit.ingest.readers.files import read_frames
from whatsit.media.decoding import decode

SIZE = 480, 320
LOOSE = {f"minimum_iou_threshold_{x}_assoc": 0.1 for x in ("first", "second", "unconfirmed")}
RIVALS = {"ByteTrack": ByteTrackTracker, "BoT-SORT": partial(BoTSORTTracker, **LOOSE)}


def follow(rival, images, recording, **settings):
    fps = (len(recording.shots) - 1) / (recording.shots[-1].at - recording.shots[0].at)
    tracker, links = rival(frame_rate=fps, minimum_consecutive_frames=1, **settings), {}
    for shot in recording.shots:
        found = shot.tracker_input.detections
        found = found[np.isin(found["thing_id"], [*recording.judged])]
        boxes = supervision.Detections(
            found["box"] * (2 * SIZE),
            confidence=found["objectness"],
            data={"id": found["thing_id"]},
        )
        tracked = tracker.update(boxes, None if rival is ByteTrackTracker else images[shot.at])
        pairs = zip(tracked.data.get("id", ()), tracked.tracker_id, strict=True)
        links |= {int(i): int(track) for i, track in pairs if track >= 0}
    return links


def main(folders: list[Path]) -> None:
    for folder in folders:
        recording = record(load_settings(captions=False), folder)
        frames = read_frames(video_in(folder), Frame("set", b""), Sampling(None, 0))
        images = {x.offset_s: np.asarray(decode(x.data).resize(SIZE)) for x in frames}
        for name, rival in RIVALS.items():
            run = partial(follow, rival, images)
            tried = [
                recording.idf1_by_rate(
                    partial(run, lost_track_buffer=30 * seconds, track_activation_threshold=least)
                )
                for seconds, least in product((1, 3), (0.7, 0.9))
            ]
            print(folder.name, name, {fps: max(x[fps] for x in tried) for fps in RATES}, flush=True)


if __name__ == "__main__":
    typer.run(main)
