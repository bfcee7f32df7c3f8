"""Trains SuperCap by cross-entropy: `python -m whatsit.training.captioner DATA... --out FILE`."""

import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import torch
import torch.nn.functional as F
import typer
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.nn.utils.rnn import pad_sequence

from whatsit.progress import progress_bar
from whatsit.settings import load_settings
from whatsit.training.features import CaptionedImage, read_captioned, region_features
from whatsit.vision.beam import MOST_WORDS
from whatsit.vision.cache import Arrays
from whatsit.vision.captioner import Captioner
from whatsit.vision.device import choose_precision
from whatsit.vision.encoder import Encoder
from whatsit.vision.supercap import Architecture, SuperCap
from whatsit.vision.superpixels import RESOLUTIONS
from whatsit.vision.vocabulary import PAD, Vocabulary

IMAGES_PER_STEP = 24
CAPTIONS_PER_IMAGE = 2
LEARNING_RATE = 1e-3
WARM_UP = 0.05  # of all steps
LEAST_WORD_COUNT = 4


def train(
    sets: Sequence[Sequence[CaptionedImage]],
    features: Arrays,
    encoder: str,
    steps: int,
    device: torch.device,
) -> Captioner:
    """Fit a new captioner. `features` has a row for each image of `sets`, in order."""
    torch.manual_seed(0)
    images = [image for group in sets for image in group]
    vocabulary = Vocabulary.from_captions(
        (caption for image in images for caption in image.captions), LEAST_WORD_COUNT
    )
    vectors, boxes = torch.from_numpy(features["vectors"]), torch.from_numpy(features["boxes"])
    model = SuperCap(Architecture(len(vocabulary.words), vectors.shape[-1], RESOLUTIONS))
    model.feature_mean.copy_(vectors[:, 0].float().mean(dim=0))
    model.to(device)
    optimiser = torch.optim.AdamW(
        model.parameters(), betas=(0.9, 0.98), weight_decay=0.1, fused=True
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, steps, pct_start=WARM_UP, cycle_momentum=False
    )
    batches = _batches(sets, vocabulary)
    mixed = choose_precision(device) == torch.bfloat16
    # For sequences this short, plain attention trains faster than the fused kernels do.
    with progress_bar() as bar, sdpa_kernel(SDPBackend.MATH):
        for _ in bar.track(range(steps), description="Training"):
            rows, words = next(batches)
            with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
                context = model.encode(
                    vectors[rows].to(device).float(), boxes[rows].to(device).float()
                )
                logits, _ = model.decode(words[..., :-1].to(device), context)
            _cross_entropy(logits, words[..., 1:].to(device)).backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return Captioner(model.eval(), vocabulary, encoder)


def _batches(
    sets: Sequence[Sequence[CaptionedImage]], vocabulary: Vocabulary
) -> Iterator[tuple[list[int], Tensor]]:
    """Yield image rows and their word ids (B, G, T), for ever.

    A set's share goes by the root of its size, so that a large narrow set cannot drown the rest.
    """
    chance = random.Random(0)
    captions = [
        [torch.tensor(vocabulary.encode(caption)[: MOST_WORDS + 2]) for caption in image.captions]
        for group in sets
        for image in group
    ]
    weights = [1 / math.sqrt(len(group)) for group in sets for _ in group]
    while True:
        rows = chance.choices(range(len(captions)), weights, k=IMAGES_PER_STEP)
        picked = [c for row in rows for c in chance.choices(captions[row], k=CAPTIONS_PER_IMAGE)]
        words = pad_sequence(picked, batch_first=True, padding_value=PAD)
        yield rows, words.view(len(rows), CAPTIONS_PER_IMAGE, -1)


def _cross_entropy(logits: Tensor, targets: Tensor) -> Tensor:
    real = targets != PAD
    return F.cross_entropy(logits[real].float(), targets[real], label_smoothing=0.1)


def main(data: list[Path], out: Annotated[Path, typer.Option()], steps: int = 4000) -> None:
    """Train on JSON Lines files of `{"image": ..., "captions": [...]}`, and write safetensors."""
    settings = load_settings()
    encoder = Encoder(settings.encoder, settings.device)
    sets = [read_captioned(path) for path in data]
    features = region_features(encoder, [i.path for group in sets for i in group], settings.cache)
    train(sets, features, encoder.identity, steps, encoder.device).save(out)


if __name__ == "__main__":
    typer.run(main)
