"""Grounding: a caption ends where the picture stops bearing it out.

Each noun, verb, number and colour gets a logit, from the decoder's own belief, the frame's things,
and its regions against that word. `whatsit.training.grounding` fits the weights.
Shapes: B pictures, R regions, N nouns, and C colours.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import exp
from statistics import fmean
from typing import NamedTuple

from scipy.special import log_softmax

from whatsit.domain.arrays import Floats
from whatsit.domain.frames import OTHER
from whatsit.domain.logistic import read_weights
from whatsit.domain.shipped import WORD_SCORES
from whatsit.domain.things import Inventory
from whatsit.language.answers import COLOURS, colour_called
from whatsit.language.entry import article, prompt
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.language.people import PERSON
from whatsit.language.phrases import NUMBERS, Role, Word, endings, parse, without
from whatsit.vision.calibration import (
    MIN_CLAIMING,
    MIN_COLOUR_ODDS,
    MIN_KIND_CONFIDENCE,
    MIN_RUNNER_UP,
    MIN_SETTING_LOGIT,
    MIN_SUBJECT_CONFIDENCE,
    MIN_WORD_LOGIT,
)
from whatsit.vision.captioning.captioner import Draft
from whatsit.vision.captioning.hints import UNSAID_KINDS
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.naming.choice import LabelScores
from whatsit.vision.predictions import Predictions
from whatsit.vision.retrieval.corpus import Corpus

# Of the kind of picture. The decoder learnt them from text alone, and says them of any landscape.
CLAIMS = frozenset({"satellite", "aerial", "drone", "cartoon", "illustration"})
SURFACES = frozenset({"material", "pattern"})
MASS_NOUNS = frozenset({
    "bread", "broccoli", "cheese", "clothing", "coffee", "equipment", "food", "fruit", "furniture",
    "grass", "jewelry", "luggage", "machinery", "meat", "pasta", "rice", "scaffolding", "soup",
})  # fmt: skip
MAX_SHORTFALL = 10  # Nats, behind the frame's nearest caption.

WordFeatures = dict[str, float]


class Evidence(NamedTuple):
    """What one picture says for the words of its caption."""

    scores: LabelScores
    inventory: Inventory | None
    nearest: str  # Its nearest captions.
    by_name: dict[str, Floats]  # Each region's logit (R,), less that of its nearest caption.
    colours: Floats  # (R, C), log probabilities.
    thing_colours: list[tuple[str, Floats]]  # Each thing's label, and its logits (C,).


class Checked(NamedTuple):
    draft: Draft
    words: list[Word]
    features: dict[int, WordFeatures]  # Of those that claim something.
    false: set[int]  # Those that a rule refuses.
    scores: LabelScores


class Grounder:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder

    @cached_property
    def _colours(self) -> Floats:
        return self._encoder.embed_texts([prompt(f"{colour} thing") for colour in COLOURS])

    def check(
        self,
        by_row: Mapping[int, Draft],
        named: Predictions,
        inventories: Sequence[Inventory | None],
        corpus: Corpus,
    ) -> list[Checked]:
        rows, drafts, inventories = (
            [*by_row],
            [*by_row.values()],
            inventories or [None] * len(named),
        )
        parsed = [parse(each.words, each.name) for each in drafts]
        nouns = [[x.name for x in words if x.name and x.name in corpus] for words in parsed]
        regions, scale = named.regions[rows].float(), self._encoder.logit_scale
        rivals = regions[:, :1] @ named.candidates.captions[rows, :1].mT
        logits = (scale * (corpus.label_table(nouns) @ regions.mT - rivals)).cpu().numpy()
        by_colour = (scale * regions @ regions.new_tensor(self._colours).T).cpu().numpy()
        checked = []
        for i, (row, colours) in enumerate(zip(rows, log_softmax(by_colour, axis=2), strict=True)):
            nearest, by_name = (
                " ".join(named.candidates.texts[row]),
                zip(nouns[i], logits[i], strict=False),
            )
            inventory = inventories[row]
            things = inventory.vectors if inventory else ()
            own = [(label, scale * self._colours @ vector) for label, vector in things]
            evidence = Evidence(named.scores[row], inventory, nearest, dict(by_name), colours, own)
            features = dict(_features(drafts[i], parsed[i], evidence))
            false = {*_refused(parsed[i], evidence)}
            checked.append(Checked(drafts[i], parsed[i], features, false, named.scores[row]))
        return checked


def grounded(checked: Checked) -> str | None:
    """Cut it before its first doubtful noun or verb, and leave out its doubtful modifiers."""
    draft, words, features, false, scores = checked
    weights = read_weights(WORD_SCORES)["word"]
    logits = {i: sum(weights[name] * x for name, x in own.items()) for i, own in features.items()}
    doubted = false | {i for i, x in logits.items() if x < _least_logit(words, i, draft.name)}
    dropped = {i for i in doubted if words[i].role is Role.MODIFIER}
    first, ends = min(doubted - dropped, default=len(words)), endings(words)
    end = max((each for each in ends if each <= first), default=0)
    if not draft.name and (surface := _surface(scores)):
        return surface
    if draft.name and (draft.name in draft.words[end:] or _is_said_twice(draft.name, words)):
        return _with_article(draft.name)
    subject, label = _subject(scores), scores.label or ""
    if not end:
        return subject or (None if first in false else without(words[: ends[0]], dropped))
    kept = without(words[:end], dropped)
    if not subject or subject != _with_article(label):
        return kept
    if end == 2 < len(words) and words[1].name in lineage(label):  # Only "a mammal" is left.
        return subject
    is_lost = label in (x.name for x in words[end:]) and not _kinds(words[:end]) & {*lineage(label)}
    return f"{kept} and {subject}" if is_lost else kept


def _least_logit(words: list[Word], i: int, given: str | None) -> float:
    """The decoder had to be given the name, so it knows little of where such a thing is found."""
    is_setting = words[i].role is Role.NOUN and any(x.text == given for x in words[:i])
    return MIN_SETTING_LOGIT if is_setting else MIN_WORD_LOGIT


def _kinds(words: list[Word]) -> set[str]:
    return {lineage(x.name)[-1] for x in words if x.name}


def _subject(scores: LabelScores) -> str | None:
    """Return the narrowest name that the frame surely has."""
    own = lineage(scores.label) if scores.label and scores.label != OTHER else ()
    sure = (x for x in own if scores.confidence.get(x, 0) >= MIN_SUBJECT_CONFIDENCE)
    name = next((x for x in sure if UNSAID_KINDS.isdisjoint(lineage(x))), None)
    return name and _with_article(name)


def _surface(scores: LabelScores) -> str | None:
    """The decoder has seen no plain surfaces, and makes a scene of each."""
    label = scores.label or ""
    if SURFACES.isdisjoint(lineage(label)) or scores.confidence.get(label, 0) < MIN_KIND_CONFIDENCE:
        return None
    if label in SURFACES:
        return "a surface"
    return _with_article(f"{label} surface") if load_lexicon().is_texture(label) else label


def _is_said_twice(name: str, words: list[Word]) -> bool:
    """A user's name is for the subject. After another thing it would be a second one."""
    if name in load_lexicon().familiarity:
        return False
    subject = words[: endings(words)[0]]
    return not any(x.text == name or PERSON in lineage(x.name) for x in subject)


