"""A thing's main colour, from its pixels and from the encoder.

The encoder knows which pixels are the thing's body, and confuses neighbouring hues. Pixels know the
hue, and count tyres and background too. `whatsit.training.colours` fits their weights.

Shapes: N things, and C colours.
"""

from typing import Literal

import numpy as np
from scipy.special import log_softmax
from skimage.color import rgb2hsv

from whatsit.domain.arrays import Doubles, Floats, Pixels
from whatsit.domain.logistic import Features, read_weights, weigh
from whatsit.domain.shipped import COLOUR_SCORES
from whatsit.language.answers import COLOURS
from whatsit.language.entry import prompt
from whatsit.vision.encoders.encoder import Encoder

SWATCH = (32, 32)
HUES = 0, 25, 52, 110, 215, 280, 325  # Of the first colours, in degrees.
_IS_HUE = np.arange(len(COLOURS)) < len(HUES)
_MIDDLE = np.sqrt(np.outer(*(np.hanning(side + 2)[1:-1] for side in SWATCH))).ravel()


def colour_texts(encoder: Encoder, noun: str) -> Floats:
    """Return (C, D). Their products with a thing's vector are logits."""
    return encoder.logit_scale * encoder.embed_texts([prompt(f"{x} {noun}") for x in COLOURS])


def colour_logits(
    by_words: Floats, swatches: Pixels, vectors: Literal["crop", "pooled"] = "crop"
) -> Doubles:
    """Take and return (N, C). `swatches` are the things' boxes, at the size `SWATCH`."""
    return weigh(read_weights(COLOUR_SCORES)[vectors], colour_features(by_words, swatches))


def colour_features(by_words: Floats, swatches: Pixels) -> Features:
    shares = _areas(swatches)
    areas, vivid = np.log(shares + 0.01), shares[:, _IS_HUE].sum(axis=1, keepdims=True)
    return {
        "bias": 1,
        "is_hue": _IS_HUE,
        "is_brown": np.array(COLOURS) == "brown",  # Any colour in shadow looks brown or black.
        "is_black": np.array(COLOURS) == "black",
        "words": log_softmax(by_words / 2, axis=1),
        "hue_area": areas * _IS_HUE,
        "hue_share": np.log((shares + 0.002) / (vivid + 0.002 * len(HUES))) * _IS_HUE,
        "other_area": areas * ~_IS_HUE,
    }


def _areas(swatches: Pixels) -> Doubles:
    """Return the share of each box that has each colour. Its middle counts most."""
    hue, saturation, value = np.moveaxis(rgb2hsv(swatches.reshape(len(swatches), -1, 3)), -1, 0)
    chroma = saturation * value
    hues = [np.interp(360 * hue, HUES, own, period=360) for own in np.eye(len(HUES))]
    vivid, dull = (2 * chroma).clip(0, 1) ** 2, (1 - 4 * chroma).clip(0, 1)
    is_dim = np.interp(value, [0.1, 0.25, 0.5, 0.75], [0, 1, 1, 0])
    brown = (hues[0] / 2 + hues[1]) * is_dim * (2 * saturation).clip(0, 1)
    greys = [dull * np.interp(value, [0.15, 0.5, 0.85], own) for own in np.eye(3)]
    members = np.stack([*(vivid * each for each in hues), brown, *greys], axis=1)
    return np.asarray(members @ _MIDDLE / _MIDDLE.sum())
