"""`python -m whatsit.training.upright FOLDER...` fits the probe in `upright.safetensors`.

The folders hold upright pictures. It prints each one's figures from a fit that left it out.
"""

from pathlib import Path

import numpy as np
import safetensors.numpy
import typer
from scipy.optimize import minimize
from scipy.special import log_softmax

from whatsit.domain.arrays import Doubles, Floats
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import UPRIGHT
from whatsit.ingest.readers.listing import find_files
from whatsit.media.decoding import decode
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.upright import best_rotation, rotated_vectors

RIDGE = 30


def fit(vectors: Floats) -> Floats:
    """Take (N, 4, D). A softmax over each picture's rotations is to choose the first."""

    def loss(probe: Doubles) -> tuple[float, Doubles]:
        logs = log_softmax(vectors @ probe, axis=1)
        gradient = np.tensordot(np.exp(logs), vectors, 2) - vectors[:, 0].sum(axis=0)
        return RIDGE * probe @ probe / 2 - logs[:, 0].sum(), gradient + RIDGE * probe

    best = minimize(loss, np.zeros(vectors.shape[-1]), jac=True, method="L-BFGS-B")
    return np.asarray(best.x, np.float32)


def main(folders: list[Path], most: int = 16, out: Path = UPRIGHT) -> None:
    """Take the first `most` pictures of each folder."""
    if len(folders) < 2:
        raise typer.BadParameter("give at least two folders, so that one can be left out")
    encoder, sets = Encoder.of(load_settings()), []
    for folder in folders:
        images = (decode(path.read_bytes()) for path in [*find_files([folder])][:most])
        sets.append(np.stack([rotated_vectors(encoder, image) for image in images]))
    for folder, own in zip(folders, sets, strict=True):
        logits = own @ fit(np.concatenate([each for each in sets if each is not own]))
        kept = sum(best_rotation(each) == 0 for each in logits)
        turned = sum(best_rotation(np.roll(each, 1)) == 90 for each in logits)
        print(f"{folder}: of {len(own)}, {kept} are left upright, and {turned} turned back")
    safetensors.numpy.save_file({encoder.identity: fit(np.concatenate(sets))}, out)


if __name__ == "__main__":
    typer.run(main)
