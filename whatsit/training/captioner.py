"""Training a captioner, from captioned images to weights."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median_low

import numpy as np
import torch
from torch import Tensor

from whatsit.domain.errors import InputError, SettingError
from whatsit.ingest.captions.captioned import Captioned
from whatsit.training import losses
from whatsit.training.batches import Batcher
from whatsit.training.cider import Cider
from whatsit.training.examples import Pool, TrainingSet
from whatsit.training.features import Features
from whatsit.training.loop import run_stage
from whatsit.training.recipe import Recipe
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.captioning.supercap import Sizes, SuperCap
from whatsit.vision.captioning.vocabulary import Vocabulary
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.features import FeatureExtractor
from whatsit.vision.retrieval.corpus import Corpus

MIN_KNOWN = 0.8  # The share of the captions' words that must be in the vocabulary.
MEAN_OF = 1000  # Images that the features' mean is taken from.


def train(
    files: Sequence[Sequence[Captioned]],
    recipe: Recipe,
    encoder: Encoder,
    corpus: Corpus,
    cache: Path,
    base: Captioner | None = None,
) -> Captioner:
    """Fit new weights, or go on from those of `base`. The same call resumes a killed one."""
    extractor = FeatureExtractor(encoder, base.region_spec if base else recipe.region_spec)
    if base and base.encoder != extractor.identity:
        raise SettingError("the captioner in use is for another encoder; choose another preset")
    data = TrainingSet(files, starter_text=recipe.starter_text)
    words = (example.words for example in data.examples)
    vocabulary = Vocabulary.from_captions(words, recipe.min_word_count)
    said = [word for example in data.paired.examples for word in example.words]
    if sum(word in vocabulary.ids for word in said) < MIN_KNOWN * len(said):
        raise InputError(
            f"too many words occur under {recipe.min_word_count} times to learn from nothing; "
            "give more captions, or use --preset fine-tune"
        )
    features = Features(extractor, data.images, cache)
    torch.manual_seed(0)
    captioner = _extend(base, vocabulary) if base else _new(recipe, vocabulary, extractor, features)
    batcher = Batcher(captioner, data, features, corpus)
    if not base:
        captioner.model.hints.mean.copy_(torch.from_numpy(batcher.names.mean))
    captioner.model.to(encoder.device)

    def likelihood(size: int, rng: np.random.Generator) -> Tensor:
        pools = filter(None, (data.paired, data.unpaired))
        batches = [batcher.make(pool.draw(size, rng), rng, augment=True) for pool in pools]
        return torch.stack([losses.cross_entropy(captioner, batch) for batch in batches]).mean()

    def self_critical(cider: Cider, pools: Sequence[Pool], rng: np.random.Generator) -> Tensor:
        size = recipe.self_critical.batch
        batches = [batcher.make(pool.draw(size, rng), rng, augment=False) for pool in pools]
        loss = torch.stack([losses.self_critical(captioner, b, cider) for b in batches]).mean()
        return loss + recipe.anchor * likelihood(size, rng) if recipe.anchor else loss

    # A stage's progress is kept under a hash of all that leads up to its end.
    first, second = recipe.cross_entropy, recipe.self_critical
    seen = [(example.words, example.image, example.weight) for example in data.examples]
    before = base and base.identity, extractor.identity, features.keys, seen
    saved = _saved(cache, before, replace(recipe, self_critical=first, anchor=0))
    run_stage("Cross-entropy", first, captioner.model, partial(likelihood, first.batch), saved)
    if second.steps:
        scored = Pool([example for example in data.unpaired.examples if example.references])
        pools = [pool for pool in (data.paired, scored) if pool]
        loss = partial(self_critical, Cider(data.references), pools)
        run_stage("Self-critical", second, captioner.model, loss, _saved(cache, before, recipe))
    captioner.model.eval()
    usual_words = median_low(len(example.words) for example in data.paired.examples)
    is_fine_tuned = recipe.is_fine_tuning or bool(base and base.is_fine_tuned)
    return replace(captioner, usual_words=usual_words, is_fine_tuned=is_fine_tuned)


def _saved(cache: Path, *causes: object) -> Path:
    name = hashlib.sha256(repr(causes).encode()).hexdigest()[:16]
    return cache / "training" / f"{name}.pt"


def _new(
    recipe: Recipe, vocabulary: Vocabulary, extractor: FeatureExtractor, features: Features
) -> Captioner:
    rows = range(0, len(features.keys), 1 + len(features.keys) // MEAN_OF)
    mean = features.regions(rows).vectors[:, 0].numpy().mean(axis=0)
    resolutions = recipe.region_spec.resolutions
    sizes = Sizes(len(vocabulary.words), len(mean), extractor.encoder.dimension, resolutions)
    model = SuperCap(recipe.architecture, sizes)
    model.regions.mean.copy_(torch.from_numpy(mean))
    return Captioner(model, vocabulary, recipe.region_spec, extractor.identity)


def _extend(base: Captioner, vocabulary: Vocabulary) -> Captioner:
    """Return a copy of `base` that also has the words of `vocabulary`."""
    words = list(dict.fromkeys([*base.vocabulary.words, *vocabulary.words]))
    model = SuperCap(base.model.architecture, replace(base.model.sizes, vocabulary=len(words)))
    weights = {name: tensor.cpu() for name, tensor in base.model.state_dict().items()}
    known = weights["words.weight"]
    weights["words.weight"] = torch.cat([known, model.words.weight[len(known) :]])
    model.load_state_dict(weights)
    return Captioner(model, Vocabulary(words), base.region_spec, base.encoder)