def _with_article(name: str) -> str:
    is_uncounted = name in MASS_NOUNS or re.search("([^suia]|ski)s(?<!lens)$", name)
    return name if is_uncounted else f"{article(name)} {name}"


def _features(
    draft: Draft, words: list[Word], seen: Evidence
) -> Iterator[tuple[int, WordFeatures]]:
    inventory, subject = seen.inventory, endings(words)[0]
    mean, said = fmean(draft.log_probabilities or [0]), Counter[str]()
    for i, word in enumerate(words):
        kinds = lineage(word.name) if word.name else ()
        said.update(kinds[-1:] if not i or words[i - 1].role is not Role.NOUN else ())
        if word.role is Role.LINK or word.text == draft.name:
            continue
        own = {
            "bias": 1.0,
            "decoder": draft.log_probabilities[i],
            "sentence": mean,
            f"is_{word.role.name.lower()}": 1.0,
            "is_subject": float(i < subject),
        }
        if kinds:
            own["confidence"] = seen.scores.confidence.get(word.name, 0)
            own["is_missing"] = _is_missing(word, seen)
        if (logits := seen.by_name.get(word.name)) is not None:
            own |= {"is_named": 1.0, "region": max(float(logits.max()), -MAX_SHORTFALL)}
        if kinds and inventory and kinds[-1] in inventory.counts:
            own["is_spare"] = said[kinds[-1]] > inventory.counts[kinds[-1]]
        if colour := colour_called(word.text) if word.role is Role.MODIFIER else None:
            noun = next((seen.by_name[x.name] for x in words[i:] if x.name in seen.by_name), None)
            region = 0 if noun is None else noun.argmax()
            own |= {"is_colour": 1.0, "colour": float(seen.colours[region, COLOURS.index(colour)])}
        yield i, own


