"""What people taught. `vision.lessons` has the rules that work on these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from whatsit.domain.filters import is_within
from whatsit.domain.frames import Box
from whatsit.domain.texts import keys_in, text_key
from whatsit.domain.things import Appearance

Subject = Literal["individual", "class"]
About = Literal[Subject, "correction"]

MAX_EXAMPLES = 200  # In one lesson.


@dataclass(frozen=True)
class ThingViews:
    """The thing in an example, as it is compared with other things."""

    box: Box
    vectors: NDArray[np.float32]  # (V, D). A thing's vector may or may not have a crop in it.
    appearance: Appearance
    min_match: float
    is_found: bool = True  # The detector boxed it unasked, and so will box it again.
    detected_as: Sequence[str] = ()  # If it was: the detector's class, and its own name.


@dataclass(frozen=True)
class Example:
    """One picture of a lesson."""

    image: str  # Its digest in the store, so that another encoder can learn from it too.
    box: Box | None
    vector: NDArray[np.float32]
    min_match: float
    # The image without the thing. An example that has one is compared with a frame's regions.
    scene: NDArray[np.float32] | None = None
    of_things: bool = False  # It names only things, and never their frames.
    thing: ThingViews | None = None
    kind: str | None = None  # The broadest of what it shows.
    holds: Mapping[str, int] | None = None  # If it may be a scene: its things' broadest kinds.
    is_counter: bool = False  # It shows what is not to get the label.
    id: int = 0


@dataclass(frozen=True)
class TextLesson:
    """It gives its label to the thing of a kind that bears a text."""

    id: int
    label: str
    text: str
    kind: str
    sources: Sequence[str] = ()

    def covers(self, source: str) -> bool:
        return not self.sources or any(is_within(source, whole) for whole in self.sources)

    def is_in(self, line: str) -> bool:
        return text_key(self.text) in keys_in(line)


@dataclass(frozen=True)
class Lesson:
    id: int  # That of the edit which made it.
    label: str
    about: About
    examples: Sequence[Example]
    sources: Sequence[str] = ()  # With none, it holds for all.
    renamed_to: str | None = None

    @property
    def shown_label(self) -> str:
        return self.renamed_to or self.label
