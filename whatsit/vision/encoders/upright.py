"""Which way up a picture is, by a linear probe of the encoder's vector."""

import numpy as np
import safetensors.numpy
from PIL import Image
from scipy.special import softmax

from whatsit.domain.arrays import Floats
from whatsit.domain.shipped import UPRIGHT
from whatsit.media.masking import rotate
from whatsit.vision.encoders.encoder import Encoder

ROTATIONS = 0, 90, 180, 270  # Degrees clockwise.
MIN_CHANCE = 0.9  # A view from above is upright in no rotation.


def rotated_vectors(encoder: Encoder, image: Image.Image) -> Floats:
    """Return (4, D), in nats."""
    views = [encoder.prepare(rotate(image, degrees)) for degrees in ROTATIONS]
    return encoder.logit_scale * encoder.encode_images(views).vectors


def best_rotation(logits: Floats) -> int:
    """Take one for each rotation. In doubt, the picture stays as it is."""
    return ROTATIONS[np.argmax(logits)] if softmax(logits).max() >= MIN_CHANCE else 0


def rotation_to_upright(encoder: Encoder, image: Image.Image) -> int | None:
    """Return None for an encoder that has no probe."""
    probe = safetensors.numpy.load_file(UPRIGHT).get(encoder.identity)
    return None if probe is None else best_rotation(rotated_vectors(encoder, image) @ probe)