def _refused(words: list[Word], seen: Evidence) -> Iterator[int]:
    """Yield a thing that is said twice, what the things contradict, and a bare claim."""
    heads, said = {end - 1 for end in endings(words)}, list[str]()
    for i, word in enumerate(words):
        if word.name and i in heads:
            if any(word.name in lineage(x) for x in said):
                yield i
            is_guessed = seen.scores.confidence.get(word.name, 0) < MIN_RUNNER_UP
            if _is_missing(word, seen) and (i > min(heads) or is_guessed):
                yield i
            said += [word.name] if lineage(word.name)[-1] != PERSON else []
        if word.name == seen.scores.label and seen.inventory:  # "A truck by a forklift" is two.
            kind = lineage(word.name)[-1]
            others = (j for j in heads if j < i and words[j].name not in ("", word.name))
            if seen.inventory.counts[kind] == 1:
                yield from (j for j in others if lineage(words[j].name)[-1] == kind)
        noun = next((x.name for j, x in enumerate(words) if j > i and j in heads), "")
        beside = [x.text for x in words[max(i - 1, 0) : i + 2]]
        is_paired = "and" in beside and word.text not in NUMBERS  # As in "red and white".
        if noun and not is_paired and _is_contradicted(word.text, noun, seen):
            yield i
        if word.text in CLAIMS and seen.nearest.count(word.text) < MIN_CLAIMING:
            yield i


def _is_contradicted(modifier: str, noun: str, seen: Evidence) -> bool:
    """There are such things, but not of that number or colour."""
    if modifier in NUMBERS and seen.inventory:
        return seen.inventory.counts[lineage(noun)[-1]] not in (0, NUMBERS[modifier])
    if not (colour := colour_called(modifier)):
        return False
    own = (logits for label, logits in seen.thing_colours if noun in lineage(label))
    odds = (exp(x[COLOURS.index(colour)] - x.max()) for x in own)
    return max(odds, default=1) < MIN_COLOUR_ODDS


def _found(seen: Evidence) -> set[str]:
    """Return the frame's label and its things, with their kinds."""
    names = (seen.scores.label or "", *(seen.inventory.seen if seen.inventory else ()))
    return {kind for name in names for kind in lineage(name)}


def _is_missing(word: Word, seen: Evidence) -> bool:
    """The detector knows it, and did not find it."""
    classes = seen.inventory.classes.intersection(lineage(word.name)) if seen.inventory else ()
    return bool(classes) and _found(seen).isdisjoint({word.name, *classes})
