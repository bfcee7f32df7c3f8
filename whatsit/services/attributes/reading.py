"""Reading one frame: what is due, which thing each text is on, and what it names."""

from collections.abc import Sequence

from whatsit.domain.arrays import Pixels
from whatsit.domain.lessons import TextLesson
from whatsit.domain.limits import MAX_TEXTS
from whatsit.domain.texts import Text
from whatsit.media.budget import room_to_decode
from whatsit.media.decoding import decode_in_detail
from whatsit.scene.pacing import Pacer
from whatsit.scene.texts import relative_to, smallest_round, without_clock
from whatsit.services.attributes.scenes import Scene, SceneThing
from whatsit.storage.attributes.texts import NewText
from whatsit.storage.labels.taught_names import TaughtName
from whatsit.storage.store import Store
from whatsit.vision.attributes.reading import MAX_SIDE, Reader


class FrameReader:
    def __init__(self, store: Store) -> None:
        self._store, self._reader = store, Reader()
        self.identity = self._reader.identity

    def read(self, scene: Scene, pacer: Pacer, thumbnail: Pixels) -> list[Text]:
        """Codes are cheap, so every frame is searched for them. Lines wait for their turn."""
        if not (data := self._store.get("images", scene.frame.image)):
            return []
        due = [x for x in scene.things if pacer.is_due(x.subject, "read", x.box.side)]
        with room_to_decode(data, MAX_SIDE):
            image = decode_in_detail(data, MAX_SIDE)
        lines = self._reader.lines(image, [x.box for x in due], whole=pacer.is_scene_due(thumbnail))
        found = [*self._reader.codes(image), *without_clock(lines)]
        least = sorted(each.confidence for each in found)[-MAX_TEXTS:][:1]
        return [each for each in found if each.confidence >= least[0]][:MAX_TEXTS]


def texts_to_store(scene: Scene, pacer: Pacer, texts: Sequence[Text]) -> list[NewText]:
    pairs = [(text, _thing_with(text, scene.things, pacer)) for text in texts]
    placed = [(text, x, x and relative_to(text.box, x.box)) for text, x in pairs]
    return [
        NewText(scene.frame.id, thing and thing.id, text, place)
        for text, thing, place in placed
        if pacer.must_store(text, thing and thing.subject, place)
    ]


def names_by_text(
    scene: Scene, pacer: Pacer, texts: Sequence[Text], lessons: Sequence[TextLesson]
) -> dict[int, TaughtName]:
    """A thing keeps its name in the frames in which it is not read."""
    if not (ours := {x.id: x for x in lessons if x.covers(scene.frame.source)}):
        return {}
    read = [
        (_thing_with(text, [x for x in scene.things if x.is_a(lesson.kind)], pacer), lesson.id)
        for text in texts
        for lesson in ours.values()
        if lesson.is_in(text.text)
    ]
    names = {}
    for thing in scene.things:
        most_read = pacer.lesson_of(thing.subject, (i for x, i in read if x is thing))
        if lesson := ours.get(most_read or 0):
            names[thing.id] = TaughtName(lesson.id, lesson.label, thing.confidence)
    return names


def _thing_with(text: Text, things: Sequence[SceneThing], pacer: Pacer) -> SceneThing | None:
    row = smallest_round(text.box, [thing.box for thing in things])
    thing = None if row is None else things[row]
    return thing if thing and pacer.is_on(text, thing.subject, thing.box) else None
