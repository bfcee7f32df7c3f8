"""Names with several senses, what people wear, and names that fit too poorly."""

import numpy as np
import pytest
from PIL import Image
from skimage import data

from tests.support.photos import MOTORCYCLE, picture
from whatsit import Describer
from whatsit.domain.arrays import unit
from whatsit.language.entry import Entry
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.language.parsing import Parser
from whatsit.language.senses import SENSES
from whatsit.vision.retrieval.corpus import Corpus
from whatsit.vision.retrieval.exact import ExactIndex
from whatsit.vision.retrieval.segment import build_segment


def test_the_starter_corpus_has_every_anchor(corpus):
    anchors = {each for senses in SENSES.values() for own in senses.values() for each in own}
    assert [name for name in {*anchors, *SENSES} if name not in corpus] == []


@pytest.mark.parametrize(
    ("word", "setting", "kind"),
    [
        ("crane", "construction site", "machine"),
        ("crane", "heron", "bird"),
        ("beetle", "car", "vehicle"),
        ("beetle", "insect", "insect"),
        ("pitcher", "baseball player", "person"),
        ("pitcher", "vase", "kitchenware"),
    ],
)
def test_a_word_takes_the_sense_that_its_setting_suggests(pipeline, corpus, word, setting, kind):
    """A text's vector stands in for a picture."""
    vector = unit([3, 2] @ corpus.label_vectors([word, setting])).astype("float32")
    (scores,) = pipeline.name(vector[None], corpus).scores
    assert (scores.label in SENSES[word], kind in lineage(scores.label)) == (True, True)


def test_what_people_wear_does_not_name_a_frame_that_they_fill(pipeline, corpus):
    vectors = corpus.label_vectors(["parka", "parka", "dog"])
    named = pipeline.name(vectors, corpus, peopled=[True, False, True])
    assert [scores.label for scores in named.scores] == ["person", "parka", "dog"]


def test_a_close_up_of_a_wall_is_named_by_its_material():
    assert Describer(captions=False).describe(data.brick()).label in ("brick", "brick wall")


def test_a_users_name_must_fit_about_as_well_as_the_known_ones(pipeline, corpus):
    def confidence(name):
        encoder = pipeline.encoder
        segment = build_segment([Entry.for_name(name)], encoder.identity, encoder.embed_texts)
        grown = Corpus([*corpus.indexes, ExactIndex(segment, encoder.device)])
        return pipeline.predict([picture(MOTORCYCLE)], grown).scores[0].confidence.get(name, 0)

    assert confidence("Acme tugger") < 0.05 < 0.5 < confidence("red Yamaha roadster")


def test_plain_stripes_are_striped_but_a_striped_shirt_is_a_shirt(pipeline, corpus):
    bars = np.broadcast_to((np.arange(320) // 20 % 2)[None, :, None], (320, 320, 3))
    image = Image.fromarray(np.where(bars, (200, 40, 40), (240, 235, 220)).astype(np.uint8))
    assert "striped" in lineage(pipeline.predict([image], corpus).scores[0].label)
    assert Parser(load_lexicon()).parse("a striped shirt").names == ["shirt"]
