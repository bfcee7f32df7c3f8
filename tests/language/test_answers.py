import pytest

from whatsit.domain.questions import Question
from whatsit.language.answers import words_for


@pytest.mark.parametrize(
    ("name", "kind", "answer", "words"),
    [
        ("garage_door", None, "open", "an open garage door"),
        ("state", "door", "closed", "a closed door"),
        ("hard-hat", "person", "yes", "a person with a hard hat"),
        ("hard-hat", "person", "no", "a person"),
        ("hat", "person", "bare=a worker without a hard hat", "a worker"),
        ("hat", "person", "bare=a worker who is not wearing a hat", "a worker"),
        ("bay", None, "free=a parking space with no car", "a parking space"),
        ("sign", None, "north=a notice at the north gate", "a notice at the north gate"),
    ],
)
def test_an_answer_has_words_that_deny_nothing(name, kind, answer, words):
    question = Question(source="s", name=name, kind=kind, answers=[answer, "other"])

    assert words_for(question, question.answers[0]) == words
