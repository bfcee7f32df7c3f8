"""Holding a search's hits to the colour that its text gives."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import sqlalchemy as sa
from scipy.special import softmax

from whatsit.domain.arrays import Doubles, Floats
from whatsit.domain.errors import InputError
from whatsit.language.answers import COLOURS, colour_called
from whatsit.language.lexicon import load_lexicon
from whatsit.language.mentions import find_mentions
from whatsit.media.decoding import decode
from whatsit.services.search.hits import Hit
from whatsit.storage.frames.finished import images_of
from whatsit.storage.labels.concepts import labels_of_kind
from whatsit.storage.store import Store
from whatsit.storage.things.stored import StoredThing, stored_in
from whatsit.vision.attributes.colours import SWATCH, colour_logits, colour_texts
from whatsit.vision.calibration import MIN_COLOUR_ODDS
from whatsit.vision.captioning.vocabulary import split_words
from whatsit.vision.encoders.encoder import Encoder
from whatsit.vision.encoders.pictures import Resampling

DECODED_SIDE = 256
MAX_THINGS = 8  # Of one frame.


class Coloured(NamedTuple):
    colour: str
    noun: str
    rest: str  # The text without the colour.
    phrase: str  # The colour and the noun, as they were typed.


def colour_in(text: str) -> Coloured | None:
    """A name such as "red panda" gives none, and nor does a pair such as "red and white"."""
    words = split_words(text)
    mentions = find_mentions(words, load_lexicon())
    named = {i for x in mentions if x.end - x.start > 1 for i in range(x.start, x.end)}
    for mention in (each for each in mentions if each.start and each.start - 1 not in named):
        before = words[max(mention.start - 3, 0) : mention.start - 1]
        is_paired = before[1:] == ["and"] and colour_called(before[0])
        if not is_paired and (colour := colour_called(words[mention.start - 1])):
            rest = words[: mention.start - 1] + words[mention.start :]
            phrase = " ".join(words[mention.start - 1 : mention.end])
            return Coloured(colour, mention.name, " ".join(rest), phrase)
    return None


def with_colour(
    db: sa.Connection, store: Store, encoder: Encoder, wanted: Coloured, hits: list[Hit], limit: int
) -> list[Hit]:
    """Check the matches in order, until there are enough. Those that fail go after the rest."""
    texts, column = colour_texts(encoder, wanted.noun), COLOURS.index(wanted.colour)
    labels, checked = labels_of_kind(db, {wanted.noun}), list[Hit]()
    for hit in hits:
        is_settled = hit.is_known or f" {wanted.phrase} " in f" {hit.frame['caption'] or ''} "
        if hit.is_match and not is_settled and sum(x.is_match for x in checked) < limit:
            theirs = (x for x in stored_in(db, [hit.frame["frame_id"]]) if x.label in labels)
            things = [x for x in theirs if x.embedded_by == encoder.identity][:MAX_THINGS]
            shares = (
                _shares(db, store, texts, things) if things else softmax([texts @ hit.vector], 1)
            )
            odds = shares[:, column] / shares.max(axis=1)
            thing_id = things[int(shares[:, column].argmax())].id if things else hit.thing_id
            hit = replace(hit, is_match=bool(odds.max() >= MIN_COLOUR_ODDS), thing_id=thing_id)
        checked.append(hit)
    return sorted(checked, key=lambda hit: not hit.is_match)


def _shares(db: sa.Connection, store: Store, texts: Floats, things: list[StoredThing]) -> Doubles:
    """Take things of one frame. If its image has expired, the encoder decides alone."""
    logits = np.stack([thing.vector for thing in things]) @ texts.T
    (digest,) = images_of(db, [things[0].frame_id]).values()
    with suppress(InputError):
        image = decode(store.get("images", digest) or b"", DECODED_SIDE)
        cut = [image.resize(SWATCH, Resampling.BOX, x.box.in_pixels(image.size)) for x in things]
        logits = colour_logits(logits, np.array(cut), "pooled")
    return np.asarray(softmax(logits, axis=1))
