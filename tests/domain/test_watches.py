import pytest

from tests.support.watching import MONDAY
from whatsit.domain.events import Event, Watch

EVENTS = {
    "opened": {"event": "answered", "question": "garage", "answer": "open", "zone": "door"},
    "read": {"event": "read", "text": "AB12 CDE", "label": "car"},
    "crossed": {"event": "crossed", "line": "gate", "label": "car", "texts": ["GB AB12 CDE"]},
    "entered": {"event": "entered", "zone": "bay", "label": "van", "answers": {"colour": "red"}},
    "appeared": {"event": "appeared", "label": "car"},
}


@pytest.mark.parametrize(
    ("filters", "wanted"),
    [
        ({}, ["appeared"]),
        ({"question": "garage"}, ["opened"]),
        ({"question": "garage", "answer": "closed"}, []),
        ({"answer": "RED", "zone": "bay"}, ["entered"]),
        ({"text": "ab12cde"}, ["read"]),
        ({"text": "AB12", "line": "gate"}, ["crossed"]),
        ({"text": "AB1", "event": "all"}, []),
    ],
)
def test_a_rule_can_wait_for_an_answer_or_a_text(filters, wanted):
    wants = Watch(**filters).wants

    assert [x for x, own in EVENTS.items() if wants(Event(source="s", at=MONDAY, **own))] == wanted


@pytest.mark.parametrize("filters", [{"text": "--"}, {"text": "07", "event": "appeared"}])
def test_a_rule_that_could_never_fire_is_refused(filters):
    with pytest.raises(ValueError, match="text"):
        Watch(**filters)
