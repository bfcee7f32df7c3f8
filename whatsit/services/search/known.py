"""What is known about a search's text: where it was read, and whose answer it is."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.questions import Question
from whatsit.domain.texts import keys_in, text_key
from whatsit.language.lexicon import load_lexicon
from whatsit.storage.attributes.answers import answers_in, latest_with
from whatsit.storage.attributes.questions import read_questions
from whatsit.storage.attributes.texts import texts_like
from whatsit.storage.labels.concepts import labels_of_kind
from whatsit.storage.things.queries import things_in
from whatsit.storage.views import Row
from whatsit.vision.captioning.vocabulary import JOINING_WORDS, split_words

LIMIT = 200  # Of the latest frames that have a text or an answer.
MAX_WORDS = 12  # Of a text that is split into a thing and what is written on it.


class Verdict(NamedTuple):
    holds: bool
    thing_id: int | None = None


class Known:
    def __init__(self, db: sa.Connection, text: str, filters: Filters) -> None:
        self._db, self._read = db, dict(_read_in(db, text, filters))
        named = [(x, _named_answer(x.question, text)) for x in read_questions(db, None)]
        asked = [(each, answer) for each, answer in named if answer]
        self._answers = {(x.question.source, x.question.name): answer for x, answer in asked}
        self.frames = self._read | {
            frame_id: thing_id
            for each, answer in asked
            for frame_id, thing_id in latest_with(db, each.id, answer, filters, LIMIT)
        }

    def verdicts(self, frames: Collection[Row]) -> dict[int, Verdict]:
        """A frame of which nothing is known is left out."""
        found = {i: Verdict(True, thing_id) for i, thing_id in self._read.items()}
        answers = answers_in(self._db, [x["frame_id"] for x in frames] if self._answers else [])
        for frame in (each for each in frames if each["frame_id"] not in found):
            verdicts = [
                Verdict(row["answer"] == wanted, row["thing_id"])
                for row in answers[frame["frame_id"]]
                if (wanted := self._answers.get((frame["source"], row["question"])))
            ]
            if verdicts:
                found[frame["frame_id"]] = max(verdicts, key=lambda each: each.holds)
        return found


def _read_in(db: sa.Connection, text: str, filters: Filters) -> Iterator[tuple[int, int | None]]:
    """Yield frames with their things. "Forklift 07" is also "07" on a forklift."""
    words, lexicon = text.split(), load_lexicon()
    wanted: dict[str, set[str] | None] = {text_key(text): None}
    for cut in range(1, len(words)) if len(words) <= MAX_WORDS else ():
        for name, rest in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            key = text_key("".join(rest))
            if any(map(str.isdigit, key)):
                wanted[key] = labels_of_kind(db, {lexicon.standard(" ".join(name))})
    rows = texts_like(db, filters, wanted.keys() - {""}, LIMIT)
    things = things_in(db, {row["frame_id"] for row in rows})
    labels = {each["id"]: each["label"] for own in things.values() for each in own}
    for row in rows:
        kinds = (wanted[key] for key in wanted.keys() & keys_in(row["text"]))
        if any(each is None or labels.get(row["thing_id"]) in each for each in kinds):
            yield row["frame_id"], row["thing_id"]


def _named_answer(question: Question, text: str) -> str | None:
    """The text must say the answer, and nothing that is foreign to the question."""
    words = _words(text)
    about = _words(question.name, question.zone or "", question.kind or "")
    for answer in sorted(question.answers, key=lambda each: -len(each.name)):
        name, described = _words(answer.name), _words(answer.words or "")
        is_said = any(each and each <= words for each in (name, described))
        if is_said and words <= about | name | described:
            return answer.name
    return None


def _words(*texts: str) -> set[str]:
    return {*map(load_lexicon().singular, {*split_words(" ".join(texts))} - JOINING_WORDS)}
