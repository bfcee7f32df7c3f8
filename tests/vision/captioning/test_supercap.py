import itertools

import pytest
import torch

from whatsit.language.phrases import JOINING_WORDS
from whatsit.vision.captioning import beam
from whatsit.vision.captioning.supercap import Architecture, CaptionInputs, Sizes, SuperCap
from whatsit.vision.captioning.vocabulary import (
    END,
    MARKERS,
    NAME,
    PAD,
    START,
    Vocabulary,
)

VOCABULARY = Vocabulary([*MARKERS, "fox", "red", "snow", "a", "on", "and"])
WORDS = len(VOCABULARY.words)


@pytest.fixture(params=[1, 2, 3, 4], ids="method {}".format)
def model(request):
    torch.manual_seed(0)
    architecture = Architecture(request.param, hints=2, width=16, heads=2)
    with torch.no_grad():
        yield SuperCap(architecture, Sizes(WORDS, 8, 6, resolutions=(2, 3))).eval()


def inputs(images, *, named=False):
    hints = torch.randn(images, 2, 6)
    hints[:, 0] *= named
    return CaptionInputs(torch.randn(images, 6, 8), torch.rand(images, 6, 4), hints)


def logits(model, seen, words):
    return model.decode(words, model.encode(seen))


def test_decoding_word_by_word_matches_decoding_at_once(model):
    seen, words = inputs(2), torch.randint(WORDS, (2, 3, 5))
    steps, past = [], model.empty_past(model.encode(seen), 2 * 3, room=7)
    for word in words.split(1, dim=-1):
        steps.append(model.decode(word, model.encode(seen), past))
        past = past._replace(length=past.length + 1)
    torch.testing.assert_close(torch.cat(steps, dim=2), logits(model, seen, words))


def test_every_region_counts_except_padding(model):
    seen, words = inputs(1), torch.randint(WORDS, (1, 1, 4))
    seen.boxes[:, 2] = 0
    counts = []
    for region in range(6):
        before = logits(model, seen, words)
        seen.vectors[:, region] *= -1
        counts.append(not torch.allclose(logits(model, seen, words), before, atol=1e-5))
    assert counts == [True, True, False, True, True, True]


@pytest.mark.parametrize("usual_words", [0, 2])
def test_a_wide_beam_finds_the_best_caption(model, usual_words, monkeypatch):
    monkeypatch.setattr(beam, "MAX_WORDS", 2)
    monkeypatch.setattr(beam, "BREVITY_PENALTY", 9)
    seen, ids = inputs(6), VOCABULARY.ids
    last = [ids[word] for word in ("fox", "red", "snow")]
    captions = [(START, word, END, PAD) for word in last]
    captions += [(START, a, b, END) for a in range(NAME + 1, WORDS) for b in last if a != b]
    words = torch.tensor(captions).expand(6, -1, -1)
    scores = logits(model, seen, words[..., :-1]).log_softmax(dim=-1)
    totals = (scores.gather(-1, words[..., 1:, None])[..., 0] * (words[..., 1:] != PAD)).sum(dim=-1)
    totals[:, : len(last)] -= 9 * (usual_words > 1)
    found = beam.beam_search(model, seen, VOCABULARY, beams=40, usual_words=usual_words)[:, 0]
    assert found.tolist() == words[0, totals.argmax(dim=1), : found.shape[1]].tolist()


@pytest.mark.parametrize("named", [False, True])
def test_even_a_babbling_model_neither_loops_nor_breaks_off(model, named):
    vocabulary = Vocabulary([*VOCABULARY.words, *map(str, range(30))])
    model = SuperCap(model.architecture, Sizes(len(vocabulary.words), 8, 6, (2, 3))).eval()
    decode = model.decode

    def babble(*arguments):
        scores = decode(*arguments)
        scores[..., NAME + 1 : WORDS] += 5
        scores[..., [END, NAME]] -= 100
        return scores

    model.decode = babble
    for ids in beam.beam_search(model, inputs(8, named=named), vocabulary)[:, 0].tolist():
        words = vocabulary.decode(ids, "tote").split()
        pairs = [pair for pair in itertools.pairwise(words) if not JOINING_WORDS.issuperset(pair)]
        assert 0 < len(words) <= beam.MAX_WORDS
        assert words[-1] not in JOINING_WORDS
        assert len(set(pairs)) == len(pairs)
        assert words.count("tote") == named


def test_one_compiled_graph_takes_every_step(monkeypatch):
    torch.manual_seed(0)
    model = SuperCap(Architecture(hints=2, width=16, heads=2), Sizes(WORDS, 8, 6, (2, 3))).eval()
    seen, graphs = inputs(1, named=True), []

    def backend(graph, _):
        graphs.append(graph)
        return graph

    with torch.no_grad():
        plain = beam.beam_search(model, seen, VOCABULARY, usual_words=6)
        compiled = torch.compile(beam.step, backend=backend, fullgraph=True, dynamic=False)
        monkeypatch.setattr(beam, "step", compiled)
        assert torch.equal(beam.beam_search(model, seen, VOCABULARY, usual_words=6), plain)
    assert (len(graphs), plain.shape[-1] > 4) == (1, True)


def test_a_handed_name_gets_the_right_article():
    assert VOCABULARY.decode([START, VOCABULARY.ids["a"], NAME, END], "AGV 7") == "an AGV 7"


def test_a_word_costs_more_the_second_time_even_as_a_plural():
    vocabulary = Vocabulary([*MARKERS, "car", "cars", "road", "a", "near"])
    words = torch.tensor([[[START, *(vocabulary.ids[w] for w in ("a", "car", "near"))]]])
    scores = beam.Rules.of(vocabulary, inputs(1)).apply(
        torch.zeros(1, 1, len(vocabulary.words)), words, torch.tensor([3])
    )
    costs = {word: -scores[0, 0, vocabulary.ids[word]] for word in ("car", "cars", "road", "a")}
    assert costs == {
        "car": beam.REPETITION_PENALTY,
        "cars": beam.REPETITION_PENALTY,
        "road": 0,
        "a": 0,
    }
