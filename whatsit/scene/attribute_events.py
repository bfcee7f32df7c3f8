"""Events for answers that change, and for texts that are read."""

import hashlib
from datetime import datetime, timedelta
from typing import Any

from whatsit.domain.reports import GAP
from whatsit.domain.texts import text_key
from whatsit.scene.answer_states import AnswerState, Look
from whatsit.scene.event_inputs import EventInput
from whatsit.scene.live_state import LiveState, QuestionState, ToldText

TOLD_FOR = timedelta(seconds=GAP)  # A text that is read again within this is no news.

Fields = dict[str, Any]  # Of an event.


def update_questions(state: LiveState, frame: EventInput) -> list[Fields]:
    """A question's first answer counts at once, unless it is hidden."""
    events, known = questions_due(state, frame.seen_at), state.questions
    state.questions = {}
    for seen in frame.answers:
        first = AnswerState(None if seen.is_hidden else seen.answer)
        own = state.questions[seen.question] = known.get(seen.question) or QuestionState(
            first, seen
        )
        since, own.seen = own.state.doubted_at or frame.seen_at, seen
        own.state.update(Look(frame.seen_at, seen.answer, seen.is_hidden))
        events += _news(own, since, frame.frame_id)
    return events


def questions_due(state: LiveState, until: datetime) -> list[Fields]:
    """No frame was taken between the state's latest and then."""
    events = []
    for own in state.questions.values():
        if since := own.state.doubted_at:
            own.state.advance(until)
            events += _news(own, since, state.frame_id)
    return events


def _news(own: QuestionState, since: datetime, frame_id: int) -> list[Fields]:
    if own.state.answer in (None, own.told):
        return []
    previous, own.told = own.told, own.state.answer
    return [vars(own.seen) | {"previous": previous, "at": since, "frame_id": frame_id}]


def new_texts(state: LiveState, frame: EventInput) -> list[Fields]:
    """A text is news again on another track. The state keeps only hashes of the texts."""
    state.texts = {key: x for key, x in state.texts.items() if x.at > frame.seen_at - TOLD_FOR}
    events = []
    for seen in frame.texts:
        key = hashlib.sha256((text_key(seen.text) or seen.text).encode()).hexdigest()[:16]
        old = state.texts.get(key)
        if not old or (old.track_id and seen.track_id and old.track_id != seen.track_id):
            events.append(vars(seen) | {"at": frame.seen_at, "frame_id": frame.frame_id})
        state.texts[key] = ToldText(frame.seen_at, seen.track_id or (old.track_id if old else None))
    return events
