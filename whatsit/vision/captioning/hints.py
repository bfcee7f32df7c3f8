"""What CaSED tells the captioner: the captions that it retrieved, and a name to say."""

from torch import Tensor
from torch.nn.functional import pad

from whatsit.domain.frames import OTHER
from whatsit.language.lexicon import lineage, load_lexicon
from whatsit.language.mentions import find_mentions
from whatsit.vision.calibration import MIN_HINT_CONFIDENCE
from whatsit.vision.captioning.vocabulary import split_words
from whatsit.vision.naming.choice import LabelScores
from whatsit.vision.retrieval.corpus import Corpus

# Labels of these kinds are no nouns to put after "a", and a caption shows them in its own words.
UNSAID_KINDS = frozenset({"activity", "material", "pattern", "natural phenomenon"})


def as_hints(nearest: Tensor, count: int) -> Tensor:
    """Return (B, count, D): an empty place for a name, then each image's nearest captions."""
    return pad(nearest[:, :count], (0, 0, 1, count))[:, :count]


def missed_name(caption: str, scores: LabelScores, corpus: Corpus, users_only: bool) -> str | None:
    """Return the frame's label, if the caption should be written again around it.

    "A dog" will do for a beagle, and "a man" for a skier, but nothing stands in for a user's name.
    """
    label, lexicon = scores.label, load_lexicon()
    if label is None or label == OTHER or label not in corpus:
        return None
    if scores.confidence[label] < MIN_HINT_CONFIDENCE:
        return None
    words = split_words(caption)
    if f" {' '.join(split_words(label))} " in f" {' '.join(words)} ":
        return None
    if label in corpus.given_names or label not in lexicon.familiarity:
        return label
    if users_only or split_words(label)[-1] in words:  # "A bear" will do for a black bear.
        return None
    ours = lineage(label)
    for theirs in (lineage(mention.name) for mention in find_mentions(words, lexicon)):
        if label in theirs or theirs[0] in ours[:-1] or ours[-1] == theirs[-1] == "person":
            return None
    return None if UNSAID_KINDS.intersection(ours) else label
