"""People's examples of a question's answers, and how well the question then does."""

import hashlib
import math
from collections.abc import Iterable
from typing import NamedTuple

from whatsit.domain.edits import Edit
from whatsit.domain.errors import InputError
from whatsit.domain.frames import WHOLE, Box
from whatsit.domain.limits import MAX_ANSWER_EXAMPLES
from whatsit.domain.questions import QuestionProgress, Unconfirmed
from whatsit.domain.shapes import Zone
from whatsit.media.decoding import decode
from whatsit.media.masking import as_jpeg
from whatsit.services.attributes.backfill import extract_stored
from whatsit.services.attributes.extractor import AttributeExtractor
from whatsit.services.attributes.latest import REFRESHED
from whatsit.services.edits import editing, make_edit
from whatsit.storage.attributes.answers import Stored, stored_in
from whatsit.storage.attributes.examples import Example, draft_examples
from whatsit.storage.attributes.questions import StoredQuestion, read_question
from whatsit.storage.deployment import Deployment
from whatsit.storage.frames.finished import HAS_RESULT, finished_frame
from whatsit.storage.frames.images import read_image
from whatsit.storage.frames.selection import ids_among, latest_ids_of
from whatsit.storage.labels.edits import record_edit
from whatsit.storage.things.stored import stored_thing
from whatsit.storage.tracks.shapes import read_zones
from whatsit.vision.attributes.crops import example_of, example_vector
from whatsit.vision.encoders.encoder import Encoder


class Shown(NamedTuple):
    """An example: a file with its name, a stored frame, or a stored thing."""

    data: bytes = b""
    name: str = ""
    box: Box | None = None
    frame_id: int | None = None
    thing_id: int | None = None


def teach_answer(
    deployment: Deployment,
    encoder: Encoder,
    about: tuple[str, str],
    answer: str,
    shown: Iterable[Shown],
    seconds: float = math.inf,
) -> int:
    """`about` is the source and the question's name. Return the edit's id."""
    asked, zone = _question(deployment, *about)
    answer = asked.question.answer_called(answer)
    examples: list[Example] = []
    for each in shown:
        if len(examples) == MAX_ANSWER_EXAMPLES:
            raise InputError(f"that is over the limit of {MAX_ANSWER_EXAMPLES} examples")
        each = _as_file(deployment, asked, each)
        try:
            crop = example_of(decode(each.data), each.box or zone or WHOLE)
        except InputError as error:
            raise InputError(f"{each.name}: {error}; nothing was taught") from error
        vector = example_vector(encoder, crop)
        origin = hashlib.sha256(each.data).hexdigest(), each.frame_id, each.thing_id
        examples.append(Example(answer, *origin, as_jpeg(crop), vector, encoder.identity))
    with editing(deployment.database, seconds) as db:
        frame_ids = {each.frame_id for each in examples if each.frame_id}
        if (
            frame_ids - ids_among(db, frame_ids, HAS_RESULT)
            or read_question(db, *about).id != asked.id
        ):
            raise InputError("a frame or the question was deleted meanwhile; nothing was taught")
        edit_id = record_edit(db, f"teach {about[1]} of {about[0]}: {answer}")
        ids = draft_examples(db, asked.id, [each._replace(edit_id=edit_id) for each in examples])
        make_edit(db, edit_id, Edit(examples=dict.fromkeys(ids, True)))
    return edit_id


def _question(deployment: Deployment, source: str, name: str) -> tuple[StoredQuestion, Zone | None]:
    with deployment.database.read() as db:
        asked, zones = read_question(db, source, name), read_zones(db, source)
    if (zone := asked.question.zone) and zone not in zones:
        raise InputError(f"{name} is about the zone {zone!r}, which has been removed")
    return asked, zones.get(zone or "")


def _as_file(deployment: Deployment, asked: StoredQuestion, shown: Shown) -> Shown:
    question = asked.question
    if not (shown.frame_id or shown.thing_id):
        return shown
    if bool(shown.thing_id) != bool(question.kind):
        wanted = f"each {question.kind}, so give a thing" if question.kind else "frames, not things"
        raise InputError(f"{question.name} is about {wanted}")
    with deployment.database.read() as db:
        thing = stored_thing(db, shown.thing_id) if shown.thing_id else None
        frame = finished_frame(db, thing.frame_id if thing else shown.frame_id or 0)
    if frame.source != question.source:
        raise InputError(f"frame {frame.id} is from {frame.source!r}, not {question.source!r}")
    data, box = read_image(deployment.store, frame), thing.box if thing else None
    return Shown(data, f"frame {frame.id}", box, frame.id, shown.thing_id)


def question_progress(
    deployment: Deployment, encoder: Encoder, source: str, name: str, limit: int = 5
) -> QuestionProgress:
    """It first puts the source's questions, as they now are, to its latest frames."""
    stored, _ = _question(deployment, source, name)
    with deployment.database.read() as db:
        ids = latest_ids_of(db, source, REFRESHED)
    extract_stored(extractor := AttributeExtractor(deployment, encoder), [ids], reads=False)
    asked = extractor.answerers.fit(stored)
    assert asked
    with deployment.database.read() as db:
        latest = [row for row in stored_in(db, ids) if row.question_id == stored.id]
    is_telling = len(asked.examples) > 1
    return QuestionProgress(
        source=source,
        question=name,
        examples={each: asked.examples[each] for each in stored.question.names},
        kept=asked.choice.kept,
        accuracy=asked.choice.score if is_telling else None,
        accuracy_typed=asked.choice.scores.get("typed") if is_telling else None,
        asked=len(latest),
        answered=sum(bool(row.answer) for row in latest),
        to_confirm=_to_confirm([row for row in latest if not row.is_verified], limit),
    )


def _to_confirm(rows: list[Stored], limit: int) -> list[Unconfirmed]:
    """The least sure of each answer take turns. A track or an unchanged zone comes once."""
    by_answer: dict[str, list[Unconfirmed]] = {}
    distinct = {row.track_id or str(row.shares): row for row in rows if not row.is_hidden}
    for row in sorted(distinct.values(), key=lambda row: max(row.shares.values())):
        likeliest = max(row.shares, key=row.shares.get)
        fields = {"frame_id": row.frame_id, "thing_id": row.thing_id, "likeliest": likeliest}
        each = Unconfirmed(**fields, confidence=row.shares[likeliest])
        by_answer.setdefault(likeliest, []).append(each)
    turns = ((turn, each) for own in by_answer.values() for turn, each in enumerate(own))
    return [each for _, each in sorted(turns, key=lambda pair: pair[0])][:limit]
