import pytest
from hypothesis import given

from tests.support.properties import QUICK, SENTENCES
from whatsit.domain.limits import MAX_NAME_LENGTH
from whatsit.domain.text import without_controls
from whatsit.language.lexicon import load_lexicon
from whatsit.language.parsing import Parser

NOISY = (
    "<PERSON> took a photo of two Cassowaries walking, see wild_bird-park.jpg 4k www.example.com"
)


@pytest.fixture(scope="module")
def parser():
    return Parser(load_lexicon())


@pytest.mark.parametrize(
    ("groups", "words"),
    [
        (0, NOISY.split()),
        (1, ["took", "two", "Cassowaries", "walking", "see", "wild", "bird", "park"]),
        (2, ["took", "two", "cassowary", "walking", "see", "wild", "bird", "park"]),
        (3, ["cassowary", "wild", "bird", "park"]),
    ],
)
def test_each_group_of_filters_does_its_part(groups, words):
    assert Parser(load_lexicon(), groups).parse(NOISY).words == words


@pytest.mark.parametrize(
    ("caption", "names"),
    [
        ("Two Golden Retrievers asleep on a sofa", ["golden retriever", "sofa"]),
        ("he drove the lorry quickly", ["truck"]),
        ("a rabbit sitting in the grass", ["rabbit", "grass"]),
        ("the zorblax drone is parked", ["zorblax drone", "drone", "zorblax"]),
        ("🦊 123 =SUM(A1)", []),
    ],
)
def test_names_are_whole_nouns_in_their_usual_form(parser, caption, names):
    assert parser.parse(caption).names == names


def test_guesses_about_a_person_are_never_candidates(parser):
    entry = parser.parse("a Muslim, an Asian, a leper and a diabetic with a bicycle")
    assert entry.names == entry.words == ["bicycle"]


@pytest.mark.parametrize("word", ["cripple", "hottentot", "blackface", "Sikh", "obese", "squaw"])
def test_an_insult_or_a_guess_is_neither_a_candidate_nor_part_of_a_name(parser, word):
    entry = parser.parse(f"a {word} with a bicycle")
    assert entry.names == entry.words == ["bicycle"]
    assert [name for name in load_lexicon().names if word.lower() in name.split()] == []


def test_a_new_name_takes_the_kinds_of_its_last_words():
    assert load_lexicon().kinds_of("ACME 3000 Forklift")[0] == "forklift"
    assert "vehicle" in load_lexicon().kinds_of("ACME 3000 Forklift")
    assert load_lexicon().kinds_of("zorblax") == []


@QUICK
@given(SENTENCES)
def test_any_caption_gives_names_that_can_be_stored(parser, caption):
    entry = parser.parse(caption)
    assert entry.caption == caption
    for name in (*entry.names, *entry.words):
        assert 0 < len(name) <= MAX_NAME_LENGTH
        assert name == without_controls(name)
        assert "/" not in name or name in load_lexicon().familiarity
    assert "golden retriever" in parser.parse(f"A golden retriever. {caption}").names
