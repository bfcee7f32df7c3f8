"""What is known about a search's text: where it was read, and whose answer it is."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from whatsit.domain.filters import Filters
from whatsit.domain.questions import Question
from whatsit.domain.texts import keys_in, text_key
from whatsit.language.lexicon import load_lexicon
from whatsit.language.phrases import JOINING_WORDS
from whatsit.storage.attributes.answers import answers_in, latest_with
from whatsit.storage.attributes.questions import read_questions
from whatsit.storage.attributes.texts import texts_like
from whatsit.storage.frames.sources import read_sources
from whatsit.storage.labels.concepts import labels_of_kind
from whatsit.storage.things.queries import things_in
from whatsit.storage.views import Row
from whatsit.vision.captioning.vocabulary import split_words

LIMIT = 200  # Of the latest frames that have a text or an answer.
MAX_WORDS = 12  # Of a text that is split into a thing and what is written on it.


class Verdict(NamedTuple):
    holds: bool
    thing_id: int | None = None


class Known:
    def __init__(self, db: sa.Connection, text: str, filters: Filters) -> None:
        wanted, words = _wanted_texts(db, text), _words(text)
        self._db, self._read = db, dict(_read_in(db, wanted, filters))
        self._needs_text = any(wanted.values()) and not labels_of_kind(db, {text, text.lower()})
        named = [(x, own) for x in read_questions(db, None) if (own := _named(x.question, words))]
        fewest = min((own.foreign for _, own in named), default=0)  # "Bay 3" is not "bay 4".
        asked = [(each, own.answer) for each, own in named if own.foreign == fewest]
        self._answers = {(x.question.source, x.question.name): answer for x, answer in asked}
        self._is_all_said = not fewest
        self.frames = self._read | {
            frame_id: thing_id
            for each, answer in asked
            for frame_id, thing_id in latest_with(db, each.id, answer, filters, LIMIT)
        }

    def verdicts(self, frames: Collection[Row]) -> dict[int, Verdict]:
        """A frame of which too little is known is left out."""
        found = {i: Verdict(True, thing_id) for i, thing_id in self._read.items()}
        answers = answers_in(self._db, [x["frame_id"] for x in frames] if self._answers else [])
        sources = read_sources(self._db, {x["source"] for x in frames} if self._needs_text else ())
        for frame in (each for each in frames if each["frame_id"] not in found):
            verdicts = [
                Verdict(row["answer"] == wanted, row["thing_id"])
                for row in answers[frame["frame_id"]]
                if (wanted := self._answers.get((frame["source"], row["question"])))
            ]
            is_unread = frame["source"] in sources and sources[frame["source"]].reads
            best = max(
                verdicts, key=lambda x: x.holds, default=Verdict(False) if is_unread else None
            )
            if best and (self._is_all_said or not best.holds):
                found[frame["frame_id"]] = best
        return found


class _Named(NamedTuple):
    answer: str
    foreign: int  # The words of the text that have nothing to do with the question.


def _wanted_texts(db: sa.Connection, text: str) -> dict[str, set[str] | None]:
    """Return keys, each with the labels that it must be on. "Forklift 07" is "07" on a forklift."""
    words, wanted = text.split(), dict[str, set[str] | None]({text_key(text): None})
    for cut in range(1, len(words)) if len(words) <= MAX_WORDS else ():
        for name, rest in ((words[:cut], words[cut:]), (words[cut:], words[:cut])):
            if any(map(str.isdigit, "".join(rest))):
                wanted[text_key("".join(rest))] = labels_of_kind(
                    db, {load_lexicon().standard(" ".join(name))}
                )
    return wanted


def _read_in(
    db: sa.Connection, wanted: dict[str, set[str] | None], filters: Filters
) -> Iterator[tuple[int, int | None]]:
    """Yield frames with their things."""
    rows = texts_like(db, filters, wanted.keys() - {""}, LIMIT)
    things = things_in(db, {row["frame_id"] for row in rows})
    labels = {each["id"]: each["label"] for own in things.values() for each in own}
    for row in rows:
        kinds = (wanted[key] for key in wanted.keys() & keys_in(row["text"]))
        if any(each is None or labels.get(row["thing_id"]) in each for each in kinds):
            yield row["frame_id"], row["thing_id"]


def _named(question: Question, words: set[str]) -> _Named | None:
    """The words must say an answer. If they say more, they must also say what it is about.

    An answer's name goes before another's description, and a long name before a short one.
    """
    about = _words(question.name, question.zone or "", question.kind or "")
    for answer in sorted(
        question.answers, key=lambda x: (bool(_words(x.name) - words), -len(x.name))
    ):
        name, described = _words(answer.name), _words(answer.words or "")
        foreign = words - about - name - described
        if any(x and x <= words for x in (name, described)) and (words & about or not foreign):
            return _Named(answer.name, len(foreign))
    return None


def _words(*texts: str) -> set[str]:
    return {*map(load_lexicon().singular, {*split_words(" ".join(texts))} - JOINING_WORDS)}
