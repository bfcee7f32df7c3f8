"""How well questions are answered: `python -m benchmarks.questions COMMAND`.

crops FOLDER ANSWER...   FOLDER's `truth.jsonl` has an `image` and an `answer` on each line.
colours LIST DATA        The things of a list such as `benchmarks/colours/forklifts.txt`.
worn FOLDER LABEL        Whether each person wears it, by a question and by `part_of`.
cost PHOTO               A quiet camera's frames, with a question about a zone and without.
"""

import json
import time
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path
from statistics import fmean, median

import numpy as np
import typer
from PIL import Image

from whatsit import Describer
from whatsit.domain.frames import WHOLE, Box, Frame, Priority
from whatsit.domain.questions import Question
from whatsit.domain.settings import load_settings
from whatsit.domain.shapes import Zone
from whatsit.evaluation.boxed import read_boxed
from whatsit.evaluation.colours import read_coloured
from whatsit.evaluation.trial import throwaway
from whatsit.language.answers import COLOURS
from whatsit.media.decoding import decode
from whatsit.scene.boxes import overlap
from whatsit.scene.parts import assign_parts
from whatsit.services.attributes.questions import set_question
from whatsit.services.intake import accept
from whatsit.services.tracks.shapes import set_shape
from whatsit.vision.attributes.answers import Answerer, Examples
from whatsit.vision.attributes.crops import Cropper, Crops
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.workers.frames import FrameWorker

app = typer.Typer()
DRAWS, EACH = 20, 5  # Of the examples of each answer.


def crops_of(encoder: Encoder, boxes: Sequence[tuple[Path, Box]]) -> Crops:
    cut = Cropper(encoder, load_settings().cache).of_boxes
    return Crops.concatenate(
        [
            cut(
                pictures_of([decode(x.read_bytes())], encoder.device),
                np.array([0]),
                np.array([box]),
            )
            for x, box in boxes
        ]
    )


def report(name: str, answers: Sequence[str | None], truth: Sequence[str]) -> None:
    pairs = [*zip(answers, truth, strict=True)]
    right = [given == true for given, true in pairs if given]
    each = {x: fmean(given == x for given, true in pairs if true == x) for x in sorted({*truth})}
    print(
        f"{name}: {sum(right) / len(pairs):.0%} right; it answers {len(right) / len(pairs):.0%}, "
        f"and {fmean(right or [0]):.0%} of those rightly; "
        + ", ".join(f"{answer} {share:.0%}" for answer, share in each.items())
    )


def measure(answerer: Answerer, examples: Examples, is_tested: np.ndarray) -> None:
    """Examples are drawn from the rows that are not tested."""
    tested, rng = examples.of(np.flatnonzero(is_tested)), np.random.default_rng(0)
    truth = [answerer.names[k] for k in tested.answers]
    report(f"Words, on {len(truth)}", [x.answer for x in answerer.answer(tested.crops)], truth)
    pools = [np.flatnonzero(~is_tested & (examples.answers == k)) for k in {*examples.answers}]
    answers = []
    for _ in range(DRAWS):
        drawn = np.concatenate([rng.choice(pool, EACH, replace=False) for pool in pools])
        taught, _ = answerer.taught(examples.of(drawn), range(len(drawn) - EACH))
        answers += [each.answer for each in taught.answer(tested.crops)]
    report(f"{EACH} examples of each", answers, truth * DRAWS)


@app.command()
def crops(folder: Path, answers: list[str]) -> None:
    """Every second picture is tested, from the second."""
    rows = [json.loads(line) for line in (folder / "truth.jsonl").read_text().splitlines()]
    encoder, question = Encoder.of(load_settings()), Question(source="s", name="q", answers=answers)
    found = crops_of(encoder, [(folder / row["image"], WHOLE) for row in rows])
    examples = Examples(found, np.array([question.names.index(row["answer"]) for row in rows]))
    measure(Answerer.of(question, encoder), examples, np.arange(len(rows)) % 2 == 1)


@app.command()
def colours(listing: Path, data: Path) -> None:
    things, encoder = read_coloured(listing, data), Encoder.of(load_settings())
    question = Question(source="s", name="colour", answers=[*COLOURS], kind=things[0].label)
    found = Answerer.of(question, encoder).answer(
        crops_of(encoder, [(x.image, x.box) for x in things])
    )
    report(f"{len(things)} things", [x.answer for x in found], [x.colour for x in things])


@app.command()
def worn(folder: Path, label: str, skip: int = 40) -> None:
    """The people that whatsit finds are tested, but for those in the first pictures."""
    describer, encoder = Describer(find=[label], captions=False), Encoder.of(load_settings())
    images, people = read_boxed(folder), []
    for number, (image, seen) in enumerate(
        zip(images, describer.describe_all(x.image for x in images), strict=True)
    ):
        wholes = assign_parts([x.label for x in image.things], [x.box for x in image.things])
        wearers = {i for x, i in zip(image.things, wholes, strict=True) if x.label == label}
        for i, true in ((i, x) for i, x in enumerate(image.things) if x.label == "person"):
            found = (x for x in seen.things if x.label == "person")
            if person := next((x for x in found if overlap(x.box, true.box) >= 0.5), None):
                has_part = any(x.label == label and x.part_of == person for x in seen.things)
                people.append((image.image, person.box, i in wearers, has_part, number >= skip))
    paths, boxes, wears, has_part, is_tested = zip(*people, strict=True)
    names, tested = np.array(["no", "yes"]), np.array(is_tested)
    report("part_of", *(names[np.array(x, int)[tested]].tolist() for x in (has_part, wears)))
    question = Question(source="s", name=label, answers=names.tolist(), kind="person")
    examples = Examples(crops_of(encoder, [*zip(paths, boxes, strict=True)]), np.array(wears, int))
    measure(Answerer.of(question, encoder), examples, tested)


@app.command()
def cost(photo: Path, frames: int = 16, turns: int = 7) -> None:
    """Each frame is the photo with new sensor noise, and is committed alone."""
    pixels, rng = np.asarray(decode(photo.read_bytes())), np.random.default_rng(0)
    times: dict[str, list[float]] = {"plain": [], "asked": []}
    with throwaway(load_settings(), things=True) as deployment:
        corners = [(0.2, 0.4), (0.6, 0.4), (0.7, 0.9), (0.1, 0.9)]
        set_shape(deployment.database, Zone(source="asked", name="bay", points=corners))
        answers = ["free=an empty parking space", "taken=a parked car"]
        set_question(deployment, Question(source="asked", name="bay", answers=answers, zone="bay"))
        worker, start = FrameWorker(deployment), datetime.now(UTC) - timedelta(days=1)
        for number in range(frames * turns):
            noisy = (pixels + rng.normal(0, 2, pixels.shape)).clip(0, 255).astype(np.uint8)
            Image.fromarray(noisy).save(file := BytesIO(), "JPEG", quality=90)
            at = start + timedelta(seconds=number / 2)
            for source, own in times.items():
                frame = Frame(source, file.getvalue(), captured_at=at, priority=Priority.BACKFILL)
                accept(deployment, [frame])
                began = time.perf_counter()
                worker.work()
                own.append(time.perf_counter() - began)
    plain, asked = (median(own[frames:]) for own in times.values())
    print(f"A frame takes {1000 * plain:.0f} ms, and the question adds {asked / plain - 1:.1%}.")


if __name__ == "__main__":
    app()
