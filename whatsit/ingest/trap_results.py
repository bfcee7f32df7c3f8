"""Another program's results for a camera trap's files: MegaDetector's JSON, or SpeciesNet's."""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from pydantic import AliasChoices, AliasPath, BaseModel, FailFast, Field, FiniteFloat

from whatsit.domain.errors import InputError, SettingError
from whatsit.domain.frames import EMPTY, WHOLE, Box
from whatsit.domain.limits import MAX_RESULTS_BYTES
from whatsit.domain.text import checked_name
from whatsit.domain.traps import (
    ANIMAL,
    CATEGORIES,
    PERSON,
    VEHICLE,
    Imported,
    ImportedBox,
    TrapResults,
)
from whatsit.domain.validation import checked
from whatsit.ingest.documents.document import Layout, open_document
from whatsit.language.taxa import category_of

USUAL_THRESHOLD = 0.2  # MegaDetector's, for a file that states none.
NO_NAMES = frozenset({ANIMAL, "no cv result", "unknown", "unidentified", "unclassified"})

Chance = Annotated[float, Field(ge=0, le=1.001)]


class _Detection(BaseModel, coerce_numbers_to_str=True):
    category: str
    conf: Chance
    bbox: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat]  # Left, top, width and height.
    frame_number: int = 0
    classifications: list[tuple[str, Chance]] | None = None
    taxon: str | None = Field(None, validation_alias=AliasPath("processed_classification", "class"))
    score: Chance = Field(1, validation_alias=AliasPath("processed_classification", "score"))


class _File(BaseModel):
    file: str = Field(validation_alias=AliasChoices("file", "filepath"))
    detections: list[_Detection] | None = None  # None if it could not be read.
    frames_processed: list[int] = []
    prediction: str | None = None  # SpeciesNet's, for the whole picture.
    prediction_score: Chance = 1


class _Document(BaseModel):
    images: Annotated[list[_File], FailFast()] = Field(
        validation_alias=AliasChoices("images", "predictions")
    )
    detection_categories: dict[str, str] = {str(i): x for i, x in enumerate(CATEGORIES, 1)}
    classification_categories: dict[str, str] = {}
    threshold: Chance = Field(
        USUAL_THRESHOLD,
        validation_alias=AliasPath("info", "detector_metadata", "typical_detection_threshold"),
    )


class _Name(NamedTuple):
    label: str | None
    confidence: float
    scientific_name: str | None = None


def read_results(location: str, threshold: float | None = None) -> TrapResults:
    """A box under the `threshold` is dropped. By default it is the file's own."""
    with open_document(location, Layout("json")) as document:
        if document.size > MAX_RESULTS_BYTES:
            raise InputError(f"it is larger than the limit of {MAX_RESULTS_BYTES >> 20} MiB")
        document.file.seek(0)
        try:
            fields = json.loads(document.file.read())
            given = checked(_Document, fields, "it is not MegaDetector's or SpeciesNet's JSON")
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"it is not JSON: {error}") from None
        except SettingError as error:
            raise InputError(str(error)) from None
        reader = _Reader(given, given.threshold if threshold is None else threshold)
        judged = [each for each in given.images if each.detections is not None or each.prediction]
        files = {each.file: reader.frames_of(each) for each in judged}
    return TrapResults(files, reader.scientific_names, len(given.images) - len(judged))


class _Reader:
    def __init__(self, document: _Document, threshold: float) -> None:
        self._document, self._threshold = document, threshold
        self.scientific_names: dict[str, str] = {}

    def frames_of(self, file: _File) -> dict[int, Imported]:
        """Return them by their numbers. A photo is frame 0."""
        found = defaultdict[int, list[_Detection]](list, {n: [] for n in file.frames_processed})
        for each in sorted(file.detections or [], key=lambda each: -each.conf):
            found[each.frame_number].append(each)
        whole = self._name(file.prediction, file.prediction_score) if file.prediction else None
        return {number: self._picture(own, whole) for number, own in (found or {0: []}).items()}

    def _picture(self, detections: list[_Detection], whole: _Name | None) -> Imported:
        """SpeciesNet's name for a picture is that of its best box, however faint."""
        kept = [each for each in detections if each.conf >= self._threshold]
        if whole and whole.label == EMPTY:  # A person's box must keep the picture private.
            people = [
                x for each in kept if (x := self._box(each, None)).category in (PERSON, VEHICLE)
            ]
            return Imported(people[0].confidence if people else whole.confidence, _distinct(people))
        boxes = [self._box(each, whole) for each in kept]
        if whole and whole.label and not any(each.label == whole.label for each in boxes):
            place = _edges(detections[0].bbox) if detections else WHOLE
            own = ImportedBox(place, category_of(whole.label), whole.label, whole.confidence)
            boxes = [own, *(x for x in boxes if x.box != place or x.category != ANIMAL)]
        if shown := [each for each in boxes if each.category != EMPTY]:
            shown.sort(key=lambda each: not (whole and each.label == whole.label))
            return Imported(shown[0].confidence, _distinct(shown))
        faint = (each.conf for each in detections[len(kept) :])
        return Imported(min([1 - max(faint, default=0), *(x.confidence for x in boxes)]), [])

    def _box(self, detection: _Detection, whole: _Name | None) -> ImportedBox:
        detected = self._listed(self._document.detection_categories, detection.category)
        name = self._name(detected, 1)
        if detection.taxon:
            name = self._name(detection.taxon, detection.score)
        elif detection.classifications:
            number, chance = max(detection.classifications, key=lambda each: each[1])
            name = self._name(
                self._listed(self._document.classification_categories, number), chance
            )
        elif whole and whole.label and category_of(whole.label) == category_of(detected):
            name = whole
        category = category_of(name.label or detected)
        confidence = min(detection.conf, name.confidence, 1)
        return ImportedBox(_edges(detection.bbox), category, name.label, confidence)

    @staticmethod
    def _listed(names: dict[str, str], number: str) -> str:
        if number not in names:
            raise InputError(f"a detection has the category {number!r}, which is not listed")
        return names[number]

    def _name(self, text: str, confidence: float) -> _Name:
        """SpeciesNet writes "id;class;order;family;genus;species;common name"."""
        *ranks, common = text.lower().split(";")
        taxa = [*filter(None, ranks[1:])]
        scientific = " ".join(taxa[-2:] if len(taxa) == 5 else taxa[-1:]).capitalize()
        is_rank = common.endswith((" species", " genus", " family", " order"))
        label = " ".join(common.replace("_", " ").split())
        label = checked_name(
            "a label", scientific if (scientific and is_rank) or not label else label
        )
        if label in NO_NAMES:
            return _Name(None, 1)
        if (category := category_of(label)) != ANIMAL and (not taxa or "homo" in taxa):
            return _Name(category, confidence)
        label = label if category == ANIMAL else scientific
        self.scientific_names |= {label: scientific} if scientific else {}
        return _Name(label, confidence)


def _edges(bbox: tuple[float, float, float, float]) -> Box:
    left, top, width, height = bbox
    if max(width, height) > 2:
        raise InputError(f"the box {[*bbox]} is not in fractions of the picture")
    return Box(*(round(min(max(x, 0), 1), 4) for x in (left, top, left + width, top + height)))


def _distinct(boxes: Iterable[ImportedBox]) -> list[ImportedBox]:
    """A picture's things are known by their boxes. Of two with the same, a person's stays."""
    by_place: dict[Box, ImportedBox] = {}
    for each in boxes:
        if each.box not in by_place or each.category == PERSON:
            by_place[each.box] = each
    return [*by_place.values()]
