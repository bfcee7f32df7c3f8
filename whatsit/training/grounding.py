"""Fits the weights of a caption's words: `python -m whatsit.training.grounding FILE...`.

Each file is as for `whatsit eval captions`, with pictures that the captioner was not trained on.
Only every second picture is used, from the first. A word counts as true if a reference has it.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import typer

from whatsit.domain.logistic import Weights, fit, write_weights
from whatsit.domain.settings import load_settings
from whatsit.domain.shipped import WORD_SCORES
from whatsit.ingest.captions.captioned import read_captioned
from whatsit.language.lexicon import lineage
from whatsit.language.phrases import parse
from whatsit.media.decoding import decode
from whatsit.vision.captioning.grounding import Checked, WordFeatures
from whatsit.vision.captioning.vocabulary import split_words
from whatsit.vision.encoders.pictures import pictures_of
from whatsit.vision.pipeline import Pipeline, load_pipeline
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.starter import starter_corpus
from whatsit.vision.things.finder import DetectionRequest

STEM = 4  # Letters, by which "sits" is "sitting".


def checks_of(pipeline: Pipeline, data: bytes, corpus: Corpus) -> Iterator[Checked]:
    """Yield its caption as it is checked with things, and without."""
    pictures = pictures_of([decode(data)], pipeline.encoder.device)
    encoded = pipeline.encode(pictures, corpus, [DetectionRequest(0)])
    named, things = pipeline.interpret(encoded, corpus)
    if drafts := pipeline.drafts(named, encoded.features.regions, corpus):
        for inventories in (pipeline.inventories(encoded, things), []):
            yield from pipeline.grounder.check(drafts, named, inventories, corpus)


def examples_in(checked: Checked, references: Sequence[str]) -> Iterator[tuple[WordFeatures, bool]]:
    theirs = [word for each in references for word in parse(split_words(each))]
    stems = {word.text[:STEM] for word in theirs}
    names = {kind for word in theirs if word.name for kind in lineage(word.name)}
    for i, features in checked.features.items():
        yield features, checked.words[i].text[:STEM] in stems or checked.words[i].name in names


def fit_words(examples: Sequence[tuple[WordFeatures, bool]]) -> Weights:
    names = sorted({name for features, _ in examples for name in features})
    table = {name: np.array([x.get(name, 0) for x, _ in examples], float) for name in names}
    return fit(table, [is_true for _, is_true in examples])


def main(files: list[Path]) -> None:
    pipeline = load_pipeline(settings := load_settings()).with_finder(settings)
    corpus = starter_corpus(pipeline.encoder, settings.cache)
    examples = [
        example
        for file in files
        for image in read_captioned(file, None)[::2]
        for checked in checks_of(pipeline, image.read(), corpus)
        for example in examples_in(checked, image.captions)
    ]
    write_weights(WORD_SCORES, {"word": fit_words(examples)})
    print(f"Wrote {WORD_SCORES}, from {len(examples)} words.")


if __name__ == "__main__":
    typer.run(main)
