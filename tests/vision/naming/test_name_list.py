import weakref
from types import SimpleNamespace

import pytest

from tests.support.toy import chosen, scoring
from whatsit.language.lexicon import load_lexicon
from whatsit.vision.naming.name_list import NameList
from whatsit.vision.retrieval.corpus import Corpus


def test_a_broad_name_is_shared_among_the_candidates_of_its_kind():
    index = SimpleNamespace(given_names=["beagle"], rows={"beagle": 0})
    scores = {"dog": 0.5, "beagle": 0.16, "poodle": 0.04, "park": 0.3}
    limited = NameList(index, load_lexicon()).limit(scoring(scores))
    assert chosen(limited).probabilities == pytest.approx({"beagle": 0.56, "other": 0.44})


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ({"zebra herd": 0.9, "zebra": 0.1}, "zebra"),
        ({"Audi S4 Sedan 2012": 0.9, "sedan": 0.1}, "car"),
        ({"Zebra printer 2": 0.9, "printer": 0.09, "zebra": 0.01}, "other"),
        ({"Kiva 7": 0.9, "car": 0.1}, "other"),
        ({"zebra herd": 1.0}, "other"),
    ],
)
def test_an_appended_name_that_holds_a_listed_one_does_not_decide(scores, expected):
    index = SimpleNamespace(given_names=["zebra", "car"], rows={"zebra": 0, "car": 1})
    limited = NameList(index, load_lexicon()).limit(scoring(scores))
    assert chosen(limited).label == expected


def test_a_list_is_added_to_a_corpus_once_and_does_not_keep_a_replaced_one():
    names = NameList(SimpleNamespace(given_names=["fox"], rows={"fox": 0}), load_lexicon())
    corpus = Corpus([])
    added = weakref.ref(names.added_to(corpus))
    assert names.added_to(corpus) is added()
    assert "fox" in added()
    del corpus
    assert added() is None
