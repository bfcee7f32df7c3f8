"""What a lesson finds, and what it takes wrongly: `python benchmarks/lessons.py --help`."""

import io
import random
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from statistics import mean

import av
import numpy as np
import typer
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from whatsit.domain.frames import Box, Frame, Priority
from whatsit.domain.settings import load_settings
from whatsit.evaluation.boxed import read_boxed, read_tracked
from whatsit.evaluation.labelled import read_labelled
from whatsit.evaluation.trial import run_on, throwaway
from whatsit.scene.boxes import overlaps
from whatsit.services.lessons import teaching
from whatsit.services.models import Models
from whatsit.services.naming.namer import Taught
from whatsit.services.naming.stored import StoredBatch
from whatsit.vision.things.appearance import colour_similarity

SURE = 0.7  # A confidence.
app = typer.Typer()
View = tuple[Image.Image, dict[Hashable, Box]]  # A picture, and where each individual is in it.


@app.command()
def tracks(folder: Path, every: int = 4, lessons: int = 30) -> None:
    """FOLDER is as for `whatsit eval tracks`. Each true track is an individual."""
    with av.open(str(next(folder.glob("*.mp4")))) as video:
        pairs = list(zip(video.decode(video=0), read_tracked(folder), strict=False))[::every]
    views = [(frame.to_image(), {x.track: x.box for x in truth.things}) for frame, truth in pairs]
    shown = [(image, who, box) for image, own in views for who, box in own.items()]
    _measure(views, random.Random(0).sample(shown, lessons))


@app.command()
def altered(folder: Path, label: str, lessons: int = 30) -> None:
    """FOLDER is as for `whatsit eval things`. Each thing with the label is an individual."""
    views: list[View] = []
    for listed in read_boxed(folder):
        own = {(listed.image, i): x.box for i, x in enumerate(listed.things) if x.label == label}
        views += [(Image.open(listed.image).convert("RGB"), dict(own))] if own else []
    shown = [(image, who, box) for image, own in views for who, box in own.items()]
    chance = random.Random(0)
    _measure(
        [each for view in views for each in _alter(view, chance)], chance.sample(shown, lessons)
    )


@app.command()
def classes(folder: Path, shots: int = 5) -> None:
    """FOLDER is as for `whatsit eval labels`. The first pictures of each class teach it."""
    by_class = defaultdict(list)
    for each in read_labelled(folder):
        by_class[each.truth].append(each.path.read_bytes())
    with throwaway(load_settings(captions=False)) as deployment:
        models = Models(deployment)
        for label, own in by_class.items():
            shown = [teaching.Shown(data, None, label) for data in own[:shots]]
            teaching.teach(models.namer, teaching.draft(models.namer, models.finder, label, shown))
        rest = [(label, data) for label, own in by_class.items() for data in own[shots:]]
        outcomes = run_on(deployment, models.pipeline, (_frame(data) for _, data in rest))
    right = mean(x["label"] == label for x, (label, _) in zip(outcomes, rest, strict=True))
    print(f"Right: {right:.1%} of {len(rest)}")


def _alter(view: View, chance: random.Random) -> Iterator[View]:
    """Yield two cuts of it: one mirrored and blurred, and one darkened and tilted."""
    image, boxes = view
    for is_mirrored in (True, False):
        start, end = np.array([chance.uniform(0, 0.12) for _ in range(4)]).reshape(2, 2)
        cut = image.crop((*(start * image.size), *((1 - end) * image.size)))
        moved = {
            k: ((np.reshape(x, (2, 2)) - start) / (1 - end - start)).clip(0, 1)
            for k, x in boxes.items()
        }
        if is_mirrored:
            cut = ImageOps.mirror(cut).filter(ImageFilter.GaussianBlur(1))
            moved = {k: np.column_stack([1 - x[::-1, 0], x[:, 1]]) for k, x in moved.items()}
        else:
            cut = ImageEnhance.Brightness(cut).enhance(0.7).rotate(chance.choice([-5, 5]))
        yield cut, {who: Box(*edges.ravel()) for who, edges in moved.items()}


def _measure(views: Sequence[View], shown: Sequence[tuple[Image.Image, Hashable, Box]]) -> None:
    """True boxes count if they were found as things. Look-alikes are the nearest in colour."""
    with throwaway(load_settings(captions=False), things=True) as deployment:
        models, sent, whose = Models(deployment), [_jpeg(image) for image, _ in views], {}
        outcomes = run_on(deployment, models.pipeline, map(_frame, sent))
        for outcome, data, (_, truth) in zip(outcomes, sent, views, strict=True):
            things = outcome["things"]
            for who, box in truth.items() if things else ():
                fits = overlaps(np.array([box]), np.array([thing["box"] for thing in things]))[0]
                if fits.max() > 0.5:
                    whose[things[fits.argmax()]["id"]] = who, data
        ids, namer = [outcome["frame_id"] for outcome in outcomes], models.namer
        batch, seen = StoredBatch.read(namer, ids, namer.corpus.latest()), defaultdict(list)
        for image, who, box in shown:
            example = teaching.Shown(_jpeg(image), box, "")
            lesson = teaching.draft(namer, models.finder, "X-1", [example]).lesson
            of_frames, of_things = batch.weigh(Taught.of([lesson]))
            lacking = {i for i, view in zip(ids, views, strict=True) if who not in view[1]}
            pairs = zip(batch.frames, of_frames.matches, strict=True)
            seen["Frames without it, named"] += [
                bool(x) for frame, x in pairs if frame.id in lacking
            ]
            others = []
            for thing, match in zip(batch.stored_things, of_things.matches, strict=True):
                whom, data = whose.get(thing.id, (None, example.data))
                if data == example.data:
                    continue
                seen["Its other views, found" if whom == who else "Others, taken"].append(
                    bool(match)
                )
                others += [(thing.appearance, bool(match))] if whom != who else []
                if match:
                    band = "under" if match.confidence < SURE else "from"
                    seen[f"Right, of the matches {band} {SURE}"].append(whom == who)
            colours = lesson.examples[0].thing.appearance[None], np.stack([x for x, _ in others])
            nearest = np.argsort(-colour_similarity(*colours)[0])[: len(others) // 10]
            seen["Look-alikes, taken"] += [others[i][1] for i in nearest]
    for measure, truths in sorted(seen.items()):
        print(f"{measure}: {mean(truths):.1%} of {len(truths)}")


def _jpeg(image: Image.Image) -> bytes:
    image.save(buffer := io.BytesIO(), "JPEG", quality=90)
    return buffer.getvalue()


def _frame(data: bytes) -> Frame:
    return Frame("shown", data, priority=Priority.BACKFILL)


if __name__ == "__main__":
    app()
