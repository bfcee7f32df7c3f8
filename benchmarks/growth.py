"""What appends do to accuracy. Each folder is as for `whatsit eval labels`.

    python benchmarks/growth.py names SET OTHER_SET...   # Append the first set's class names.
    python benchmarks/growth.py feedback SET...          # Three rounds of feedback.
    python benchmarks/growth.py limit SET                # Limit a source to half of its classes.

Each set has a deployment of its own, whose memory is emptied before every pass.
"""

import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean

import numpy as np
import typer

from whatsit.domain.frames import OTHER, Frame
from whatsit.domain.settings import load_settings
from whatsit.evaluation.labelled import read_labelled
from whatsit.evaluation.metrics import Similarity, cluster_accuracy, word_iou
from whatsit.evaluation.trial import load_caching_pipeline
from whatsit.services import name_lists
from whatsit.services.connect import connect_database
from whatsit.services.corpus.appends import append
from whatsit.services.corpus.embedding import CaptionEmbedder
from whatsit.services.corpus.feedback import MAX_FRAMES, feed_back
from whatsit.services.models import Models
from whatsit.storage.corpus.captions import Caption
from whatsit.storage.deployment import open_deployment
from whatsit.storage.tables import prototypes
from whatsit.tasks.broker import Role
from whatsit.tasks.outcomes import label_frames
from whatsit.tasks.runner import open_runner
from whatsit.vision.pipeline import Pipeline
from whatsit.workers.corpus import Appender

app = typer.Typer()
similarity = Similarity()


class Trial:
    def __init__(self, home: str, pipeline: Pipeline) -> None:
        apart = dict.fromkeys(("database_url", "broker_url", "store_url"))
        settings = load_settings(home=home).model_copy(update=apart)
        self.deployment = open_deployment(settings, connect_database(settings))
        self.encoder, self._models = pipeline.encoder, Models(self.deployment, pipeline)
        self._appender = Appender(self.deployment, self.encoder)

    def label(self, folder: Path, order: int = 0) -> tuple[list[str | None], list[str]]:
        """Embed what is waiting, then return the labels on arrival and the truths."""
        while self._appender.work():
            pass
        with self.deployment.database.write() as db:
            db.execute(prototypes.delete())
        images = np.random.default_rng(order).permutation(read_labelled(folder))
        frames = ((i, Frame("eval", i.path.read_bytes(), key=uuid.uuid4().hex)) for i in images)
        with open_runner(self.deployment, [Role.FRAMES], models=self._models) as runner:
            labels = [row["label"] for _, row in label_frames(self.deployment, runner, frames)]
        return labels, [image.truth for image in images]

    def scores(self, folder: Path, orders: int) -> np.ndarray:
        """Cluster accuracy, similarity and IoU."""
        runs = [self.label(folder, order) for order in range(orders)]
        rows = [
            (cluster_accuracy(*r), fmean(similarity(*r)), fmean(map(word_iou, *r))) for r in runs
        ]
        return np.mean(rows, axis=0)


@contextmanager
def new_trial(*, captions: bool) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory() as home:
        yield Trial(home, load_caching_pipeline(load_settings(), captions=captions))


def classes_of(folder: Path) -> list[str]:
    return sorted({image.truth for image in read_labelled(folder)})


@app.command()
def names(folders: list[Path]) -> None:
    with new_trial(captions=False) as trial:
        for added in ([], classes_of(folders[0])):
            append(trial.deployment.database, [Caption(name, True) for name in added], "classes")
            for folder in folders:
                print(
                    f"{len(added)} names, {folder.name}:",
                    trial.scores(folder, 3).round(1),
                    flush=True,
                )


@app.command()
def feedback(folders: list[Path]) -> None:
    table = []
    for folder in folders:
        with new_trial(captions=True) as trial:
            table.append(scores := [trial.scores(folder, 1)])
            added = []
            for _ in range(3):
                added.append(feed_back(trial.deployment, trial.encoder))
                scores.append(trial.scores(folder, 1))
        print(folder.name, "added", added, np.round(scores, 1).tolist(), flush=True)
    print(f"Means, with {MAX_FRAMES} frames a round:", np.mean(table, axis=0).round(2).tolist())


@app.command()
def limit(folder: Path) -> None:
    listed = classes_of(folder)[::2]
    with new_trial(captions=False) as trial:
        name_lists.limit(
            trial.deployment, CaptionEmbedder(trial.deployment, trial.encoder), "eval", listed
        )
        pairs = list(zip(*trial.label(folder), strict=True))
    inside = [(label, truth) for label, truth in pairs if truth in listed]
    print(f"Listed, and named right: {fmean(label == truth for label, truth in inside):.0%}")
    print(f"Listed, but other: {fmean(label == OTHER for label, _ in inside):.0%}")
    print(f"Not listed, and other: {fmean(x == OTHER for x, t in pairs if t not in listed):.0%}")


if __name__ == "__main__":
    app()
