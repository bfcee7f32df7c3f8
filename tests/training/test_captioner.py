import json
from dataclasses import replace

import numpy as np
import pytest
import torch
from pycocoevalcap.cider.cider import Cider as TheirCider

from tests.support.photos import CAT, COFFEE
from tests.support.tiny import save_tiny_blip
from whatsit.domain.arrays import unit
from whatsit.ingest.captions.captioned import Captioned
from whatsit.training import loop, losses
from whatsit.training.batches import Batch
from whatsit.training.captioner import train
from whatsit.training.cider import Cider
from whatsit.training.recipe import PRESETS, Recipe, Stage
from whatsit.training.text_only import TextFeatures, TextToImageMap
from whatsit.vision.captioning.captioner import Captioner
from whatsit.vision.captioning.supercap import Architecture, CaptionInputs, Sizes, SuperCap
from whatsit.vision.captioning.vocabulary import MARKERS, Vocabulary
from whatsit.vision.encoders.regions import RegionSpec

SAID = {CAT: "my cat tiddles is awake", COFFEE: "espresso number nine is served"}
TINY = Recipe(
    Stage(100, 8, 3e-3),
    Stage(2, 2, 1e-5),
    architecture=Architecture(width=64, decoder_layers=1, dropout=0),
    min_word_count=1,
    starter_text=False,
)


@pytest.fixture
def data(tmp_path):
    rows = [{"image": str(path), "captions": [said.title() + "."]} for path, said in SAID.items()]
    (tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path / "data.jsonl"


@pytest.fixture
def trained(whatsit, data, monkeypatch, tmp_path):
    """Train with these options, and put the weights to use."""

    def run(*options):
        monkeypatch.setitem(PRESETS, "small", TINY)
        assert whatsit("train", data, "--out", tmp_path / "weights", *options).status == 0
        monkeypatch.setenv("WHATSIT_CAPTIONER", str(tmp_path / "weights"))

    return run


def test_new_weights_say_what_they_were_taught_and_score_in_full(trained, whatsit, data, tmp_path):
    trained()
    run = whatsit("eval", "captions", data, "--json", "--results", tmp_path / "results.json")
    assert run.rows == [{"images": 2, "bleu_4": 100, "rouge_l": 100, "cider": 1000}]
    assert json.loads((tmp_path / "results.json").read_text()) == [
        {"image_id": str(path), "caption": said} for path, said in SAID.items()
    ]


def test_a_failed_scoring_leaves_earlier_results(whatsit, tmp_path):
    (results := tmp_path / "results.json").write_text("[]")
    assert whatsit("eval", "captions", tmp_path / "typo.jsonl", "--results", results).status == 1
    assert results.read_text() == "[]"


def test_too_few_captions_to_start_from_nothing_are_refused(whatsit, data, tmp_path):
    refused = whatsit("train", data, "--plain", "--out", tmp_path / "weights")
    assert (refused.status, "--preset fine-tune" in refused.err) == (1, True)


def test_the_papers_crops_train_and_run_with_blip(trained, whatsit, tmp_path):
    blip = save_tiny_blip(tmp_path / "blip")
    trained("--regions", "crops", "--region-encoder", blip, "--method", 4, "--plain")
    assert [row["caption"] for row in whatsit("label", *SAID, "--json").rows] == [*SAID.values()]


def test_fine_tuning_teaches_the_shipped_weights_new_words(trained, whatsit, data):
    data.write_text(data.read_text().replace("Cat ", ""))  # The label must not be pressed on it.
    trained("--preset", "fine-tune", "--steps", 40)
    captions = [row["caption"] for row in whatsit("label", *SAID, "--json").rows]
    assert captions == ["my tiddles is awake", SAID[COFFEE]]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--resolution", 7], "use crops or patches"),
        (["--preset", "fine-tune", "--method", 1], "fine-tune keeps"),
        (["--out", "/no/such/folder/weights"], "cannot write"),
    ],
)
def test_an_impossible_recipe_is_refused(whatsit, data, tmp_path, options, cause):
    run = whatsit("train", data, "--out", tmp_path / "weights", *options)
    assert (run.status, cause in run.err) == (2, True)


def test_a_killed_run_resumes_to_the_same_weights(pipeline, corpus, monkeypatch, tmp_path):
    files = [
        [Captioned(path, [said], 0) for path, said in SAID.items()],
        [Captioned(None, ["a dog on a mat", "a dog asleep"], 0)],
    ]
    recipe, steps, rate = replace(TINY, cross_entropy=Stage(6, 2, 1e-2)), [], loop.learning_rate

    def weights(cache):
        return train(files, recipe, pipeline.encoder, corpus, tmp_path / cache).model.state_dict()

    def dying(stage, step):
        steps.append(step)
        if len(steps) == 4:
            raise KeyboardInterrupt
        return rate(stage, step)

    unbroken = weights("unbroken")
    monkeypatch.setattr(loop, "SAVE_EVERY_S", 0)
    monkeypatch.setattr(loop, "learning_rate", dying)
    with pytest.raises(KeyboardInterrupt):
        weights("broken")
    monkeypatch.setattr(pipeline.encoder, "encode", None)  # The features were kept too.
    torch.testing.assert_close(weights("broken"), unbroken)
    assert steps == [1, 2, 3, 4, 4, 5, 6, 1, 2]


def test_the_reward_is_pycocoevalcaps_cider():
    references = {
        0: ["a fox in the snow", "a red fox runs in deep snow"],
        1: ["a truck on a road", "a red truck", "the truck is parked on a road"],
        2: ["two cups on a table"],
    }
    said = {0: ["a fox fox in deep snow"], 1: ["a red truck on a table"], 2: ["nothing like it"]}
    words = [[caption.split() for caption in captions] for captions in references.values()]
    ours = [Cider(words).scores([said[i][0].split()], words[i])[0] for i in said]
    assert ours == pytest.approx(TheirCider().compute_score(references, said)[1])


def test_self_critical_training_raises_cider(tmp_path):
    torch.manual_seed(0)
    vocabulary = Vocabulary([*MARKERS, "fox", "red", "snow", "truck"])
    model = SuperCap(Architecture(hints=0, width=16), Sizes(len(vocabulary.words), 8, 8, ()))
    captioner = Captioner(model, vocabulary, RegionSpec(), "toy")
    references = [[["red", "fox"]], [["snow", "truck"]]]
    seen = CaptionInputs(torch.randn(2, 1, 8), torch.ones(2, 1, 4), torch.zeros(2, 0, 8))
    cider, batch = Cider(references), Batch(seen, [], references)

    def score():
        said = [draft.words for draft in captioner.write(seen, [None, None])]
        return sum(cider.scores([s], r)[0] for s, r in zip(said, references, strict=True))

    def loss(rng):
        return losses.self_critical(captioner, batch, cider)

    model.eval()
    before = score()
    loop.run_stage("", Stage(30, 2, 3e-3), model, loss, tmp_path / "saved")
    assert score() > before + 1


def test_an_imagined_image_shows_a_name_that_no_real_image_showed():
    rng = np.random.default_rng(0)
    gists = np.eye(16, dtype=np.float32)
    shown = gists[rng.integers(15, size=500)]
    vectors = unit(shown + rng.normal(0, 0.1, shown.shape).astype(np.float32))
    text_to_image = TextToImageMap(
        [TextFeatures([0], gist) for gist in shown], vectors, vocabulary_size=1
    )
    assert set(text_to_image.vectors([TextFeatures([0], gists[15])] * 20, rng).argmax(axis=1)) == {
        15
    }
