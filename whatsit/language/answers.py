"""The words that stand for a question's answers."""

import re

from whatsit.domain.questions import Answer, Question
from whatsit.language.entry import article

COLOURS = (
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"),
    *("black", "grey", "white"),
)
_ALSO_CALLED = {"gray": "grey", "silver": "grey", "violet": "purple"}
_NEGATION = re.compile(
    r"\s*\b(?:(?:with|wearing|(?:who |that )?(?:is|has)) )?(?:without|no|not)\b.*", re.IGNORECASE
)


def colour_called(word: str) -> str | None:
    colour = _ALSO_CALLED.get(word.lower(), word.lower())
    return colour if colour in COLOURS else None


def is_denial(answer: Answer) -> bool:
    return bool(_NEGATION.search(answer.words or _plain(answer.name)))


def words_for(question: Question, answer: Answer) -> str:
    """The encoder takes "a person without a hat" for a hat, so what is denied is left out."""
    subject = _plain(question.kind or question.name)
    if answer.words or is_denial(answer):
        words = _NEGATION.sub("", answer.words or _plain(answer.name))
        return words or _with_article(_plain(question.kind or "scene"))
    if answer.name.lower() != "yes":
        return _with_article(f"{_plain(answer.name)} {subject}")
    feature = _with_article(_plain(question.name))
    return f"{_with_article(subject)} with {feature}" if question.kind else feature


def _plain(name: str) -> str:
    return " ".join(re.split(r"[\s_-]+", name)).strip() or name


def _with_article(words: str) -> str:
    return f"{article(words)} {words}"
