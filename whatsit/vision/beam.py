"""Beam search over a batch of images, kept to whole sentences that do not loop."""

import torch
from torch import Tensor

from whatsit.vision.supercap import Sight, SuperCap
from whatsit.vision.vocabulary import END, JOINING_WORDS, NAME, PAD, START, UNKNOWN, Vocabulary

BEAMS = 5
MOST_WORDS = 20
# Every word lowers a caption's likelihood, so the likeliest say too little.
COST_OF_BREVITY = 0.7  # Nats, for each word short of the usual length.
COST_OF_ECHO = 2.0  # For a word that was said already: "a car in front of a car".


def beam_search(
    model: SuperCap,
    sight: Sight,
    vocabulary: Vocabulary,
    beams: int = BEAMS,
    best: int = 1,
    usual_words: int = 0,
) -> Tensor:
    """Return each image's likeliest captions as word ids (B, best, T), padded after the end."""
    contexts, images, device = model.encode(sight), len(sight.boxes), sight.boxes.device
    rules = Rules(vocabulary, sight)
    image = torch.arange(images, device=device)[:, None]
    words = torch.full((images, beams, 1), START, device=device)
    totals = torch.full((images, beams), -torch.inf, device=device)
    totals[:, 0] = 0  # The beams start out identical, so only one may branch.
    past = None
    for length in range(MOST_WORDS + 1):
        logits, past = model.decode(words[..., -1:], contexts, past)
        scores = rules.apply(logits[:, :, -1].float().log_softmax(dim=-1), words)
        scores[..., END] -= COST_OF_BREVITY * max(0, usual_words - length)
        totals, choices = (totals[..., None] + scores).flatten(1).topk(beams)
        parents, newest = choices // scores.shape[-1], choices % scores.shape[-1]
        words = torch.cat([words[image, parents], newest[..., None]], dim=-1)
        if (words[:, :best] == END).any(dim=-1).all():  # Totals only fall: none can overtake.
            break
        rows = (image * beams + parents).flatten()
        past = [[(keys[rows], values[rows]) for keys, values in layers] for layers in past]
    return words[:, :best]


class Rules:
    """Which word may come next."""

    def __init__(self, vocabulary: Vocabulary, sight: Sight) -> None:
        joining = [word in JOINING_WORDS for word in vocabulary.words]
        self._joining = torch.tensor(joining, device=sight.boxes.device)
        singulars = [vocabulary.ids.get(w.removesuffix("s"), i) for w, i in vocabulary.ids.items()]
        self._singulars = torch.tensor(singulars, device=sight.boxes.device)
        self._has_name = sight.hints[:, :1].flatten(1).any(dim=-1, keepdim=True)

    def apply(self, scores: Tensor, words: Tensor) -> Tensor:
        """Lower the scores (B, G, V) of what should not follow `words` (B, G, T)."""
        said = torch.zeros_like(scores).scatter_(-1, self._singulars[words], 1)
        scores = scores - COST_OF_ECHO * said[..., self._singulars] * ~self._joining
        last, left = words[..., -1], MOST_WORDS + 1 - words.shape[-1]
        owes_name = self._has_name & (words != NAME).all(dim=-1)
        banned = torch.zeros_like(scores, dtype=torch.bool)
        banned.scatter_(-1, self._repeats(words), True)
        banned[..., [PAD, START, UNKNOWN]] = True
        banned[..., NAME] = ~owes_name
        banned[..., END] = owes_name | self._joining[last] | (last == START)
        if left == 1:
            banned |= self._joining
            banned[..., NAME + 1 :] |= owes_name[..., None]
        elif left == 0:
            banned[..., NAME:] = True
        ended = (words == END).any(dim=-1)
        scores = scores.masked_fill(banned | ended[..., None], -torch.inf)
        scores[..., PAD] = torch.where(ended, 0.0, -torch.inf)  # An ended beam pads at no cost.
        return scores

    def _repeats(self, words: Tensor) -> Tensor:
        """Return the words that would repeat the last word, or a pair that is not like "on a"."""
        first, second, last = words[..., :-1], words[..., 1:], words[..., -1:]
        repeats = (first == last) & ~(self._joining[first] & self._joining[second])
        return torch.cat([torch.where(repeats, second, PAD), last], dim=-1)
