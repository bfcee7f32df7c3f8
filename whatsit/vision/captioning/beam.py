"""Beam search over a batch of images, kept to whole sentences that do not loop."""

from functools import lru_cache

import torch
from torch import Tensor

from whatsit.vision.captioning.supercap import CaptionInputs, SuperCap
from whatsit.vision.captioning.vocabulary import (
    END,
    JOINING_WORDS,
    NAME,
    PAD,
    START,
    UNKNOWN,
    Vocabulary,
)

BEAMS = 5
MAX_WORDS = 20
# Every word lowers a caption's likelihood, so the likeliest say too little.
COST_OF_BREVITY = 0.7  # Nats, for each word short of the usual length.
COST_OF_ECHO = 2.0  # For a word that was said already: "a car in front of a car".


def beam_search(
    model: SuperCap,
    inputs: CaptionInputs,
    vocabulary: Vocabulary,
    beams: int = BEAMS,
    best: int = 1,
    usual_words: int = 0,
) -> Tensor:
    """Return each image's likeliest captions as word ids (B, best, T), padded after the end."""
    contexts, images, device = model.encode(inputs), len(inputs.boxes), inputs.boxes.device
    rules, past = Rules(vocabulary, inputs), None
    found = torch.full((images, best, MAX_WORDS + 2), PAD, device=device)
    unfinished = torch.arange(images, device=device)
    words = torch.full((images, 1, 1), START, device=device)
    totals = torch.zeros(images, 1, device=device)
    for length in range(MAX_WORDS + 1):
        logits, past = model.decode(words[..., -1:], contexts, past)
        scores = rules.apply(logits[:, :, -1].float().log_softmax(dim=-1), words)
        scores[..., END] -= COST_OF_BREVITY * max(0, usual_words - length)
        branches = (totals[..., None] + scores).flatten(1)
        totals, choices = branches.topk(min(beams, branches.shape[1]))
        parents, newest = choices // scores.shape[-1], choices % scores.shape[-1]
        image = torch.arange(len(words), device=device)[:, None]
        rows = image * words.shape[1] + parents
        words = torch.cat([words[image, parents], newest[..., None]], dim=-1)
        found[unfinished, :, : length + 2] = words[:, :best]
        # Totals only fall, so once an image's best have ended, none can overtake them.
        going = (words[:, :best] != END).all(dim=-1).any(dim=-1).nonzero()[:, 0]
        if not len(going):
            break
        if len(going) < len(words):
            unfinished, words, totals, rows = (t[going] for t in (unfinished, words, totals, rows))
            contexts = [context.of(going) for context in contexts]
            rules.keep(going)
        rows = rows.flatten()
        past = [[(keys[rows], values[rows]) for keys, values in layers] for layers in past]
    return found[..., : words.shape[-1]]


class Rules:
    """Which word may come next."""

    def __init__(self, vocabulary: Vocabulary, inputs: CaptionInputs) -> None:
        self._joining, self._forms = _word_tables(vocabulary, inputs.boxes.device)
        self._has_name = inputs.hints[:, :1].flatten(1).any(dim=-1, keepdim=True)

    def keep(self, images: Tensor) -> None:
        self._has_name = self._has_name[images]

    def apply(self, scores: Tensor, words: Tensor) -> Tensor:
        """Lower the scores (B, G, V) of what should not follow `words` (B, G, T), in place."""
        said = self._forms[words].flatten(-2)
        scores.scatter_(-1, said, scores.gather(-1, said) - COST_OF_ECHO * ~self._joining[said])
        last, left = words[..., -1], MAX_WORDS + 1 - words.shape[-1]
        owes_name = self._has_name & (words != NAME).all(dim=-1)
        ended = (words == END).any(dim=-1)
        scores.scatter_(-1, self._repeats(words), -torch.inf)
        scores[..., START] = scores[..., UNKNOWN] = -torch.inf
        _ban(scores[..., NAME], ~owes_name)
        _ban(scores[..., END], owes_name | self._joining[last] | (last == START))
        if left == 1:
            _ban(scores, self._joining)
            _ban(scores[..., NAME + 1 :], owes_name[..., None])
        elif left == 0:
            scores[..., NAME:] = -torch.inf
        scores += torch.where(ended, -torch.inf, 0.0)[..., None]
        scores[..., PAD] = torch.where(ended, 0.0, -torch.inf)  # An ended beam pads at no cost.
        return scores

    def _repeats(self, words: Tensor) -> Tensor:
        """Return the words that would repeat the last word, or a pair that is not like "on a"."""
        first, second, last = words[..., :-1], words[..., 1:], words[..., -1:]
        repeats = (first == last) & ~(self._joining[first] & self._joining[second])
        return torch.cat([torch.where(repeats, second, PAD), last], dim=-1)


def _ban(scores: Tensor, where: Tensor) -> None:
    scores.masked_fill_(where, -torch.inf)


@lru_cache(1)
def _word_tables(vocabulary: Vocabulary, device: torch.device) -> tuple[Tensor, Tensor]:
    """Return whether each word is a joining one (V,), and its singular and plural (V, 2)."""
    ids, forms = vocabulary.ids, []
    for word, own in ids.items():
        singular = word.removesuffix("s") if word.removesuffix("s") in ids else word
        forms.append([ids[singular], ids.get(f"{singular}s", own)])
    joining = [word in JOINING_WORDS for word in ids]
    return torch.tensor(joining, device=device), torch.tensor(forms, device=device)
