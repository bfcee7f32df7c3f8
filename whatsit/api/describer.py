"""The Python API's one entry point.

Whatever is slow to import is imported late, since every part of whatsit imports this module.
"""

import math
import os
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import count
from typing import TYPE_CHECKING, get_args

from whatsit.api.descriptions import Description
from whatsit.domain.arrays import Floats
from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frames import Box
from whatsit.domain.lessons import Subject
from whatsit.domain.text import checked_name, without_controls
from whatsit.domain.vocabulary import Vocabulary, checked_names

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from whatsit.api.images import ImageLike
    from whatsit.api.learning import Learner
    from whatsit.api.positions import DepthLike


class Describer:
    """Loads the models once, and looks for the names in `find` besides what it finds unasked.

    With `read`, it reads text and codes.
    Of the other arguments, one that is left out takes its `WHATSIT_*` setting.
    """

    def __init__(
        self,
        *,
        find: str | Iterable[str] = (),
        find_everyday: bool = False,
        read: bool = False,
        encoder: str | None = None,
        device: str | None = None,
        captions: bool | None = None,
        things: bool | None = None,
    ) -> None:
        from whatsit.api.inference import Inference
        from whatsit.domain.settings import load_settings

        self._settings = load_settings(
            encoder=encoder, device=device, captions=captions, things=things
        )
        names = checked_names([find] if isinstance(find, str) else find)
        if vocabulary := Vocabulary(names, find_everyday):
            self._check_things_are_on("found")
        self._inference = Inference(self._settings, vocabulary, reads=read)

    def describe(
        self,
        image: "ImageLike",
        *,
        pose: "ArrayLike | None" = None,
        intrinsics: "ArrayLike | None" = None,
        distortion: "ArrayLike | None" = None,
        depth: "DepthLike | None" = None,
        depth_unit: float | None = None,
        depth_intrinsics: "ArrayLike | None" = None,
        depth_pose: "ArrayLike | None" = None,
    ) -> Description:
        """Take a path, a file's bytes, a Pillow image or an RGB array. Raises `InputError`.

        With the camera's `pose`, its `intrinsics` and a `depth` image, things get a `position`.
        """
        from whatsit.api.positions import with_positions

        (result,) = self._inference.run([image])
        given = {"pose": pose, "intrinsics": intrinsics, "distortion": distortion, "depth": depth}
        given |= {"depth_intrinsics": depth_intrinsics, "depth_pose": depth_pose}
        return with_positions(result, image, given | {"depth_unit": depth_unit}).description()

    def describe_all(self, images: Iterable["ImageLike"]) -> Iterator[Description]:
        """Yield a description of each image in order, working in batches."""
        for result in self._inference.run(images):
            yield result.description()

    def track(
        self,
        images: Iterable["ImageLike"],
        *,
        fps: float | None = None,
        times: Iterable[float | datetime] | None = None,
        live: bool = False,
    ) -> Iterator[Description]:
        """Describe one camera's frames in order, and give their things a `track_id`.

        Give either their `fps`, or their `times` in seconds or as datetimes. It reads ahead until a
        frame's tracks are confirmed. With `live` it never does, so a track's first views lack it.
        """
        from whatsit.api.tracks import with_tracks

        self._check_things_are_on("tracked")
        if isinstance(images, str | bytes | os.PathLike):
            raise InputError("give a sequence of images to track, and not one file")
        if (fps is None) == (times is None):
            raise InputError("give either the frames' fps or their times")
        if times is None:
            if not (fps and 0 < fps < math.inf):
                raise InputError("fps must be a number above 0")
            times = (number / fps for number in count())
        return with_tracks(self._inference.run(images, batch_size=int(live)), times, is_live=live)

    def teach(
        self,
        label: str,
        image: "ImageLike",
        box: Sequence[float] | None = None,
        *,
        about: Subject | None = None,
        counter_example: bool = False,
    ) -> Subject:
        """Teach a name from a picture, and return whether it is a "class" or an "individual".

        The box is left, top, right, bottom, in fractions; leave it out if the thing fills the
        picture. A `counter_example` is a look-alike that must not get the name.
        """
        from whatsit.api.images import open_image

        if about not in (None, *get_args(Subject)):
            raise InputError('about is "class" or "individual"')
        label, place = _checked_label(label), None if box is None else Box.checked(box)
        opened = open_image(image)
        lesson = self._inference.teach(label, opened, place, about, is_counter=counter_example)
        return "class" if lesson.about == "class" else "individual"

    def verify(self, image: "ImageLike", boxes: Iterable[tuple[str, Sequence[float]]]) -> None:
        """Learn from a picture's complete boxes, each a label and a box, and look for their labels.

        Any other thing of a name that is looked for must be absent from the picture.
        """
        from whatsit.api.images import open_image

        self._learner("verified").verify(open_image(image), [*map(_checked_pair, boxes)])

    def reject(self, image: "ImageLike", label: str, box: Sequence[float]) -> None:
        """Say that the box holds no thing of that label, so that it is not found again."""
        from whatsit.api.images import open_image

        self._learner("rejected").reject(open_image(image), *_checked_pair((label, box)))

    def embed_texts(self, texts: str | Iterable[str]) -> Floats:
        """Return a unit vector (N, D) for each text, in the space of the images' `embedding`."""
        texts = [texts] if isinstance(texts, str) else [*texts]
        if not all(isinstance(text, str) and text.strip() for text in texts):
            raise InputError("a text to embed must be a string that is not blank")
        return self._inference.encoder.embed_texts([*map(without_controls, texts)])

    def _learner(self, verb: str) -> "Learner":
        self._check_things_are_on(verb)
        assert self._inference.learner
        return self._inference.learner

    def _check_things_are_on(self, verb: str) -> None:
        if not self._settings.things:
            raise SettingError(f"things are off, so none can be {verb}; give things=True")


def _checked_pair(pair: tuple[str, Sequence[float]]) -> tuple[str, Box]:
    if not (isinstance(pair, tuple | list) and len(pair) == 2):
        raise InputError("give each box as a pair of its label and its four edges")
    return _checked_label(pair[0]), Box.checked(pair[1])


def _checked_label(label: str) -> str:
    return checked_name("a label", without_controls(label) if isinstance(label, str) else label)
