"""Fits the weights of colours: `python -m whatsit.training.colours LIST DATA`.

The shipped ones are from `benchmarks/colours/fitted.txt`, whose colours are model-labelled.
"""

from pathlib import Path

import numpy as np
import typer

from whatsit.domain.arrays import Floats, Pixels
from whatsit.domain.logistic import fit, weigh, write_weights
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import COLOUR_SCORES
from whatsit.evaluation.colours import Coloured, read_coloured
from whatsit.language.answers import COLOURS
from whatsit.media.decoding import decode
from whatsit.vision.attributes.colours import colour_features, colour_texts
from whatsit.vision.attributes.crops import crop_vectors, swatches_of
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.things.embeddings import roi_pool

RIDGE = 0.3


def main(listing: Path, data: Path) -> None:
    things, encoder = read_coloured(listing, data), Encoder.of(load_settings())
    crops, pooled, swatches = map(np.vstack, zip(*(_seen(encoder, x) for x in things), strict=True))
    texts = {label: colour_texts(encoder, label) for label in {each.label for each in things}}
    truth, models = np.array([[each.colour] for each in things]) == np.array(COLOURS), {}
    for name, own in (("crop", crops), ("pooled", pooled)):
        by_words = np.array([texts[x.label] @ v for x, v in zip(things, own, strict=True)])
        features = colour_features(by_words, swatches)
        flat = {key: np.broadcast_to(each, truth.shape).ravel() for key, each in features.items()}
        models[name] = fit(flat, truth.ravel(), ridge=RIDGE)
        right = weigh(models[name], features).argmax(axis=1) == truth.argmax(axis=1)
        print(f"{name}: {right.mean():.0%} of the {len(things)} that it was fitted to")
    write_weights(COLOUR_SCORES, models)


def _seen(encoder: Encoder, thing: Coloured) -> tuple[Floats, Floats, Pixels]:
    """Return its vector as a question has it, and as a search does, and its swatch."""
    pictures = pictures_of([decode(thing.image.read_bytes())], encoder.device)
    place = pictures, np.array([0]), np.array([thing.box], np.float32)
    return crop_vectors(encoder, *place), roi_pool(encoder, *place, None), swatches_of(*place)


if __name__ == "__main__":
    typer.run(main)
